import { msg } from '../../../../text/translate';
import type { Forecasts } from '../../../odds/forecasts';
import type { Scion } from '../game';
import { bestDefense } from './dv';

export const forecasts: Forecasts<Scion> = {
  outlooks: {
    attack: {
      goal: 'hit',
      compare: 'with',
      assumes: msg('If the target picks its higher DV, and no other point is spent.'),
    },
    // Two attacks and their damage have too many outcomes to go through.
    'two-attacks': { goal: 'roll', assumes: msg('For the first attack, if the target picks its higher DV.') },
    dodge: { goal: 'avoid' },
    parry: { goal: 'avoid' },
    reroll: { goal: 'roll' },
    power: { goal: 'roll' },
    miscellaneous: { goal: 'roll' },
  },
  blow: ({ fact, details }) => (fact === 'hits' || fact === 'soaked' ? Number(details?.levels) : undefined),
  answer: (fight, fighter) => ({
    do: fight.board.failed ? 'accept' : bestDefense(fight, fighter)[0],
    by: fighter.name,
  }),
};
