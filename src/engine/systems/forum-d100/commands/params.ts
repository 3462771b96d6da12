import { msg } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { opponents, targets, type Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/param';
import { LIMITS } from '../../../limits';
import { opponentsByDistance } from '../fight/line';
import { param, type Forum } from '../game';

export const modifier = param.number({ label: msg('Modifier'), min: -LIMITS.number, isModifier: true, advanced: true });

export const atOnce = param.flag({
  label: msg('Wait for the answer'),
  advanced: true,
  shown: ({ fight }) => fight.rules.get('answers') === 'later',
});

const several = param.fighters({ label: msg('Targets'), player: true, among: ({ fight, by }) => targets(fight, by) });

/** Nobody, one fighter or a list of them. */
export const anyTargets: typeof several = {
  ...several,
  read: (given, actor, key) => ([given].flat().some(Boolean) ? several.read(given, actor, key) : []),
  field(actor, key) {
    const field = several.field(actor, key);
    return field?.type === 'choices' ? { ...field, value: [], optional: true } : field;
  },
};

/** Whom an action aims at. An ally is offered only beside an open opponent, so that it is never the one filled in. */
export function aim(
  refusal: (actor: Actor<Forum>, target: Fighter<Forum>) => string | undefined,
): Param<Actor<Forum>, Fighter<Forum>> {
  const nearestOpen = (actor: Actor<Forum>): Fighter<Forum> | undefined =>
    opponentsByDistance(actor.fight, actor.by).find((target) => refusal(actor, target) === undefined);
  return param.fighter({
    label: msg('Target'),
    player: true,
    among: (actor) => (actor.given?.target || nearestOpen(actor) ? targets : opponents)(actor.fight, actor.by),
    initial: (actor) => nearestOpen(actor)?.name,
    refusal,
  });
}
