import type { FormulaLocator } from '../../../formula/located';
import type { Amount } from '../../../sheet/amount';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { Ruleset } from '../../../ruleset';
import type { CharacterState } from '../../../sheet/state';
import { failingAmount } from '../../../techniques/cost';
import { useOf } from '../../../techniques/use';
import { rulebookOf, type Rulebook } from '../file/rulebook';
import type { Custom, Wielded } from '../game';
import { ownValue } from './scene';
import { NO_WEAPON } from './unarmed';

/** A weapon, or a technique that attacks. */
export interface Strike {
  readonly weapon: Wielded;
  /** Absent for a weapon. */
  readonly technique?: Custom['technique'];
  /** A technique's own damage, in place of each outcome's. `null` when it deals none. */
  readonly damage?: Amount | null;
}

export interface Profile {
  /** The weapons, then the techniques that attack. */
  readonly strikes: readonly Strike[];
}

export function weaponFields({ definition, attack }: Rulebook): string[] {
  return attack ? Object.keys(definition.weapon ?? {}) : [];
}

/** The weapon fields that the damage of an attack reads. */
export function harmfulFields(book: Rulebook): string[] {
  const read = book.attack?.outcomes.flatMap(({ damage }) => (damage ? book.meaningsIn(damage) : [])) ?? [];
  return read.flatMap(({ kind, name }) => (kind === 'weapon' ? name : []));
}

/** Why one of the fields of a weapon, or of a technique in its place, cannot be worked out just now. */
export function failingField(
  rules: Ruleset<Custom>,
  state: CharacterState<Custom>,
  source: object,
  locator?: FormulaLocator,
): string | undefined {
  const book = rulebookOf(rules);
  for (const key of weaponFields(book)) {
    const damage = ownValue(source, key) ?? book.definition.weapon?.[key];
    const reason = failingAmount(rules, state, { damage }, locator);
    if (reason !== undefined) return reason;
  }
  return undefined;
}

function wielded(book: Rulebook, source: { readonly name: string }): Wielded {
  const fields = weaponFields(book).flatMap((key) => {
    const value = ownValue(source, key);
    return value === undefined ? [] : [[key, value] as const];
  });
  return { ...Object.fromEntries(fields), name: source.name };
}

/** Whether a technique is rolled as a weapon is. */
export function takesGamesAttack(rules: Ruleset<Custom>, technique: Custom['technique']): boolean {
  return rulebookOf(rules).attack !== undefined && technique.roll === undefined && useOf(rules, technique) === 'attack';
}

/** A technique that sets nothing which the game's damage reads is there for its effects, and does not hurt as a fist would. */
export function techniqueStrike(rules: Ruleset<Custom>, technique: Custom['technique']): Strike {
  const book = rulebookOf(rules);
  const weapon = wielded(book, technique);
  const hurts = harmfulFields(book).some((name) => Object.hasOwn(weapon, name));
  const hasOwnDamage = technique.damage !== undefined && !Object.hasOwn(weapon, 'damage');
  if (takesGamesAttack(rules, technique) && hurts && !hasOwnDamage) return { weapon, technique };
  return { weapon, technique, damage: technique.damage ?? null };
}

export function prepare({ rules, weapons, techniques }: PreparedCharacter<Custom>): Profile {
  const book = rulebookOf(rules);
  const held = weapons.length > 0 ? weapons : [NO_WEAPON];
  return {
    strikes: [
      ...(book.attack ? held.map((weapon) => ({ weapon: wielded(book, weapon) })) : []),
      ...techniques.filter((one) => useOf(rules, one) === 'attack').map((one) => techniqueStrike(rules, one)),
    ],
  };
}
