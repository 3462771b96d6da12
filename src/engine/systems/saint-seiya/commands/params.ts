import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { opponents, targets, type Fight, type Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/param';
import { LIMITS } from '../../../limits';
import { Refusal } from '../../../refusal';
import { cosmosComesAfter, spendable, tooMuchCosmos } from '../fight/cosmos';
import { cannotPay, keptAside } from '../fight/price';
import { param, type Effort, type Move, type MoveKind, type SaintSeiya, type Weapon } from '../game';
import { COSMOS } from '../sheet/stats';

function notYet(): string {
  return t('The house rule “cosmos-timing” is “after”: roll first, then add Cosmos with “boost”.');
}

/** The arguments of every command that rolls. `actionOf` gives the action that the command would take. */
export function effortParams(actionOf: (fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>) => number): {
  [Key in keyof Effort]: Param<Actor<SaintSeiya>, Effort[Key]>;
} {
  return {
    cosmos: param.number({
      label: COSMOS,
      player: true,
      max: ({ fight, by }) => (cosmosComesAfter(fight) ? 0 : spendable(fight, by, actionOf(fight, by))),
      tooHigh: ({ fight, by }, points) =>
        cosmosComesAfter(fight) ? notYet() : tooMuchCosmos(fight, by, actionOf(fight, by), points),
    }),
    modifier: param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true }),
    difficulty: param.optionalNumber({ label: msg('Difficulty'), advanced: true }),
  };
}

export function moveOf(
  by: Fighter<SaintSeiya>,
  means: MoveKind,
  action: number | null,
  { cosmos, modifier, difficulty, technique, weapon }: Effort & { technique?: TechniqueSheet; weapon?: Weapon | null },
): Move {
  if (technique) return { by: by.id, means, action, cosmos, modifier, difficulty, technique };
  const move = { by: by.id, means, action, cosmos, modifier, difficulty };
  return weapon ? { ...move, weapon } : move;
}

/** Checks what no single argument can: the Cosmos of a move together with its technique's cost and its action. */
export function assertAffordable(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  move: Move,
  targets?: number,
): void {
  const refusal = cannotPay(fight, move, targets);
  if (refusal !== undefined) throw new Refusal(refusal);
  const cost = keptAside(fight, move, targets);
  if (move.cosmos > spendable(fight, by, move.action, cost)) {
    throw new Refusal(tooMuchCosmos(fight, by, move.action, move.cosmos, cost));
  }
}

export function noFocus({ name }: Fighter<SaintSeiya>): string {
  return t('{name} is in a flurry, which leaves no focus for a technique. Delay one of its actions first.', { name });
}

export const targetParam = param.fighter({
  label: msg('Target'),
  player: true,
  among: ({ fight, by }) => targets(fight, by),
  initial: ({ fight, by }) => opponents(fight, by)[0]?.name,
});

export const noParryParam = param.flag({ label: msg('Cannot be parried'), advanced: true });
