import type { KeyRole } from '../../campaign/read/usages';
import { means } from '../../campaign/schema';
import { FUNCTIONS } from '../../engine/formula/expression';
import type { Grammar } from '../../engine/formula/parse';
import { Vocabulary } from '../../engine/formula/vocabulary';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { knownGauges } from '../../engine/sheet/gauge-names';
import { t, translate } from '../../text/translate';
import { describeCondition } from '../describe';
import { gearOf } from '../mentions/family';
import { keysAt, valueAt, type Cursor } from './cursor';
import { sheetNames, traitsAtHand, usableTraits } from './names';
import { choices, type Suggestion } from './suggestion';

// The names that effects, costs and formulas take.

/** The campaign's conditions, then the game's own. */
export function conditionNames({ campaign }: Cursor, rules: Ruleset): Suggestion[] {
  const listed = campaign.conditions.list.map((condition): Suggestion => ({
    label: condition.name,
    kind: 'choice',
    about: () => describeCondition(rules, condition),
  }));
  return [...listed, ...choices(Object.entries(rules.system.conditions ?? {}).flat(2))];
}

/** Those of the sheet as it is being typed, then those of the campaign's characters. */
function counterNames({ campaign, others }: Cursor, { system }: Ruleset): string[] {
  return [...keysAt(others, ['counters']), ...campaign.census('counters', system.id).values()];
}

/** The techniques whose `uses` a character may count: those that it lists, and those that its gear gives. */
function limitedTechniques({ campaign, others, typed }: Cursor, { system }: Ruleset): Suggestion[] {
  const character = campaign.find('character', system.id, valueAt(others, ['name']) ?? '');
  const listed = others.filter(({ role, path }) => role !== 'key' && path[0] === 'techniques');
  const known = [
    ...listed.flatMap(({ text }) => campaign.find('technique', system.id, text) ?? []),
    ...(character ? gearOf(campaign, character) : []),
  ];
  const limited = known.filter(({ data }) => 'uses' in data);
  return sheetNames(campaign, limited, typed);
}

export function namedKeys(cursor: Cursor, rules: Ruleset, role: KeyRole): Suggestion[] {
  const counters = (): Suggestion[] =>
    counterNames(cursor, rules).map((label) => ({ label, kind: 'word', detail: t('counter') }));
  switch (role) {
    case 'trait':
      return usableTraits(rules, traitsAtHand(cursor));
    case 'gauge': {
      const gauges = knownGauges(rules.system).map(({ key, label }): Suggestion => ({
        label: key,
        kind: 'word',
        detail: translate(label),
      }));
      return [...gauges, ...counters()];
    }
    case 'counter':
      return counters();
    case 'technique':
      return limitedTechniques(cursor, rules);
  }
}

/** For an amount or a `when`. Its variables are the game's gauges, under their keys, and the counters. */
export function formulaGrammar(cursor: Cursor, rules: Ruleset): Grammar | undefined {
  const { schema } = cursor.piece;
  if (!means(schema, 'test') && !means(schema, 'amount-formula')) return undefined;
  const gauges = [...knownGauges(rules.system).map(({ key }) => key), ...counterNames(cursor, rules)];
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
