import { msg } from '../../../../text/translate';
import { apply } from '../../../fight/apply';
import type { Command } from '../../../fight/command';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Forecasts, OutlookChooser, Rehearsal } from '../../../odds/forecasts';
import { byUse, withBoard } from '../../../odds/outlooks';
import type { Saga } from '../game';
import { weaponOf } from '../sheet/weapons';
import { NO_SLOTS, penaltyOf } from './turn';

/** One of the declared attacks, alone in the first segment, with the penalty that they all take. */
function rehearse(fight: Fight<Saga>, by: Fighter<Saga>, command: Command): Rehearsal<Saga> | undefined {
  const [target] = opponents(fight, by);
  const actions = Number(command.actions ?? 1);
  if (!target) return undefined;
  const moment = apply(fight, [
    ...fight.order.map((fighter) => ({ type: 'status', fighter, set: { slots: NO_SLOTS } }) as const),
    {
      type: 'status',
      fighter: by.id,
      set: { declared: actions, slots: NO_SLOTS.with(0, 'declared'), penalty: penaltyOf(fight.rules, by, actions) },
    },
    { type: 'board', set: { segment: 1 } },
  ]);
  const weapon = weaponOf(fight.rules, by, command.weapon ?? by.status.weapon).key;
  return { fight: moment, command: { do: 'attack', by: by.name, target: target.name, weapon }, times: actions };
}

const BLOWS: readonly string[] = ['wounded', 'soaked', 'reaches'] satisfies Saga['fact'][];

const attack: OutlookChooser<Saga> = (_fight, { effects }) => ({
  goal: 'hit',
  assumes: msg('If the target stands firm.'),
  // An effect that lasts some rolls may be used up by the damage to an earlier target.
  ...(effects.every(({ rolls }) => rolls === undefined) && { apart: 'one-roll' }),
});

export const forecasts: Forecasts<Saga> = {
  outlooks: {
    declare: {
      goal: 'hit',
      assumes: msg(
        'The chance of each attack and the damage of all, if every action is an attack on the first opponent, who stands firm.',
      ),
      rehearse,
    },
    attack,
    technique: byUse(attack),
    defend: {
      goal: 'avoid',
      // What befalls the other targets has no bearing on this one.
      rehearse: withBoard(({ attack: waiting }) => ({ attack: waiting && { ...waiting, unasked: [], answers: [] } })),
    },
    use: { goal: 'support' },
    escape: { goal: 'escape' },
    stress: { goal: 'roll' },
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
    work: { goal: 'roll' },
  },
  blow: ({ fact, details }) => (BLOWS.includes(fact) ? Number(details?.wounds ?? 0) : undefined),
  answer: (_fight, { name }) => ({ do: 'defend', by: name }),
};
