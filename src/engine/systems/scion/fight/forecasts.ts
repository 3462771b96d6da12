import { msg, t } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import type { Scion } from '../game';
import { bestDefense } from './dv';

const DEFENSE: Outlook<Scion> = {
  goal: 'avoid',
  variant: ({ details }) => (typeof details?.dv === 'number' ? t('DV {dv}', { dv: details.dv }) : undefined),
};

export const forecasts: Forecasts<Scion> = {
  outlooks: {
    attack: {
      goal: 'hit',
      compare: 'with',
      assumes: msg('If the target picks its higher DV, and no other point is spent.'),
    },
    // Two attacks and their damage have too many outcomes to go through.
    'two-attacks': { goal: 'roll', assumes: msg('For the first attack, if the target picks its higher DV.') },
    dodge: DEFENSE,
    parry: DEFENSE,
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
