import { msg } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import type { SaintSeiya } from '../game';

const attacking = {
  goal: 'hit',
  boost: 'cosmos',
  assumes: msg('If the target parries when it can, without Cosmos.'),
} as const;
// Several targets that each roll a defense have too many outcomes to go through.
const technique: Outlook<SaintSeiya> = {
  ...attacking,
  assumes: msg('Against the first target, if it parries when it can, without Cosmos.'),
  rehearse: (fight, _by, command) => ({ fight, times: 1, command: { ...command, target: [command.target].flat()[0] } }),
};
const defending = { goal: 'avoid', boost: 'cosmos' } as const;
const rolling = { goal: 'roll', boost: 'cosmos' } as const;

export const forecasts: Forecasts<SaintSeiya> = {
  outlooks: {
    ...{ attack: attacking, technique, grapple: attacking, throw: { goal: 'hit' } },
    ...{ parry: defending, dodge: defending, defend: defending, clash: defending, take: { goal: 'avoid' } },
    ...{ analyze: rolling, pray: rolling, medicine: rolling, escape: rolling },
  },
  blow: ({ fact, details }) => (fact === 'hits' ? Number(details?.damage) : fact === 'gets-hold' ? 0 : undefined),
  answer({ board }, { name: by }) {
    if (board.heard !== null) return { do: 'grant', by, gift: 'other' };
    if (board.contest) return { do: 'boost', by };
    return { do: board.strike?.noParry ? 'dodge' : 'parry', by };
  },
};
