import { usableTraits } from '../../campaign/offered-names';
import { FUNCTIONS } from '../../engine/formula/expression';
import type { Grammar } from '../../engine/formula/parse';
import type { Ruleset } from '../../engine/ruleset';
import { language, t } from '../../text/translate';
import { LONGEST_NAME, Names, restOfWord, type Around } from './extent';
import { choices, type Found, type Suggestion } from './suggestion';

/** What a roll or a formula may name. */
export interface Lexicon {
  readonly rules: Ruleset;
  /** The sheet's own traits. */
  readonly own: readonly Suggestion[];
  readonly grammar?: Grammar;
  /** The sheet's rolls and techniques, which cannot be part of a sum. */
  readonly whole?: readonly Suggestion[];
}

/** Suggestions, with how many characters they replace before and after the cursor. */
interface Words {
  readonly typed: number;
  readonly rest: number;
  readonly suggestions: readonly Suggestion[];
}

const NONE: Words = { typed: 0, rest: 0, suggestions: [] };

const SIGN = /[+*×/(,<>=≠≤≥−–-]/g;
const TEST_WORD = /(?<![\p{L}'’-])(?:and|or|not)\s/giu;
// A hyphen between two letters may be part of a name, so it is only taken for a minus as a last resort.
const OPERATOR = /[+*×/(,<>=≠≤≥−–]|(?<!\p{L})-|-(?!\p{L}|$)/u;
const VERSUS = /(?<!\p{L})(?:vs|contre)(?!\p{L})/iu;
const DIFFICULTY = /(?<!\p{L})(?:vs\.?|contre)\s+(\d*)$/iu;

function operands({ rules, own, grammar: { form = 'roll', vocabulary } = {} }: Lexicon): Suggestion[] {
  const variables = (vocabulary?.entries ?? []).filter(({ role }) => role === 'variable');
  const functions = form === 'roll' ? [] : FUNCTIONS;
  return [
    ...variables.map(({ name }): Suggestion => ({ label: name, kind: 'word', detail: t('variable') })),
    ...usableTraits(rules, own),
    ...functions.map((name): Suggestion => ({ label: name, kind: 'word', text: `${name}(`, continues: true })),
  ];
}

function startsWithVersus(text: string): boolean {
  return text.trimStart().search(VERSUS) === 0;
}

/** Whether something written here would stand beside another operand, with no sign between them. */
function operandFollows(after: string): boolean {
  return /^\s+[\p{L}\p{N}]/u.test(after) && !startsWithVersus(after);
}

/** The start of a name that ends `before`. A name may hold a sign, as `Mêlée (épées)` does, so the longest wins. */
function nameBegun({ before, after }: Around, names: Names, takesTests: boolean): string | undefined {
  const marks = [...before.matchAll(SIGN), ...(takesTests ? before.matchAll(TEST_WORD) : [])];
  const starts = [0, ...marks.map(({ 0: mark, index }) => index + mark.length)].sort((one, other) => one - other);
  return starts
    .filter((start) => before.length - start <= LONGEST_NAME)
    .map((start) => before.slice(start).trimStart())
    .find((typed) => {
      if (!/[\s-]$/.test(typed)) return names.beginWith(typed);
      if (/^[\s-]*$/.test(typed)) return false;
      const isOver = /\s-\s*$/.test(typed) || startsWithVersus(after);
      return names.exactRest(typed, after) !== undefined || (!isOver && names.beginWith(typed));
    });
}

function operandAt(typed: string, { before, after }: Around, lexicon: Lexicon, names: Names): Words {
  if (typed === '' && (operandFollows(after) || after.search(VERSUS) === 0)) return NONE;
  const rest = names.rest(typed, after);
  const following = after.slice(rest).trim();
  const alone = before.trim() === typed.trim() && following === '';
  const all = [...operands(lexicon), ...(alone ? (lexicon.whole ?? []) : [])];
  // Before a parenthesis only a function fits, and it needs no second one.
  const calls = all.filter(({ continues }) => continues).map(({ label, kind }) => ({ label, kind }));
  return { typed: typed.length, rest, suggestions: following.startsWith('(') ? calls : all };
}

function versusAt(typed: string, { before, after }: Around): Words {
  const rest = typed !== '' || after.search(VERSUS) === 0 ? (/^\p{L}*\.?/u.exec(after)?.[0].length ?? 0) : 0;
  const following = after.slice(rest);
  if (!/^\s*(?:\d|$)/.test(following) || VERSUS.test(before.slice(0, before.length - typed.length) + following))
    return NONE;
  const suggestions = (language() === 'fr' ? ['contre', 'vs'] : ['vs', 'contre']).map((label): Suggestion => ({
    label,
    kind: 'word',
    text: /^\s+\d/.test(following) ? label : `${label} `,
    detail: t('difficulty'),
    continues: following.trim() === '',
  }));
  return { typed: typed.length, rest, suggestions };
}

function wordsAround(around: Around, lexicon: Lexicon): Words {
  const { before, after } = around;
  const { rules, grammar, whole = [] } = lexicon;
  const names = new Names([...operands(lexicon), ...whole]);
  const takesTests = (grammar?.form ?? 'roll') !== 'roll';
  const begun = nameBegun(around, names, takesTests);
  if (begun !== undefined) return operandAt(begun, around, lexicon, names);

  const difficulty = DIFFICULTY.exec(before)?.[1];
  if (difficulty !== undefined) {
    if (difficulty === '' && operandFollows(after)) return NONE;
    const suggestions = choices(rules.system.rolling.difficulties?.(rules).offered ?? []);
    return { typed: difficulty.length, rest: restOfWord(after), suggestions };
  }

  const clause = takesTests ? (before.split(TEST_WORD).at(-1) ?? '') : before;
  const term = (clause.split(OPERATOR).at(-1) ?? '').trimStart();
  const [, operand = '', next] = /^(.*\S)\s+(\p{L}*)$/u.exec(term) ?? [];
  if (next !== undefined && (names.has(operand) || /^\d*d?\d*!?$/i.test(operand)))
    return grammar?.form?.endsWith('formula') ? NONE : versusAt(next, around);
  return /^\d|\)/.test(term) || VERSUS.test(term) ? NONE : operandAt(term, around, lexicon, names);
}

/** What may be written at `offset` in a roll or a formula. */
export function inRoll(offset: number, around: Around, lexicon: Lexicon): Found {
  const { typed, rest, suggestions } = wordsAround(around, lexicon);
  return { range: { start: offset - typed, end: offset + rest }, suggestions };
}
