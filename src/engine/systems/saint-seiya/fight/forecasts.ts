import { msg } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import { byUse, withBoard } from '../../../odds/outlooks';
import type { SaintSeiya } from '../game';
import { ownGuards } from './tactics-answer';
import { lowestAction } from './turn';

const attacking = {
  goal: 'hit',
  boost: 'cosmos',
  assumes: msg('If the target parries when it can, without Cosmos.'),
} as const;
const technique = byUse<SaintSeiya>(
  { ...attacking, apart: 'one-roll', assumes: msg('If each target parries when it can, without Cosmos.') },
  { goal: 'support', boost: 'cosmos' },
);
const taking: Outlook<SaintSeiya> = {
  goal: 'avoid',
  // The other targets' dice do not bear on this one.
  rehearse: withBoard(({ strike }) => {
    const awaited = strike?.awaited.slice(0, 1) ?? [];
    return { strike: strike && { ...strike, targets: awaited, awaited, defenses: [] } };
  }),
};
const defending = { ...taking, boost: 'cosmos' } as const;
const rolling = { goal: 'roll', boost: 'cosmos' } as const;

const PLAIN_DEFENSES = [
  { means: 'resistance', command: 'resist' },
  { means: 'parry', command: 'parry' },
  { means: 'dodge', command: 'dodge' },
];

export const forecasts: Forecasts<SaintSeiya> = {
  outlooks: {
    ...{ attack: attacking, technique, grapple: attacking, throw: { goal: 'hit' } },
    ...{ resist: defending, parry: defending, dodge: defending, defend: defending, clash: defending, take: taking },
    ...{ analyze: rolling, pray: rolling, medicine: { ...rolling, goal: 'support' }, use: { goal: 'support' } },
    escape: { goal: 'escape', boost: 'cosmos', assumes: msg('Against the holder’s roll, made without Cosmos.') },
  },
  blow: ({ fact, details }) => (fact === 'hits' ? Number(details?.damage) : fact === 'gets-hold' ? 0 : undefined),
  healings: ['tends'],
  factsTellDamage: true,
  // A defense takes the lowest action, whatever its rank.
  gist: (fighter) => ({ ...fighter.status, actions: fighter.status.actions[lowestAction(fighter)]?.cosmos }),
  answer(fight, fighter) {
    const [{ board }, by] = [fight, fighter.name];
    if (board.heard !== null) return { do: 'grant', by, gift: 'other' };
    if (board.contest) return { do: 'boost', by };
    const open = board.strike ? ownGuards(fight, fighter, board.strike) : [];
    const plain = PLAIN_DEFENSES.find(({ means }) => open.some((guard) => guard.means.startsWith(means)));
    return { do: plain?.command ?? 'take', by };
  },
};
