import { msg } from '../../../../text/translate';
import type { Command } from '../../../fight/command';
import { isPending, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { techniquesFor } from '../../../techniques/use';
import type { Contest, SaintSeiya } from '../game';
import { act } from './tactics-act';
import { answer, cover } from './tactics-answer';
import { riseAgain } from './tactics-care';
import type { Style } from './tactics-weigh';
import { boostLimit } from './contest';
import { spendable } from './cosmos';
import { inFlurry, openRaises } from './turn';

/** Adds the least Cosmos that changes the result, or none if the fighter cannot pay it. */
function boost(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, contest: Contest): Command {
  const margins = contest.attempts.map(({ roll }) => roll.margin ?? 0);
  const rival = Math.max(-1, ...margins.filter((_, index) => (index === 0) !== (contest.asked === 0)));
  const needed = Math.max(0, rival + 1 - (margins[contest.asked] ?? 0));
  return { do: 'boost', by: by.name, cosmos: needed <= boostLimit(fight, contest) ? needed : 0 };
}

/** One point of Cosmos breaks up a flurry, which would bar a technique. */
function wantedRaise(fight: Fight<SaintSeiya>, among?: (saint: Fighter<SaintSeiya>) => boolean): Command | undefined {
  const tied = ({ status: { actions } }: Fighter<SaintSeiya>): boolean =>
    actions.some(({ rank }, index) => actions.findIndex((other) => other.rank === rank) < index);
  const offered = fight.fighters.some(tied)
    ? openRaises(fight).find(
        ({ saint, index }) =>
          among?.(saint) !== false &&
          inFlurry(saint, index) &&
          spendable(fight, saint, index) > 0 &&
          techniquesFor(fight.rules, saint, 'attack', 'support').length > 0,
      )
    : undefined;
  return offered && { do: 'raise', by: offered.saint.name, rank: offered.rank, cosmos: 1 };
}

/** A fighter raises at the last moment, since its raise closes the offer for the lower actions of those played by hand. */
function anticipate(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, next: Command): Command | undefined {
  const raise = wantedRaise(fight, ({ auto }) => auto === 'plays');
  const isClosing = next.do === 'no-raises' || (next.do === 'raise' && Number(next.rank) > Number(raise?.rank));
  return isClosing && raise?.by === by.name ? raise : undefined;
}

function playing(style: Style): Omit<Tactic<SaintSeiya>, 'help'> {
  return {
    choose(fight, by) {
      const { phase, strike, contest, heard } = fight.board;
      if (!by) return phase === 'initiative' ? { do: 'initiative' } : (wantedRaise(fight) ?? { do: 'no-raises' });
      if (heard !== null) return { do: 'grant', by: by.name };
      if (contest) return boost(fight, by, contest);
      return strike ? answer(fight, by, strike, style) : act(fight, by, style);
    },
    anticipate,
    interject(fight, by) {
      if (by.out) return isPending(fight) ? undefined : riseAgain(fight, by);
      const { strike } = fight.board;
      return strike && style.cares ? cover(fight, by, strike) : undefined;
    },
  };
}

export const tactics: Readonly<Record<string, Tactic<SaintSeiya>>> = {
  balanced: {
    help: msg(
      'Strikes the weakest opponent with its best technique, defends against heavy blows, heals and covers failing allies, and rests for Cosmos.',
    ),
    ...playing({ defendsAt: 0.3, healsUnder: 0, cares: true }),
  },
  aggressive: {
    help: msg('Attacks like “balanced”, and never gives up an action to defend or to heal.'),
    ...playing({ defendsAt: Infinity, healsUnder: 0, cares: false }),
  },
  cautious: {
    help: msg('Defends against every blow that it can expect to stop, and rests when it has lost half its life.'),
    ...playing({ defendsAt: 0, healsUnder: 0.5, cares: true }),
  },
};
