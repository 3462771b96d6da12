import { t, msg } from '../../../../text/translate';
import type { Param } from '../../../fight/params';
import { LIMITS } from '../../../limits';
import { Refusal } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { cosmosComesAfter } from '../contest';
import { spendable, tooMuchCosmos } from '../cosmos';
import { param, type Battle, type Effort, type Move, type Saint, type SaintActor, type Technique } from '../game';
import { moveCost } from '../moves';
import { COSMOS, techniqueCost } from '../saint';

function notYet(): string {
  return t('The house rule “cosmos-timing” is “after”: roll first, then add Cosmos with “boost”.');
}

/** The arguments of every command that rolls. `actionOf` gives the action that the command would take. */
export function effortParams(actionOf: (fight: Battle, by: Saint) => number): {
  [Key in keyof Effort]: Param<SaintActor, Effort[Key]>;
} {
  return {
    cosmos: param.number({
      label: COSMOS,
      max: ({ fight, by }) => (cosmosComesAfter(fight) ? 0 : spendable(fight, by, actionOf(fight, by))),
      tooHigh: ({ fight, by }, points) =>
        cosmosComesAfter(fight) ? notYet() : tooMuchCosmos(fight, by, actionOf(fight, by), points),
    }),
    modifier: param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true }),
    difficulty: param.optionalNumber({ label: msg('Difficulty'), advanced: true }),
  };
}

function unaffordable(by: Saint, { name }: Technique, cost: number): string | undefined {
  const cosmos = gauge(by, 'cosmos');
  if (cost <= cosmos) return undefined;
  return t('{technique} costs {cost} Cosmos, and {name} has {cosmos}.', {
    technique: name,
    cost,
    name: by.name,
    cosmos,
  });
}

/** Checks what no single argument can: the Cosmos of a move together with its technique's cost and its action. */
export function assertAffordable(fight: Battle, by: Saint, move: Move, targets?: number): void {
  const cost = moveCost(fight, move, targets);
  const refusal = move.technique && unaffordable(by, move.technique, cost);
  if (refusal !== undefined) throw new Refusal(refusal);
  if (move.cosmos > spendable(fight, by, move.action, cost)) {
    throw new Refusal(tooMuchCosmos(fight, by, move.action, move.cosmos, cost));
  }
}

export function techniquesFor(by: Saint, use: Technique['use']): Technique[] {
  return by.character.techniques.filter((technique) => technique.use === use);
}

/** A technique that cannot be paid for cannot be tried. */
export function techniqueParam(
  use: Technique['use'],
  refusal?: (actor: SaintActor, technique: Technique) => string | undefined,
): Param<SaintActor, Technique> {
  return param.choice<Technique>({
    label: msg('Technique'),
    options: ({ fight, by }) =>
      techniquesFor(by, use).map((item) => ({
        value: item.name,
        label: `${item.name} (${techniqueCost(fight.rules, by, item)} Cosmos)`,
        item,
      })),
    refusal: (actor, technique) =>
      refusal?.(actor, technique) ??
      unaffordable(actor.by, technique, techniqueCost(actor.fight.rules, actor.by, technique)),
  });
}

/** Why a fighter cannot act freely. */
export function whileGrappled({ fight, by }: SaintActor): string | undefined {
  if (by.status.grappledBy === null || fight.rules.get('grappled') === 'free') return undefined;
  return t('{name} is grappled, and must break free first.', { name: by.name });
}

export function noFocus({ name }: Saint): string {
  return t('{name} is in a flurry, which leaves no focus for a technique. Delay one of its actions first.', { name });
}
