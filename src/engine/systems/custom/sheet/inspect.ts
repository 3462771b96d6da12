import { nearest } from '../../../../text/names';
import { t } from '../../../../text/translate';
import { unusedKeys } from '../../../effects/faults';
import { evaluate } from '../../../formula/evaluate';
import type { Character, Path } from '../../../game';
import { orRefused, unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { planAmount } from '../../../sheet/amount';
import { knownGauge } from '../../../sheet/gauge-names';
import { repeatedNames, type Fault } from '../../../sheet/inspect';
import { characterState } from '../../../sheet/meters';
import type { CharacterState } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import { techniqueFaults } from '../../../techniques/faults';
import { useOf } from '../../../techniques/use';
import { cannotBeRolled } from '../file/faults';
import { rulebookOf, takesDifficulty } from '../file/rulebook';
import type { Custom } from '../game';
import { checkRoll } from './rolls';
import { bearerOf, ownGauge, ownValue, Scene } from './scene';
import { takesGamesAttack, weaponFields } from './strikes';

function gaugeFaults(rules: Ruleset<Custom>, { sheet }: Character<Custom>): Fault[] {
  const { gauges = {} } = rulebookOf(rules).definition;
  return (rules.system.gauges ?? []).flatMap(({ key }): Fault[] => {
    const written = ownGauge(sheet, key);
    if (written === undefined) {
      const message = t('“{key}” is missing. Add it: it takes {wanted}.', { key, wanted: t('a whole number') });
      return Object.hasOwn(gauges, key) ? [{ code: 'missing-field', path: [key], message }] : [];
    }
    const message = t('“{key}” has no maximum. Add “max”.', { key });
    return maxOf(written) === undefined ? [{ code: 'missing-field', path: [key, 'max'], message }] : [];
  });
}

function failing(path: Path, work: () => unknown, mild = false): Fault[] {
  return orRefused(
    (): Fault[] => (work(), []),
    (message) => [{ code: 'formula-fails', path, message, mild }],
  );
}

/** One that does not parse is reported where it is written, and so is a `damage`, as in every game. */
function weaponFaults(rules: Ruleset<Custom>, state: CharacterState<Custom>): Fault[] {
  const fields = weaponFields(rulebookOf(rules)).filter((key) => key !== 'damage');
  return (state.character.sheet.weapons ?? []).flatMap((weapon, index) =>
    fields.flatMap((key) => {
      const value = ownValue(weapon, key);
      if (typeof value !== 'string' || !unlessRefused(() => rules.formula(value, 'rolled-formula'))) return [];
      return failing(['weapons', index, key], () => planAmount(rules, state, value), true);
    }),
  );
}

/** The formulas that a fight reads at any moment must work for this character. */
function standingFaults(rules: Ruleset<Custom>, state: CharacterState<Custom>): Fault[] {
  const book = rulebookOf(rules);
  const { armor } = state.character;
  const formulas = [...book.fixedArmorFields].flatMap((name) => {
    const value = ownValue(armor, name);
    return typeof value === 'string' ? { name, read: unlessRefused(() => rules.formula(value, 'rolled-formula')) } : [];
  });
  if (formulas.some(({ read }) => !read)) return [];
  const rolled = formulas.find(({ read }) => read?.hasDice);
  if (rolled) return [{ code: 'formula-fails', path: ['armor'], message: cannotBeRolled(`armor.${rolled.name}`) }];
  const faults = failing(['name'], () => {
    const own = bearerOf(rules, state);
    for (const key of book.derived.keys()) own.hero.score(key);
    for (const formula of [book.actions ?? [], book.out ?? []].flat()) evaluate(formula, new Scene({ own }));
  });
  return faults.map((fault) => ({
    ...fault,
    message: t('A formula of the game file fails for this character. {reason}', { reason: fault.message }),
  }));
}

export function inspectCharacter(rules: Ruleset<Custom>, character: Character<Custom>): Fault[] {
  const faults = [...gaugeFaults(rules, character), ...repeatedNames('weapons', character.sheet.weapons)];
  if (faults.length > 0) return faults;
  const state = characterState(rules, character);
  const standing = standingFaults(rules, state);
  return standing.length > 0 ? standing : weaponFaults(rules, state);
}

function rollFaults(rules: Ruleset<Custom>, technique: Custom['technique']): Fault[] {
  const { roll, 'resisted-by': resistance } = technique;
  const isOpposed = takesDifficulty(checkRoll(rules));
  const expression = roll === undefined ? undefined : unlessRefused(() => rules.parse(roll));
  if (expression && !expression.hasDice && !isOpposed && (expression.difficulty !== null || expression.aim)) {
    const message = t('In this game a check takes no difficulty. Write a bonus or a penalty instead.');
    return [{ code: 'game-rule', path: ['roll'], message }];
  }
  const use = useOf(rules, technique);
  const isTotalAlone =
    expression?.difficulty === null &&
    !expression.aim &&
    (expression.hasDice || (isOpposed && checkRoll(rules).expression.difficulty === null));
  if (isTotalAlone && (use === 'support' || (use === 'attack' && resistance === undefined))) {
    const message = t('This roll has no difficulty, so it cannot fail. Add one, after “vs”.');
    return [{ code: 'game-rule', mild: true, path: ['roll'], message }];
  }
  const isUnrolled = use === 'attack' && roll === undefined && !takesGamesAttack(rules, technique);
  if (resistance === undefined || !isUnrolled || !isOpposed) return [];
  const message = t('The target must reach the total of the attack, and this one rolls nothing. Add “roll”.');
  return [{ code: 'game-rule', path: ['resisted-by'], message }];
}

function damagedGaugeFaults({ system }: Ruleset<Custom>, { 'damage-to': name }: Custom['technique']): Fault[] {
  const keys = system.gauges?.map(({ key }) => key) ?? [];
  if (name === undefined || keys.includes(knownGauge(system, name)?.key ?? '')) return [];
  const message = t('This game has no gauge “{name}”. It has: {gauges}.', { name, gauges: keys.join(', ') });
  return [{ code: 'unknown-gauge', path: ['damage-to'], message, suggestion: nearest(name, keys) }];
}

export function inspectTechnique(rules: Ruleset<Custom>, technique: Custom['technique']): Fault[] {
  const fields = weaponFields(rulebookOf(rules)).filter((key) => key !== 'damage');
  const why = t('Only an attack that has no “roll” of its own reads the fields of a weapon.');
  return [
    ...techniqueFaults(rules, technique, { passive: ['roll', 'damage-to'], support: ['damage-to'] }),
    ...damagedGaugeFaults(rules, technique),
    ...(takesGamesAttack(rules, technique) ? [] : unusedKeys(technique, fields, [], why)),
    ...rollFaults(rules, technique),
  ];
}
