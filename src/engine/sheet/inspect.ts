import type { WrittenGauge } from '../../generated/sheets/common';
import { nearest, normalizeName, sameName } from '../../text/names';
import { t, translate } from '../../text/translate';
import { effectList } from '../effects/effect';
import { firstFew } from '../first-few';
import { unknownWordMessage } from '../formula/tokens';
import type { Character, Game, Path } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { characterState } from './meters';
import { purposeNamed, PURPOSES } from './purposes';
import { maxOf } from './values';

/** `game-rule` is for a rule across fields that has no code of its own. */
type FaultCode =
  | 'missing-field'
  | 'above-maximum'
  | 'unknown-trait'
  | 'unknown-gauge'
  | 'unread-trait'
  | 'unused-field'
  | 'formula-fails'
  | 'seventh-sense-required'
  | 'epic-above-limit'
  | 'game-rule';

/** What a schema cannot say about a sheet. The campaign layer turns its path into a range. */
export interface Fault {
  readonly code: FaultCode;
  /** The value at fault. For `missing-field`, the field that should be there. */
  readonly path: Path;
  readonly message: string;
  /** The fault is the key at `path`, not its value. */
  readonly onKey?: boolean;
  /** A name that would mend it. */
  readonly suggestion?: string;
  /** Only a warning: the sheet plays, less the one thing that is at fault. */
  readonly mild?: boolean;
}

/** A fault when `name`, written at `path`, is a trait of neither the sheet nor the game. */
export function unknownTrait<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  name: string,
  path: Path,
  others: readonly string[] = [],
): Fault[] {
  if (rules.prepare(character).trait(name) ?? rules.vocabulary.find(name)) return [];
  const vocabulary = rules.prepare(character).vocabulary;
  const suggestion = nearest(name, [...vocabulary.entries.map((entry) => entry.name), ...others]);
  const message = unknownWordMessage(name, suggestion);
  return [{ code: 'unknown-trait', path, message, suggestion }];
}

function modifierFaults<G extends Game>(rules: Ruleset<G>, character: Character<G>): Fault[] {
  return firstFew(effectList(character.sheet.modifiers), ({ to }, index) =>
    to === undefined || purposeNamed(to)
      ? []
      : unknownTrait(rules, character, to, ['modifiers', index, 'to'], PURPOSES),
  );
}

function gaugeFaults<G extends Game>(rules: Ruleset<G>, character: Character<G>): Fault[] {
  const state = characterState(rules, character);
  // Only to learn whether the table's house rules can be computed for this character.
  if (Object.keys(rules.houseRules).length > 0) rules.system.derive(rules, state);
  return state.meters
    .filter(({ initial, max }) => initial > max)
    .map(({ kind, label, initial, max, path }) => ({
      code: 'above-maximum',
      // That maximum is on another sheet, and a fight may have written this value before it was lowered.
      ...((kind === 'armor' || kind === 'uses') && { mild: true }),
      path: kind === 'reserve' ? [...path, 'current'] : path,
      message: t('{label} is at {current}, above its maximum of {max}. Lower it, or raise the maximum.', {
        label: translate(label),
        current: initial,
        max,
      }),
    }));
}

/** The rules across the fields of a character that passes its schema. */
export function inspectCharacter<G extends Game>(rules: Ruleset<G>, character: Character<G>): Fault[] {
  const faults = modifierFaults(rules, character);
  try {
    faults.push(...rules.system.inspectCharacter(rules, character));
    // A gauge whose maximum is missing is one fault, not two.
    const reported = new Set(faults.map(({ path }) => path[0]));
    faults.push(...gaugeFaults(rules, character).filter(({ path }) => !reported.has(path[0])));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.push({ code: 'formula-fails', path: ['name'], message: error.message });
  }
  return faults;
}

/** For a game in which no formula gives the maximum. */
export function missingMaximumLife(life: WrittenGauge): Fault[] {
  if (maxOf(life) !== undefined) return [];
  return [{ code: 'missing-field', path: ['life', 'max'], message: t('Life has no maximum. Add “max”.') }];
}

/** Commands pick from the list at `field` by name, so each name must stand once. */
export function repeatedNames(field: string, list: readonly { readonly name: string }[] = []): Fault[] {
  const seen = new Set<string>();
  return firstFew(list, ({ name }, index): Fault[] => {
    if (seen.size < seen.add(normalizeName(name)).size) return [];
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
    ...firstFew(weapons, ({ skill }, index) => unknownTrait(rules, character, skill, ['weapons', index, 'skill'])),
  ];
}

/** The techniques that roll a skill which the character lacks. */
export function techniqueSkillFaults<G extends Game & { readonly technique: { readonly skill?: string } }>(
  rules: Ruleset<G>,
  character: Character<G>,
): Fault[] {
  return firstFew(character.techniques, ({ name, skill }): Fault[] => {
    if (skill === undefined || unknownTrait(rules, character, skill, []).length === 0) return [];
    const index = character.sheet.techniques?.findIndex((written) => sameName(written, name)) ?? 0;
    const message = t('{technique} rolls “{skill}”, which this sheet lacks. Add it to the skills.', {
      technique: name,
      skill,
    });
    return [{ code: 'unknown-trait', path: ['techniques', index], message }];
  });
}
