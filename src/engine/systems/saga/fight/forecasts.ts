import { msg } from '../../../../text/translate';
import { apply } from '../../../fight/apply';
import type { Command } from '../../../fight/command';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Forecasts, Rehearsal } from '../../../odds/forecasts';
import type { Saga } from '../game';
import { weaponOf } from '../sheet/weapons';
import { NO_SLOTS, penaltyFor } from './turn';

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
      set: { declared: actions, slots: NO_SLOTS.with(0, 'declared'), penalty: penaltyFor(actions) },
    },
    { type: 'board', set: { segment: 1 } },
  ]);
  const weapon = weaponOf(fight.rules, by.character, command.weapon ?? by.status.weapon).key;
  return { fight: moment, command: { do: 'attack', by: by.name, target: target.name, weapon }, times: actions };
}

export const forecasts: Forecasts<Saga> = {
  outlooks: {
    declare: {
      goal: 'hit',
      assumes: msg(
        'The chance of each attack and the damage of all, if every action is an attack on the first opponent, who stands firm.',
      ),
      rehearse,
    },
    attack: { goal: 'hit', assumes: msg('If the target stands firm.') },
    defend: { goal: 'avoid' },
    stress: { goal: 'roll' },
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
    work: { goal: 'roll' },
  },
  blow: ({ fact, details }) => (fact === 'wounded' || fact === 'soaked' ? Number(details?.wounds) : undefined),
  answer: (_fight, { name }) => ({ do: 'defend', by: name }),
};
