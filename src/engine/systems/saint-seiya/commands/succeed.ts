import { msg, t, translate } from '../../../../text/translate';
import { ListedDice } from '../../../dice/dice';
import type { CommandRule, Offer } from '../../../fight/command';
import { fighterAt, type Fight } from '../../../fight/fight';
import type { MissedRoll, SecondChance } from '../../../fight/fight-rules';
import { Referee } from '../../../fight/referee';
import { rescueRoll } from '../fight/near-miss';
import { command, param, type SaintSeiya } from '../game';
import { COSMOS } from '../sheet/stats';

interface Choice {
  readonly miss: MissedRoll;
  readonly points: number;
}

const HELP = msg('Turns a roll that has just failed into a success. Any other command lets the chance go.');

/** The Cosmos that a roll lacked and, when that would still lose to the opposing roll, the Cosmos that wins. */
function choicesOf(misses: readonly MissedRoll[]): Choice[] {
  const all = misses.flatMap((miss) => {
    const { points, toWin = Infinity, most } = miss.nearMiss;
    return [{ miss, points }, ...(toWin <= most ? [{ miss, points: toWin }] : [])];
  });
  // A command tells two choices apart by their fighter and their figure. The second comes up once the first is taken.
  return all.filter((one) => one === all.find(({ miss, points }) => miss.by === one.miss.by && points === one.points));
}

/** The fight does not hold its past, so the command is made for the choices that the last one left. */
function succeedAmong(choices: readonly Choice[], take?: (choice: Choice) => void): CommandRule<SaintSeiya> {
  const own = (id: number): Choice[] => choices.filter(({ miss }) => miss.by === id);
  return command({
    label: msg('Spend Cosmos to succeed'),
    help: HELP,
    afterFight: true,
    who: ({ fighters }) => fighters.filter(({ id }) => own(id).length > 0),
    params: {
      cosmos: param.choice<Choice>({
        label: COSMOS,
        player: true,
        options: ({ by }) => own(by.id).map((item) => ({ value: String(item.points), item })),
        initial: ({ by }) => own(by.id)[0]?.points.toString(),
      }),
    },
    play: (_referee, _by, { cosmos }) => take?.(cosmos),
  });
}

function offerOf(fight: Fight<SaintSeiya>, { miss, points }: Choice): Offer {
  const { name } = fighterAt(fight, miss.by);
  const { toWin = points } = miss.nearMiss;
  const figures = { name, roll: translate(miss.label) };
  return {
    command: { do: 'succeed', by: name, cosmos: points },
    label: t('Spend {points} Cosmos to succeed', { points }),
    variant: points < toWin ? t('{name}, {roll}, still outdone', figures) : t('{name}, {roll}', figures),
    help: translate(HELP),
    tier: 'main',
    fighter: miss.by,
    fields: [],
    aside: true,
  };
}

export const succeed = succeedAmong([]);

export const secondChance: SecondChance<SaintSeiya> = {
  command: 'succeed',
  offers: (fight, misses) => choicesOf(misses).map((choice) => offerOf(fight, choice)),
  choose(fight, misses, asked) {
    let chosen: Choice | undefined;
    succeedAmong(choicesOf(misses), (choice) => (chosen = choice)).run(new Referee(fight, new ListedDice([])), asked);
    if (!chosen) throw new Error('A command that was accepted chose nothing.');
    return chosen;
  },
  afterCheck: (referee, by, roll, { cosmos: kept = 0 }) => rescueRoll(referee, by, roll, { action: null, kept }),
};
