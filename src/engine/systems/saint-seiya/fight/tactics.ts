import { msg } from '../../../../text/translate';
import type { Command } from '../../../fight/command';
import { isPending, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { TypedCommand } from '../../../fight/typed-command';
import { techniquesFor } from '../../../techniques/use';
import { boost } from '../commands/answers';
import { initiative, noRaises, raise } from '../commands/initiative';
import { grant } from '../commands/spirit';
import type { Contest, SaintSeiya } from '../game';
import { boostLimit } from './contest';
import { spendable } from './cosmos';
import { act } from './tactics-act';
import { answer, cover } from './tactics-answer';
import { riseAgain } from './tactics-care';
import type { Style } from './tactics-weigh';
import { inFlurry, openRaises, type Raise } from './turn';

/** Adds the least Cosmos that changes the result, or none if the fighter cannot pay it. */
function addCosmos(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, contest: Contest): TypedCommand<SaintSeiya> {
  const margins = contest.attempts.map(({ roll }) => roll.margin ?? 0);
  const rival = Math.max(-1, ...margins.filter((_, index) => (index === 0) !== (contest.asked === 0)));
  const needed = Math.max(0, rival + 1 - (margins[contest.asked] ?? 0));
  return boost.typed(by, { cosmos: needed <= boostLimit(fight, contest) ? needed : 0 });
}

function hasTie({ status: { actions } }: Fighter<SaintSeiya>): boolean {
  return actions.some(({ rank }, index) => actions.findIndex((other) => other.rank === rank) < index);
}

/** One point of Cosmos breaks up a flurry, which would bar a technique. */
function wantedRaise(fight: Fight<SaintSeiya>, among?: (saint: Fighter<SaintSeiya>) => boolean): Raise | undefined {
  if (!fight.fighters.some(hasTie)) return undefined;
  const open = openRaises(fight);
  const wanted = open.find(
    ({ saint, index }) =>
      among?.(saint) !== false &&
      inFlurry(saint, index) &&
      spendable(fight, saint, index) > 0 &&
      techniquesFor(fight.rules, saint, 'action').length > 0,
  );
  // Of a fighter's actions at one rank, the command raises the first.
  return wanted && open.find(({ saint, rank }) => saint === wanted.saint && rank === wanted.rank);
}

function raising({ saint, index }: Raise): TypedCommand<SaintSeiya> {
  return raise.typed(saint, { rank: index, cosmos: 1 });
}

/** A fighter raises at the last moment, since its raise closes the offer for the lower actions of those played by hand. */
function anticipate(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  next: Command,
): TypedCommand<SaintSeiya> | undefined {
  const wanted = wantedRaise(fight, ({ auto }) => auto === 'plays');
  if (wanted?.saint.id !== by.id) return undefined;
  const isClosing = next.do === 'no-raises' || (next.do === 'raise' && Number(next.rank) > wanted.rank);
  return isClosing ? raising(wanted) : undefined;
}

function forTheTable(fight: Fight<SaintSeiya>): TypedCommand<SaintSeiya> {
  if (fight.board.phase === 'initiative') return initiative.typed();
  const wanted = wantedRaise(fight);
  return wanted ? raising(wanted) : noRaises.typed();
}

function playing(style: Style): Omit<Tactic<SaintSeiya>, 'help'> {
  return {
    choose(fight, by) {
      const { strike, contest, heard } = fight.board;
      if (!by) return forTheTable(fight);
      if (heard !== null) return grant.typed(by);
      if (contest) return addCosmos(fight, by, contest);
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
