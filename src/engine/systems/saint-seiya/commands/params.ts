import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { opponents, targets, type Fight, type Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/params';
import { LIMITS } from '../../../limits';
import { Refusal } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { cosmosComesAfter, spendable, tooMuchCosmos } from '../fight/cosmos';
import { moveCost } from '../fight/moves';
import { param, type Effort, type Move, type SaintSeiya } from '../game';
import { COSMOS, techniqueCost } from '../sheet/stats';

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
      max: ({ fight, by }) => (cosmosComesAfter(fight) ? 0 : spendable(fight, by, actionOf(fight, by))),
      tooHigh: ({ fight, by }, points) =>
        cosmosComesAfter(fight) ? notYet() : tooMuchCosmos(fight, by, actionOf(fight, by), points),
    }),
    modifier: param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true }),
    difficulty: param.optionalNumber({ label: msg('Difficulty'), advanced: true }),
  };
}

function unaffordable(by: Fighter<SaintSeiya>, { name }: TechniqueSheet, cost: number): string | undefined {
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
export function assertAffordable(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  move: Move,
  targets?: number,
): void {
  const cost = moveCost(fight, move, targets);
  const refusal = move.technique && unaffordable(by, move.technique, cost);
  if (refusal !== undefined) throw new Refusal(refusal);
  if (move.cosmos > spendable(fight, by, move.action, cost)) {
    throw new Refusal(tooMuchCosmos(fight, by, move.action, move.cosmos, cost));
  }
}

export function techniquesFor(by: Fighter<SaintSeiya>, use: TechniqueSheet['use']): TechniqueSheet[] {
  return by.character.techniques.filter((technique) => technique.use === use);
}

/** A technique that cannot be paid for cannot be tried. */
export function techniqueParam(
  use: TechniqueSheet['use'],
  refusal?: (actor: Actor<SaintSeiya>, technique: TechniqueSheet) => string | undefined,
): Param<Actor<SaintSeiya>, TechniqueSheet> {
  return param.choice<TechniqueSheet>({
    label: msg('Technique'),
    refersTo: 'technique',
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
export function whileGrappled({ fight, by }: Actor<SaintSeiya>): string | undefined {
  if (by.status.grappledBy === null || fight.rules.get('grappled') === 'free') return undefined;
  return t('{name} is grappled, and must break free first.', { name: by.name });
}

export function noFocus({ name }: Fighter<SaintSeiya>): string {
  return t('{name} is in a flurry, which leaves no focus for a technique. Delay one of its actions first.', { name });
}

const aim = {
  label: msg('Target'),
  among: ({ fight, by }: Actor<SaintSeiya>) => targets(fight, by),
  initial: ({ fight, by }: Actor<SaintSeiya>) => opponents(fight, by)[0]?.name,
};

export const targetParam = param.fighter(aim);
export const noParryParam = param.flag({ label: msg('Cannot be parried'), advanced: true });

const severalTargets = param.fighters(aim);

/** Reads one target or a list, and asks for a list only from a fighter who could use one. */
export const targetsParam: Param<Actor<SaintSeiya>, Fighter<SaintSeiya>[]> = {
  ...severalTargets,
  field: (actor, key) =>
    (actor.by.character.techniques.some(({ targets = 1 }) => targets !== 1) ? severalTargets : targetParam).field(
      actor,
      key,
    ),
};
