import type { TechniqueSheet } from '../../../generated/sheets/scion';
import type { Ruleset } from '../../ruleset';
import type { Spending, TechniqueRoll } from '../../sheet/sheet-roll';
import type { CharacterState } from '../../sheet/state';
import type { Scion } from './game';

export type Use = NonNullable<TechniqueSheet['use']>;

export function useOf({ use, damage, defense, soak }: TechniqueSheet): Use {
  if (use) return use;
  if (damage !== undefined) return 'attack';
  return defense !== undefined || soak !== undefined ? 'defense' : 'action';
}

export function speedOf({ speed = 5 }: TechniqueSheet): number {
  return speed;
}

function costOf({ cost }: TechniqueSheet): Spending {
  return { 'legend-points': cost?.legend ?? 0, willpower: cost?.willpower ?? 0 };
}

export function techniqueRoll(
  rules: Ruleset<Scion>,
  _state: CharacterState<Scion>,
  technique: TechniqueSheet,
): TechniqueRoll | undefined {
  const { name, roll, accuracy = 0 } = technique;
  if (roll === undefined) return undefined;
  const attacks = useOf(technique) === 'attack';
  return {
    request: {
      expression: rules.parse(roll),
      purpose: attacks ? 'attack' : 'check',
      terms: [{ label: name, value: accuracy, unit: 'dice' }],
    },
    cost: costOf(technique),
    paid: 'always',
  };
}
