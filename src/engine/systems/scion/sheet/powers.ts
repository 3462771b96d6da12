import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import type { Ruleset } from '../../../ruleset';
import { allTechniques } from '../../../sheet/meters';
import type { CharacterState, Spending } from '../../../sheet/state';
import { costOf } from '../../../techniques/cost';
import type { Use } from '../../../techniques/use';
import type { Scion } from '../game';

export function useOf(power: TechniqueSheet): Use {
  const { use, damage, defense, soak, protects } = power;
  if (use) return use === 'action' ? 'support' : use;
  if (protects) return 'defense';
  if (damage !== undefined || power['resisted-by'] !== undefined) return 'attack';
  return defense !== undefined || soak !== undefined ? 'defense' : 'support';
}

export function speedOf({ speed = 5 }: TechniqueSheet): number {
  return speed;
}

/** An attack with no `damage` still wounds by its extra successes, unless it is there for an effect or to be resisted. */
export function dealsDamage(power: TechniqueSheet): boolean {
  if (power.damage !== undefined) return true;
  return useOf(power) === 'attack' && power.effect === undefined && power['resisted-by'] === undefined;
}

/** What one use takes, with `life` turned into the wounds that it stands for. */
export function priceOf(rules: Ruleset<Scion>, state: CharacterState<Scion>, power: TechniqueSheet): Spending {
  const cost = costOf(rules, state, power);
  if (cost.life === undefined) return cost;
  const { life, ...price } = cost;
  const kind = rules.get('life-wounds');
  return life ? { ...price, [kind]: (price[kind] ?? 0) + life } : price;
}

/** A power that an action under way names. It is found even if the armor that gave it has broken since. */
export function powerNamed({ character }: CharacterState<Scion>, name: string | undefined): TechniqueSheet | undefined {
  if (name === undefined) return undefined;
  return allTechniques(character).find((power) => power.name === name);
}
