import houseRules from '../../../../../schemas/scion/house-rules.schema.json';
import type { CharacterSheet, TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg } from '../../../../text/translate';
import { sumOf, type Term } from '../../../dice/check';
import { parseExpression } from '../../../formula/parse';
import { Vocabulary } from '../../../formula/vocabulary';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { gatherTerms, type RollRequest } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import type { CharacterState } from '../../../sheet/state';
import { traitTerm } from '../../../sheet/traits';
import type { AttackProfile, DamageKind, Scion } from '../game';
import { localName } from './stats';

export type Use = NonNullable<TechniqueSheet['use']>;

export function useOf({ use, damage, defense, soak }: TechniqueSheet): Use {
  if (use) return use;
  if (damage !== undefined) return 'attack';
  return defense !== undefined || soak !== undefined ? 'defense' : 'action';
}

export function speedOf({ speed = 5 }: TechniqueSheet): number {
  return speed;
}

type Weapon = NonNullable<CharacterSheet['weapons']>[number];

/** One of a character's ways to attack. */
export interface Arm {
  /** What a script calls it. */
  readonly value: string;
  readonly means: AttackProfile;
  readonly defense: number;
  readonly power: TechniqueSheet | null;
}

export const UNARMED = 'unarmed';

const WEAPON_ROLL = parseExpression('dexterity + ability', {
  vocabulary: new Vocabulary(['dexterity', 'ability'].map((key) => ({ name: key, key, role: 'variable' }))),
});

function weaponArm(weapon: Weapon): Arm {
  const { name, skill, accuracy = 0, damage = 0, type = 'lethal', piercing = false, speed, defense = 0 } = weapon;
  const kind = weapon.firearm ? 'firearm' : 'weapon';
  return {
    value: name,
    means: { name, kind, rolls: skill, accuracy, damage, type, piercing, speed },
    defense,
    power: null,
  };
}

function unarmedArm(rules: Ruleset<Scion>): Arm {
  const usual = houseRules.properties.unarmed.default;
  const written = { ...usual, type: usual.type as DamageKind, ...rules.get('unarmed') };
  const arm = weaponArm({ ...written, name: UNARMED, skill: localName('Brawl') });
  return { ...arm, means: { ...arm.means, name: msg('Bare hands'), kind: 'unarmed' } };
}

function powerArm(power: TechniqueSheet): Arm {
  const arm = weaponArm({ ...power, skill: power.roll ?? '0', speed: speedOf(power), defense: 0 });
  return { ...arm, means: { ...arm.means, kind: 'power' }, power };
}

/** Weapons in the sheet's order, then bare hands, then the powers that attack. */
export const armsOf = remembered((rules: Ruleset<Scion>, { sheet, techniques }): readonly Arm[] => [
  ...(sheet.weapons ?? []).map(weaponArm),
  unarmedArm(rules),
  ...techniques.filter((technique) => useOf(technique) === 'attack').map(powerArm),
]);

const abilities = remembered<Scion, Map<string, Readonly<Record<'dexterity' | 'ability', Term>>>>(() => new Map());

/** The two traits that wield a weapon. */
export function wielding(
  rules: Ruleset<Scion>,
  character: Character<Scion>,
  { rolls }: AttackProfile,
): Readonly<Record<'dexterity' | 'ability', Term>> {
  const known = abilities(rules, character);
  let traits = known.get(rolls);
  if (!traits) {
    traits = {
      dexterity: traitTerm(rules, character, localName('Dexterity')),
      ability: traitTerm(rules, character, rolls),
    };
    known.set(rolls, traits);
  }
  return traits;
}

/** Dexterity + ability + Accuracy, or a power's own roll. The check takes the wound penalty off. */
export function attackRequest(
  rules: Ruleset<Scion>,
  character: Character<Scion>,
  means: AttackProfile,
  more: readonly Term[] = [],
  difficulty: number | null = null,
): RollRequest {
  const terms: Term[] = [{ label: means.name, value: means.accuracy, unit: 'dice' }, ...more];
  if (means.kind === 'power') return { expression: rules.parse(means.rolls), purpose: 'attack', terms, difficulty };
  return {
    expression: WEAPON_ROLL,
    variables: wielding(rules, character, means),
    purpose: 'attack',
    terms,
    difficulty,
  };
}

/** The dice of an attack, before the wound penalty. */
export function poolOf(rules: Ruleset<Scion>, state: CharacterState<Scion>, means: AttackProfile): number {
  return sumOf(gatherTerms(rules, state, attackRequest(rules, state.character, means)));
}

export function addsStrength(rules: Ruleset<Scion>, { kind }: AttackProfile): boolean {
  return kind === 'power' ? rules.get('technique-damage') === 'strength' : kind !== 'firearm';
}
