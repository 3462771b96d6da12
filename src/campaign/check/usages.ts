import type { WordNode } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { unknownWord, unknownWordMessage } from '../../engine/formula/tokens';
import type { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { counterIn, gaugeWords, knownGauge, knownGauges } from '../../engine/sheet/gauge-names';
import { purposeNamed, PURPOSES } from '../../engine/sheet/purposes';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { expressionFinding } from '../expression-finding';
import { fieldToward } from '../fields';
import { brief, type Finding } from '../findings';
import type { Usage } from '../read/usages';
import { faultOf, type RollFault, type RollJudge } from '../roll-fault';
import { fieldsOf, type Document } from '../sheet';
import { refusalOf } from './expressions';
import { faultFindings } from './faults';
import type { KnownNames } from './known-names';

const DICE_ALONE = /^(?=.*d)[+−–-]? ?(?:\d*d\d+!?|\d+)(?: ?[+−–-] ?(?:\d*d\d+!?|\d+))*$/i;

function formulaFaults(rules: Ruleset, { role, text }: Usage, known: KnownNames): RollFault[] {
  const isDice = role === 'amount' && DICE_ALONE.test(text);
  const unrollable = isDice ? refusalOf(() => parseExpression(text)) : undefined;
  if (unrollable) return [{ code: 'formula-fails', message: unrollable.message, mends: [] }];

  const isKnown = ({ role: read, text: word }: WordNode): boolean =>
    read !== 'open' || known.isTrait(word) || known.isCounter(counterIn(word));
  const strangeWords = (formula: string): WordNode[] =>
    rules.formula(formula, role === 'test' ? 'formula' : 'rolled-formula').words.filter((word) => !isKnown(word));
  const unknown = ({ text: word, start }: WordNode): Refusal =>
    unknownWord(word, start, [
      ...known.traits(),
      ...known.counters().flatMap((name) => [name, `max-${name}`]),
      ...gaugeWords(rules.system).map(({ name }) => name),
    ]);
  /** Lets pass as many strange words as already have a finding. */
  const judgeAllowing =
    (allowed: number): RollJudge =>
    (formula) =>
      refusalOf(() => {
        const word = strangeWords(formula)[allowed];
        if (word) throw unknown(word);
      });
  const refusal = refusalOf(() => strangeWords(text));
  if (refusal) return [faultOf(text, refusal, judgeAllowing(0))];
  const strange = strangeWords(text);
  return strange.map((word) => faultOf(text, unknown(word), judgeAllowing(strange.length - 1)));
}

function traitFindings(document: Document, { role, path, text, onKey }: Usage, known: KnownNames): Finding[] {
  if ((role === 'scope' && purposeNamed(text)) || known.isTrait(text)) return [];
  const suggestion = nearest(text, [...(role === 'scope' ? PURPOSES : []), ...known.traits()]);
  const message = unknownWordMessage(brief(text), suggestion);
  return faultFindings(document, { code: 'unknown-trait', path, onKey, message, suggestion });
}

function gaugeFindings(document: Document, { system }: Ruleset, { path, text }: Usage, known: KnownNames): Finding[] {
  if (knownGauge(system, text) ?? known.isCounter(text)) return [];
  const gauges = knownGauges(system);
  const suggestion = nearest(text, [...gauges.flatMap(({ key, names = [] }) => [key, ...names]), ...known.counters()]);
  const message = withSuggestion(
    t('No gauge or counter is called “{name}”.', { name: brief(text) }),
    suggestion,
    t('Name one of {gauges}, or add it to a character’s “counters”.', {
      gauges: gauges.map(({ key }) => key).join(', '),
    }),
  );
  return faultFindings(document, { code: 'unknown-gauge', path, onKey: true, message, suggestion });
}

/** The faults of a formula, or of the name of a trait or of a gauge. */
export function usageFindings(document: Document, rules: Ruleset, usage: Usage, known: KnownNames): Finding[] {
  switch (usage.role) {
    case 'amount':
    case 'test':
      return formulaFaults(rules, usage, known).map((fault) =>
        expressionFinding(document.file.text, fieldToward(fieldsOf(document), usage.path), fault),
      );
    case 'scope':
    case 'skill':
    case 'trait':
      return traitFindings(document, usage, known);
    case 'gauge':
      return gaugeFindings(document, rules, usage, known);
    case 'condition':
    case 'counter':
    case 'technique':
      return [];
  }
}
