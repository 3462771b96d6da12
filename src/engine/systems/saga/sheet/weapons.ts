import { msg, type Label } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { CharacterState } from '../../../sheet/state';
import type { Saga } from '../game';

/** A weapon of the sheet or its armor with its defaults filled in, or bare hands. */
export interface Weapon {
  /** What a script calls it. */
  readonly key: string;
  readonly name: Label;
  readonly skill: Term;
  readonly attack: number;
  readonly defense: number;
  readonly damage: Amount;
  readonly ranged: boolean;
}

export const BARE_HANDS = 'bare-hands';

/** The sheet's weapons, its armor's, then bare hands. */
export type Arsenal = readonly [Weapon, ...Weapon[]];

export function arsenalOf(hero: PreparedCharacter<Saga>): Arsenal {
  const plain = { attack: 0, defense: 0, damage: 0, ranged: false };
  const brawl = hero.term(hero.rules.get('unarmed-skill'));
  const hands = { ...plain, key: BARE_HANDS, name: msg('Bare hands'), skill: brawl };
  const [first, ...others] = hero.weapons.map(({ range, ...weapon }) => ({
    ...plain,
    ...weapon,
    key: weapon.name,
    skill: hero.term(weapon.skill),
    ranged: range === 'ranged',
  }));
  return first ? [first, ...others, hands] : [hands];
}

export function weaponsOf(rules: Ruleset<Saga>, state: CharacterState<Saga>): Arsenal {
  return prepared(rules, state).profile.weapons;
}

/** The weapon with this key, or else the first. */
export function weaponOf(rules: Ruleset<Saga>, state: CharacterState<Saga>, key: unknown): Weapon {
  const weapons = weaponsOf(rules, state);
  return weapons.find((weapon) => weapon.key === key) ?? weapons[0];
}

/** How an attack is made. */
export interface Stroke {
  readonly weapon: Weapon;
  readonly technique: Saga['technique'] | null;
}

/** A technique that takes no weapon is made with bare hands, whatever its user holds. */
export function strokeOf(
  rules: Ruleset<Saga>,
  state: CharacterState<Saga>,
  weapon: Weapon,
  technique: Stroke['technique'],
): Stroke {
  return { weapon: technique?.weapon === false ? weaponOf(rules, state, BARE_HANDS) : weapon, technique };
}

/** Whether it rolls against the ranged difficulty, and not against a score of its target's. */
export function isShot({ weapon, technique }: Stroke): boolean {
  return weapon.ranged && technique?.['resisted-by'] === undefined;
}

export function rangedDifficulty(rules: Ruleset<Saga>, state: CharacterState<Saga>): number {
  return prepared(rules, state).formula('ranged-difficulty');
}
