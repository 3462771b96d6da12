import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { whenFault } from '../effects/active';
import { effectFrom, effectList, type WrittenEffects } from '../effects/effect';
import { firstFew } from '../first-few';
import type { WordNode } from '../formula/expression';
import type { Character, CommonTechniqueSheet, Path } from '../game';
import { unlessRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { failingAmount, writtenCost } from '../techniques/cost';
import type { Amount } from './amount';
import { gaugeKey, levelOf } from './gauge-names';
import { unknownTrait, type Fault } from './inspect';
import { itemsOf } from './items';
import { characterState } from './meters';
import type { CharacterState } from './state';

// What is sound where it is written, and fails for one character who has it. The rest of that character still plays.

/** A weapon, an item, a technique or a list of modifiers. */
interface Possession {
  readonly name: string;
  /** Where the character's sheet names it or, without `isElsewhere`, writes it out. */
  readonly path: Path;
  readonly isElsewhere?: boolean;
  readonly damage?: Amount;
  readonly heals?: Amount;
  /** The gauges that it costs. */
  readonly costs?: readonly string[];
  /** Those that fall on the character. */
  readonly effects?: WrittenEffects;
  /** A trait or, in a game that allows it, a formula. */
  readonly skill?: Amount;
}

function ofTechnique(rules: Ruleset, technique: CommonTechniqueSheet, path: Path): Possession {
  const { name, damage, heals, use, effect } = technique;
  const effects = effectList(effect).filter(({ on }) => on === 'self' || use === 'passive');
  const costs = writtenCost(rules, technique).map(([gauge]) => gauge);
  return { name, path, isElsewhere: true, damage, heals, costs, effects };
}

function possessionsOf(rules: Ruleset, character: Character): Possession[] {
  const { sheet, armor, techniques, armorTechniques = [] } = character;
  const worn = { path: ['armor'], isElsewhere: true };
  const indexOf = (name: string): number => sheet.techniques?.findIndex((written) => sameName(written, name)) ?? 0;
  return [
    ...effectList(sheet.modifiers).map((effect, index) => ({
      name: effect.name ?? '',
      path: ['modifiers', index],
      effects: effect,
    })),
    ...(sheet.weapons ?? []).map(({ name, damage }, index) => ({ name, damage, path: ['weapons', index] })),
    ...itemsOf(character).map(({ name, heals }, index) => ({ name, heals, path: ['items', index] })),
    ...techniques.map((technique) => ofTechnique(rules, technique, ['techniques', indexOf(technique.name)])),
    ...(armor ? [{ name: armor.name, effects: armor.modifiers, ...worn }] : []),
    ...(armor?.weapons ?? []).map((weapon) => ({ ...weapon, ...worn })),
    ...armorTechniques.map((technique) => ({ ...technique, ...ofTechnique(rules, technique, worn.path) })),
  ];
}

/** One that does not parse is reported where it is written. */
function formulaFaults(rules: Ruleset, state: CharacterState, possession: Possession): Fault[] {
  const { name, path, isElsewhere, effects } = possession;
  const fault = (key: string, formula: Amount | undefined, why: () => string | undefined): Fault[] => {
    const form = key === 'when' ? 'formula' : 'rolled-formula';
    const reason = typeof formula === 'string' && unlessRefused(() => rules.formula(formula, form)) ? why() : undefined;
    if (reason === undefined) return [];
    const message = t('The “{key}” of {name} fails for this character. {reason}', { key, name, reason });
    return [{ code: 'formula-fails', path: isElsewhere ? path : [...path, key], message }];
  };
  return [
    ...(['damage', 'heals'] as const).flatMap((key) =>
      fault(key, possession[key], () => failingAmount(rules, state, { [key]: possession[key] })),
    ),
    ...effectList(effects).flatMap((effect) =>
      fault('when', effect.when, () => whenFault(rules, state, effectFrom(rules.system, effect))),
    ),
  ];
}

function canRoll(rules: Ruleset, character: Character, skill: string): boolean {
  const isKnown = (name: string): boolean => unknownTrait(rules, character, name, []).length === 0;
  const words = (): readonly WordNode[] | undefined =>
    unlessRefused(() => rules.formula(skill, 'rolled-formula'))?.words;
  return isKnown(skill) || (words()?.every(({ role, text }) => role === 'variable' || isKnown(text)) ?? false);
}

function lackingFaults(rules: Ruleset, state: CharacterState, possession: Possession): Fault[] {
  const { name, path, costs = [], effects, skill } = possession;
  const moved = effectList(effects).flatMap((effect) => Object.keys(effect['each-turn'] ?? {}));
  const isLacking = (gauge: string): boolean => {
    const key = gaugeKey(rules.system, state, gauge);
    return key === undefined || (!(key in state.gauges) && levelOf(rules, state, key).max === 0);
  };
  const gauges = [...costs, ...moved].filter(isLacking).map((gauge): Fault => {
    const problem = t('{name} needs the gauge or counter “{gauge}”, which this sheet lacks.', { name, gauge });
    const message = withSuggestion(problem, nearest(gauge, Object.keys(state.character.sheet.counters ?? {})));
    return { code: 'unknown-gauge', path, message };
  });
  if (typeof skill !== 'string' || canRoll(rules, state.character, skill)) return gauges;
  const facts = { technique: name, skill };
  const message = t('{technique} rolls “{skill}”, which this sheet lacks. Add it to the skills.', facts);
  return [...gauges, { code: 'unknown-trait', path, message }];
}

/** Most hold only numbers, and a large campaign need not work out its characters for those. */
function mayFail({ system }: Ruleset, { damage, heals, costs = [], effects, skill }: Possession): boolean {
  return (
    [damage, heals, skill].some((value) => typeof value === 'string') ||
    costs.some((gauge) => gauge !== system.costGauge) ||
    effectList(effects).some((effect) => 'when' in effect || 'each-turn' in effect)
  );
}

export function bearerFaults(rules: Ruleset, character: Character): Fault[] {
  const possessions = possessionsOf(rules, character).filter((possession) => mayFail(rules, possession));
  const state = possessions.length > 0 ? unlessRefused(() => characterState(rules, character)) : undefined;
  if (!state) return [];
  return firstFew(possessions, (possession) => [
    ...formulaFaults(rules, state, possession),
    // The words of the sheet's own modifiers are checked one by one.
    ...(possession.isElsewhere ? lackingFaults(rules, state, possession) : []),
  ]).map((fault) => ({ ...fault, mild: true }));
}
