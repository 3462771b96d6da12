import { counterNames } from '../../campaign/offered-names';
import { means } from '../../campaign/schema';
import { FUNCTIONS } from '../../engine/formula/expression';
import type { Grammar } from '../../engine/formula/parse';
import { Vocabulary } from '../../engine/formula/vocabulary';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { knownGauges } from '../../engine/sheet/gauge-names';
import type { Cursor } from './cursor';
import { writingAt } from './names';
import type { Suggestion } from './suggestion';

/** For an amount or a `when`. Its variables are the game's gauges, under their keys, and the counters. */
export function formulaGrammar(cursor: Cursor, rules: Ruleset): Grammar | undefined {
  const { schema } = cursor.piece;
  if (!means(schema, 'test') && !means(schema, 'amount-formula')) return undefined;
  const gauges = [...knownGauges(rules.system).map(({ key }) => key), ...counterNames(writingAt(cursor, rules))];
  const names = [...gauges, ...gauges.map((name) => `max-${name}`)];
  return {
    form: means(schema, 'test') ? 'formula' : 'rolled-formula',
    vocabulary: new Vocabulary(names.map((name) => ({ name, key: name, role: 'variable' }))),
  };
}

/** A formula is read before any sheet is, so it cannot hold a name with marks, such as `Art (chant)`. */
export function fitsFormula(rules: Ruleset, { label }: Suggestion): boolean {
  const isFunction = FUNCTIONS.some((name) => name === label);
  return isFunction || unlessRefused(() => rules.formula(label, 'formula'))?.words[0]?.text === label;
}
