import type { WrittenGauge } from '../../generated/sheets/common';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Character, Game } from '../game';
import type { Ruleset } from '../ruleset';
import { unknownTrait, type Fault } from './inspect';
import { maxOf } from './values';

/** For a game in which no formula gives the maximum. */
export function missingMaximumLife(life: WrittenGauge): Fault[] {
  if (maxOf(life) !== undefined) return [];
  return [{ code: 'missing-field', path: ['life', 'max'], message: t('Life has no maximum. Add “max”.') }];
}

/** Commands pick from the list at `field` by name, so each name must stand once. */
export function repeatedNames(field: string, list: readonly { readonly name: string }[] = []): Fault[] {
  return list.flatMap(({ name }, index): Fault[] => {
    if (list.findIndex((other) => sameName(other.name, name)) === index) return [];
    const message = t('“{name}” is in this list twice. Rename one of them, or remove it.', { name });
    return [{ code: 'game-rule', path: [field, index, 'name'], message }];
  });
}

/** Each weapon needs a name of its own and a skill that the character has. */
export function weaponFaults<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  weapons: readonly { readonly name: string; readonly skill: string }[] = [],
): Fault[] {
  return [
    ...repeatedNames('weapons', weapons),
    ...weapons.flatMap(({ skill }, index) => unknownTrait(rules, character, skill, ['weapons', index, 'skill'])),
  ];
}

/** The techniques that roll a skill which the character lacks. */
export function techniqueSkillFaults<G extends Game & { readonly technique: { readonly skill?: string } }>(
  rules: Ruleset<G>,
  character: Character<G>,
): Fault[] {
  return character.techniques.flatMap(({ name, skill }): Fault[] => {
    if (skill === undefined || unknownTrait(rules, character, skill, []).length === 0) return [];
    const index = character.sheet.techniques?.findIndex((written) => sameName(written, name)) ?? 0;
    const message = t('{technique} rolls “{skill}”, which this sheet lacks. Add it to the skills.', {
      technique: name,
      skill,
    });
    return [{ code: 'unknown-trait', path: ['techniques', index], message }];
  });
}
