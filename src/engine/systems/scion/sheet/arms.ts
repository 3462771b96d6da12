import houseRules from '../../../../../schemas/scion/house-rules.schema.json';
import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg } from '../../../../text/translate';
import { sumOf, type Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { parseExpression } from '../../../formula/parse';
import { Vocabulary } from '../../../formula/vocabulary';
import type { Weapon } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { signedAmount, type Amount } from '../../../sheet/amount';
import { gatherTerms, type RollRequest } from '../../../sheet/plan';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { CharacterState } from '../../../sheet/state';
import type { AttackProfile, DamageKind, Scion } from '../game';
import { dealsDamage, speedOf, useOf } from './powers';
import { localName, namedTerm } from './stats';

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

function weaponArm(weapon: Weapon<Scion>): Arm {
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

/** What a power strikes with, as an attack or as a defense that strikes back. */
export function meansOf(power: TechniqueSheet): AttackProfile {
  const { name, roll = '0', accuracy = 0, damage = 0, type = 'lethal', piercing = false } = power;
  const resistedBy = power['resisted-by'];
  return {
    name,
    kind: 'power',
    rolls: roll,
    accuracy,
    damage: dealsDamage(power) ? damage : null,
    type,
    piercing,
    speed: speedOf(power),
    ...(power['ignores-armor'] && { ignoresArmor: true }),
    ...(resistedBy !== undefined && { resistedBy }),
  };
}

function sumOfAmounts(one: Amount, other: Amount): Amount {
  return typeof one === 'number' && typeof other === 'number' ? one + other : `${one} ${signedAmount(other)}`;
}

export function boosted(means: AttackProfile, boost: TechniqueSheet | null): AttackProfile {
  if (!boost) return means;
  const { damage, type = means.type, piercing = false } = boost;
  return {
    ...means,
    damage: damage === undefined ? means.damage : sumOfAmounts(means.damage ?? 0, damage),
    type,
    piercing: means.piercing || piercing,
    ...(boost['ignores-armor'] && { ignoresArmor: true }),
  };
}

export function powerArm(power: TechniqueSheet): Arm {
  return { value: power.name, means: meansOf(power), defense: 0, power };
}

/** Weapons in the sheet's order, then bare hands, then the powers that attack. */
export function armsOf({ rules, weapons, techniques }: PreparedCharacter<Scion>): Arm[] {
  return [
    ...weapons.map(weaponArm),
    unarmedArm(rules),
    ...techniques.filter((technique) => useOf(technique) === 'attack').map(powerArm),
  ];
}

/** The two traits that wield a weapon. */
export function wielding(
  hero: PreparedCharacter<Scion>,
  { rolls }: AttackProfile,
): Readonly<Record<'dexterity' | 'ability', Term>> {
  return { dexterity: namedTerm(hero, 'Dexterity'), ability: hero.term(rolls) };
}

/** Dexterity + ability + Accuracy, or a power's own roll. The check takes the wound penalty off. */
export function attackRequest(
  rules: Ruleset<Scion>,
  state: CharacterState<Scion>,
  means: AttackProfile,
  more: readonly Term[] = [],
  difficulty: number | null = null,
): RollRequest {
  const terms: Term[] = [{ label: means.name, value: means.accuracy, unit: 'dice' }, ...more];
  if (means.kind === 'power') return { expression: rules.parse(means.rolls), purpose: 'attack', terms, difficulty };
  return {
    expression: WEAPON_ROLL,
    variables: wielding(prepared(rules, state), means),
    purpose: 'attack',
    terms,
    difficulty,
  };
}

/** The dice of an attack, before the wound penalty. */
export function poolOf(rules: Ruleset<Scion>, state: CharacterState<Scion>, means: AttackProfile): number {
  return sumOf(gatherTerms(rules, state, attackRequest(rules, state, means)));
}

export function addsStrength(rules: Ruleset<Scion>, { kind }: AttackProfile): boolean {
  return kind === 'power' ? rules.get('technique-damage') === 'strength' : kind !== 'firearm';
}
