import { sameName } from '../../../text/names';
import { translate, t, msg } from '../../../text/translate';
import type { Actor } from '../../fight/command';
import type { Entrant } from '../../fight/enlist';
import { opponents, present, activeFighters, targets, type Fight, type Fighter } from '../../fight/fight';
import type { Param } from '../../fight/params';
import { formulaValue } from '../../sheet/plan';
import { command, param, type Forum } from './game';
import { acting, actionRefusal, endAction } from './turn';

const LINE_LENGTH = 1_000_000;

/** In turns of movement. 0 is melee reach. */
export function distance(one: Fighter<Forum>, other: Fighter<Forum>): number {
  return Math.abs(one.status.position - other.status.position);
}

function opponentsByDistance(fight: Fight<Forum>, by: Fighter<Forum>): Fighter<Forum>[] {
  return opponents(fight, by).sort((one, other) => distance(by, one) - distance(by, other));
}

function sideRank({ fighters }: Fight<Forum>, side: string): number {
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  return sides.includes(side) ? sides.indexOf(side) : sides.length;
}

/** Each side starts `start-distance` from the one before. A latecomer joins its side where that now stands. */
export function startingPosition(fight: Fight<Forum>, { side, position }: Entrant<Forum>): number {
  const ally = fight.turn > 0 ? activeFighters(fight).find((fighter) => fighter.side === side) : undefined;
  return position ?? ally?.status.position ?? sideRank(fight, side) * fight.rules.get('start-distance');
}

/** Whom an action aims at. An ally is offered only beside an open opponent, so that it is never the one filled in. */
export function aim(
  refusal: (actor: Actor<Forum>, target: Fighter<Forum>) => string | undefined,
): Param<Actor<Forum>, Fighter<Forum>> {
  const nearestOpen = (actor: Actor<Forum>): Fighter<Forum> | undefined =>
    opponentsByDistance(actor.fight, actor.by).find((target) => refusal(actor, target) === undefined);
  return param.fighter({
    label: msg('Target'),
    among: (actor) => (actor.given?.target || nearestOpen(actor) ? targets : opponents)(actor.fight, actor.by),
    initial: (actor) => nearestOpen(actor)?.name,
    refusal,
  });
}

/** From melee reach, a fighter falls back toward its own side's end of the line. */
function wayTo(fight: Fight<Forum>, by: Fighter<Forum>, target: Fighter<Forum>): number {
  const gap = target.status.position - by.status.position;
  return Math.sign(gap || sideRank(fight, target.side) - sideRank(fight, by.side) || 0.5 - sideRank(fight, by.side));
}

const DIRECTIONS = [
  { value: 'closer', label: msg('Closer'), item: 'closer' },
  { value: 'away', label: msg('Away'), item: 'away' },
] as const;

export const move = command({
  label: msg('Move'),
  help: msg('Spends the turn on one step along the line, closer to someone or away.'),
  who: acting,
  refusal: actionRefusal,
  variants: () => DIRECTIONS.map(({ value, label }) => ({ label: translate(label), preset: { direction: value } })),
  params: {
    direction: param.choice({ label: msg('Direction'), options: () => DIRECTIONS }),
    target: aim(({ by, given }, target) =>
      distance(by, target) === 0 && sameName(String(given?.direction), 'closer')
        ? t('{name} is already at melee reach of {target}.', { name: by.name, target: target.name })
        : undefined,
    ),
  },
  play(referee, by, { direction, target }) {
    const { fight, rules } = referee;
    const length = Math.max(0, formulaValue(rules, 'move-length', by.character));
    const steps = direction === 'closer' ? Math.min(length, distance(by, target)) : -length;
    referee.setStatus(by, { position: by.status.position + steps * wayTo(fight, by, target) });
    const details = { distance: distance(by, target) };
    referee.tell(`moves-${direction}`, { by, target, details, rules: ['move-length'] });
    endAction(referee, by);
  },
});

export const place = command({
  tier: 'gm',
  subject: 'target',
  label: msg('Set the position'),
  help: msg("Puts a fighter anywhere on the line. One step is one turn's distance."),
  who: present,
  params: {
    position: param.number({
      label: msg('Position'),
      min: -LINE_LENGTH,
      max: LINE_LENGTH,
      initial: ({ by }) => by.status.position,
    }),
  },
  play(referee, target, { position }) {
    referee.setStatus(target, { position });
    referee.tell('placed', { target, details: { position } });
  },
});
