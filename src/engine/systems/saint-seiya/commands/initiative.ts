import { msg, t } from '../../../../text/translate';
import type { Actor, Command } from '../../../fight/command';
import { activeFighters, isPending, opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { initiativeRoller } from '../../../fight/shared-initiative';
import { Refusal } from '../../../refusal';
import { raisers, spendable, spendCosmos, tooMuchCosmos } from '../fight/cosmos';
import {
  actors,
  changeAction,
  dueAction,
  dueFighters,
  openRaises,
  playAction,
  rankOf,
  tellAtOnce,
  type Raise,
} from '../fight/turn';
import { command, param, tableCommand, type Action, type SaintSeiya } from '../game';
import { actionsFromEffects, actionsPerTurn, COSMOS } from '../sheet/stats';

const INITIATIVE = msg('Initiative');

function rollRanks(referee: Referee<SaintSeiya>, saint: Fighter<SaintSeiya>): Action[] {
  const request = {
    expression: referee.rules.expression('initiative'),
    purpose: 'initiative',
    difficulty: null,
  } as const;
  const actions: Action[] = [];
  for (let count = actionsPerTurn(referee.rules, saint); count > 0; count--) {
    actions.push({ rank: referee.roll(saint, INITIATIVE, request, ['initiative']).total, state: 'ready', cosmos: 0 });
  }
  return actions;
}

function takeActions(referee: Referee<SaintSeiya>, saint: Fighter<SaintSeiya>, actions: readonly Action[]): void {
  const effectActions = actionsFromEffects(referee.rules, saint);
  const changed = effectActions !== (saint.status.effectActions ?? 0);
  referee.setStatus(saint, changed ? { actions, cosmosSpent: 0, effectActions } : { actions, cosmosSpent: 0 });
}

export const initiative = tableCommand({
  label: msg('Roll initiative'),
  help: msg('Starts a turn: each action of each fighter gets its own rank.'),
  when: ({ board }) => board.phase === 'initiative',
  params: {},
  play(referee) {
    referee.setTurn(referee.fight.turn + 1);
    const ranksOf = initiativeRoller(referee, (saint) => rollRanks(referee, saint));
    for (const saint of activeFighters(referee.fight)) takeActions(referee, saint, ranksOf(saint));
    // A fighter who is out may put Cosmos into a technique that revives it.
    for (const saint of referee.fight.fighters)
      if (saint.out && saint.status.cosmosSpent > 0) referee.setStatus(saint, { cosmosSpent: 0 });
    referee.setBoard({ phase: 'raises' });
  },
});

function hasNoActions({ fight, by }: Actor<SaintSeiya>): string | undefined {
  return actionsPerTurn(fight.rules, by) > 0 ? undefined : t('Effects leave {name} no action.', { name: by.name });
}

export const enter = command({
  label: msg('Enter the turn'),
  help: msg('Rolls initiative now for a fighter who arrived in mid-turn. Otherwise it acts from the next turn.'),
  who: (fight) =>
    fight.board.phase === 'initiative' || isPending(fight)
      ? []
      : activeFighters(fight).filter(({ status }) => status.actions.length === 0),
  relevant: (actor) => !hasNoActions(actor),
  refusal: hasNoActions,
  params: {},
  play: (referee, saint) => takeActions(referee, saint, rollRanks(referee, saint)),
});

function raisesOf({ fight, by }: Actor<SaintSeiya>): Raise[] {
  return openRaises(fight).filter(({ saint }) => saint === by);
}

/** Raising an action closes the offer for every action below it. */
function raiseAction(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, index: number, points: number): void {
  for (const offered of openRaises(referee.fight)) {
    const isIt = offered.saint === by && offered.index === index;
    changeAction(referee, offered.saint, offered.index, { raised: true, rank: offered.rank + (isIt ? points : 0) });
    if (!isIt) continue;
    if (points > 0) referee.tell('raises', { by, details: { from: offered.rank, to: offered.rank + points } });
    spendCosmos(referee, by, index, points);
    return;
  }
}

/** What it takes for an action to come before all those of the opponents in sight, as their ranks now stand. */
function pointsToLead(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, index: number): number {
  const ranks = opponents(fight, by).flatMap(({ hidden, status }) => (hidden ? [] : status.actions));
  return Math.max(0, ...ranks.map(({ rank }) => rank + 1 - rankOf(by, index)));
}

export const raise = command({
  label: msg('Raise'),
  help: msg('Each point of Cosmos adds 1 to the rank. Lower actions can no longer be raised afterwards.'),
  who: (fight) => [...new Set(openRaises(fight).map(({ saint }) => saint))],
  relevant: ({ fight, by }) => raisers(fight).includes(by),
  params: {
    rank: param.choice<number>({
      label: msg('Rank'),
      player: true,
      options: (actor) =>
        raisesOf(actor)
          .filter(({ rank }, place, all) => all[place - 1]?.rank !== rank)
          .map(({ rank, index }) => ({ value: String(rank), item: index })),
      initial: (actor) => raisesOf(actor)[0]?.rank.toString(),
      unknown: ({ by }, rank) =>
        t('{name} has no action at {rank} to raise. Raises go from the lowest rank up, once each.', {
          name: by.name,
          rank,
        }),
    }),
    cosmos: param.number({
      label: COSMOS,
      player: true,
      max: ({ fight, by }) => spendable(fight, by, null),
      tooHigh: ({ fight, by }, points) => tooMuchCosmos(fight, by, null, points),
    }),
    first: param.flag({ label: msg('Go first'), player: true }),
  },
  play(referee, by, { rank: index, cosmos, first }) {
    const { fight } = referee;
    const points = Math.max(cosmos, first ? pointsToLead(fight, by, index) : 0);
    if (points > spendable(fight, by, null)) throw new Refusal(tooMuchCosmos(fight, by, null, points));
    raiseAction(referee, by, index, points);
  },
});

/** Raises go from the lowest rank up, and starting the turn's actions closes them all. */
export function placeInRound(fight: Fight<SaintSeiya>, { do: name, by, rank }: Command): number | undefined {
  const open = openRaises(fight);
  if (name === 'no-raises') return open.length;
  const place = open.findIndex((one) => one.saint.name === by && Number(rank ?? one.rank) === one.rank);
  return name === 'raise' && place >= 0 ? place : undefined;
}

export const noRaises = tableCommand({
  label: msg('No raises'),
  help: msg('Leaves the remaining actions at their ranks, and starts playing them.'),
  when: ({ board }) => board.phase === 'raises',
  params: {},
  play: (referee) => referee.setBoard({ phase: 'actions' }),
});

export const delay = command({
  label: msg('Delay'),
  help: msg('Holds this action, to use it at any later moment of the turn.'),
  who: dueFighters,
  refusal: ({ fight }) =>
    fight.board.phase === 'last-actions' ? t('Only held actions remain: use this one or give it up.') : undefined,
  params: {},
  play(referee, by) {
    const index = dueAction(referee.fight, by);
    changeAction(referee, by, index, { state: 'held', delayed: true });
    referee.tell('delays', { by, details: { rank: rankOf(by, index) } });
  },
});

export const joinRank = command({
  label: msg('Act at this rank'),
  help: msg('Brings a held action to the rank being played, so that it happens at once with the others there.'),
  tier: 'more',
  who: (fight) => actors(fight).filter((saint) => dueAction(fight, saint) < 0),
  params: {},
  play(referee, by) {
    const { rank } = referee.fight.board;
    const index = by.status.actions.findIndex(({ state }) => state === 'held');
    if (rank === null) throw new Refusal(t('No rank is being played.'));
    changeAction(referee, by, index, { state: 'ready', rank });
    if (referee.rules.get('simultaneous') === 'in-order') return;
    const due = dueFighters(referee.fight);
    if (due.every(({ side }) => side === by.side)) return;
    referee.setBoard({ atOnce: due.map(({ id }) => id) });
    tellAtOnce(referee, by, due, rank);
  },
});

export const pass = command({
  label: msg('Pass'),
  help: msg('Gives up this action, or spends it on something that the game master rules.'),
  who: actors,
  params: {},
  play: (referee, by) => referee.tell('passes', { by, details: { rank: rankOf(by, playAction(referee, by)) } }),
});
