import { msg, t } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import { withBoard } from '../../../odds/outlooks';
import type { Scion } from '../game';
import { bestDefense } from './dv';

const ATTACK_ASSUMES = msg('If the target picks its higher DV, and no other point is spent.');

const DEFENSE: Outlook<Scion> = {
  goal: 'avoid',
  // A second attack gets an answer of its own.
  rehearse: withBoard(({ blows }) => ({ blows: blows.slice(0, 1) })),
  variant: ({ details }) => (typeof details?.dv === 'number' ? t('DV {dv}', { dv: details.dv }) : undefined),
};

export const forecasts: Forecasts<Scion> = {
  outlooks: {
    attack: {
      goal: 'hit',
      compare: 'with',
      assumes: ATTACK_ASSUMES,
    },
    'two-attacks': { goal: 'hit', attacks: 2, assumes: ATTACK_ASSUMES },
    dodge: DEFENSE,
    parry: DEFENSE,
    reroll: { goal: 'roll' },
    power: { goal: 'roll' },
    miscellaneous: { goal: 'roll' },
  },
  blow: ({ fact, details }) => (fact === 'hits' || fact === 'soaked' ? Number(details?.levels) : undefined),
  // Wounds count only when the tick ends.
  gist: ({ status }) => ({ ...status, incoming: null }),
  answer: (fight, fighter) => ({
    do: fight.board.failed ? 'accept' : bestDefense(fight, fighter)[0],
    by: fighter.name,
  }),
};
