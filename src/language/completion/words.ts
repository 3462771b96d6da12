import { FUNCTIONS } from '../../engine/formula/expression';
import type { Grammar } from '../../engine/formula/parse';
import type { Ruleset } from '../../engine/ruleset';
import { normalizeName } from '../../text/names';
import { language, t } from '../../text/translate';
import { usableTraits } from './names';
import { choices, type Suggestion } from './suggestion';

export interface Words {
  /** How many characters before the cursor belong to the word. */
  readonly typed: number;
  readonly suggestions: readonly Suggestion[];
}

// A hyphen between two letters may be part of a name, so it is only taken for a minus as a last resort.
const OPERATOR = /[+*×/(,−–]|(?<!\p{L})-|-(?!\p{L}|$)/u;
const VERSUS = /(?<!\p{L})(?:vs\.?|contre)\s+(\d*)$/iu;

function operands(rules: Ruleset, own: readonly Suggestion[], { form = 'roll', vocabulary }: Grammar): Suggestion[] {
  const variables = (vocabulary?.entries ?? []).filter(({ role }) => role === 'variable');
  const functions = form === 'roll' ? [] : FUNCTIONS;
  return [
    ...variables.map(({ name }): Suggestion => ({ label: name, kind: 'word', detail: t('variable') })),
    ...usableTraits(rules, own),
    ...functions.map((name): Suggestion => ({ label: name, kind: 'word', text: `${name}(`, continues: true })),
  ];
}

/** What may come at the end of `before`, a roll or a formula as far as the cursor. */
export function wordsAfter(before: string, rules: Ruleset, own: readonly Suggestion[], grammar: Grammar = {}): Words {
  const difficulty = VERSUS.exec(before)?.[1];
  if (difficulty !== undefined)
    return { typed: difficulty.length, suggestions: choices(rules.system.rolling.difficulties?.(rules).offered ?? []) };

  const suggestions = operands(rules, own, grammar);
  const names = suggestions.map(({ label }) => normalizeName(label));
  const begins = (text: string): boolean => {
    const normalized = normalizeName(text) + (/\S[\s-]$/.test(text) ? ' ' : '');
    return names.some((name) => name.startsWith(normalized));
  };
  const term = (before.split(OPERATOR).at(-1) ?? '').trimStart();
  const word = [term, term.slice(term.lastIndexOf('-') + 1)].find(begins);
  if (word !== undefined) return { typed: word.length, suggestions };

  const [, operand = '', next] = /^(.*\S)\s+(\p{L}*)$/u.exec(term) ?? [];
  const complete = names.includes(normalizeName(operand)) || /^\d*d?\d*!?$/i.test(operand);
  if (next === undefined || !complete) return { typed: term.length, suggestions: /^\d/.test(term) ? [] : suggestions };
  if (grammar.form?.endsWith('formula')) return { typed: 0, suggestions: [] };
  const versus = language() === 'fr' ? ['contre', 'vs'] : ['vs', 'contre'];
  return {
    typed: next.length,
    suggestions: versus.map((label) => ({
      label,
      kind: 'word',
      text: `${label} `,
      detail: t('difficulty'),
      continues: true,
    })),
  };
}
