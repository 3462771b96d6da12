import { msg } from '../../../../text/translate';
import type { Roll } from '../../../dice/roll';
import { prepared } from '../../../effects/active';
import { eachTurn } from '../../../effects/lifetime';
import { activeFighters, isPending, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { initiativeRoller } from '../../../fight/shared-initiative';
import type { HouseRule } from '../../../ruleset';
import { isOpen, newcomers, placeOf, ticksToNext, turnWheel } from '../fight/turn';
import { command, param, tableCommand, tableParam, type Scion } from '../game';
import { localName } from '../sheet/stats';

const JOIN_BATTLE = msg('Join battle');
const LAST_PLACE = 6;
const FARTHEST_PLACE = 10;

function startingPlace(
  { fight, rules }: Referee<Scion>,
  by: Fighter<Scion>,
  { total, botch }: Roll,
  late: boolean,
): [place: number, rule?: HouseRule<Scion>] {
  const { best } = fight.board;
  if (botch) return [rules.get('botched-join-place'), 'botched-join-place'];
  if (!late) return [Math.min(LAST_PLACE, best - total)];
  const place = prepared(rules, by).formula('late-join-place', { successes: total, best });
  return [Math.max(0, Math.min(FARTHEST_PLACE, place)), 'late-join-place'];
}

export const joinBattle = tableCommand({
  label: JOIN_BATTLE,
  help: msg(
    'Everyone without a place rolls Wits + Awareness. The best starts at place 0, the others at the difference.',
  ),
  when: (fight) => !isPending(fight) && newcomers(fight).length > 0,
  params: {},
  play(referee) {
    const { fight, rules } = referee;
    const late = fight.turn > 0;
    const expression = rules.parse(`${localName('Wits')} + ${localName('Awareness')}`);
    const request = { expression, purpose: 'initiative' } as const;
    const rollOf = initiativeRoller(referee, (by) => referee.roll(by, JOIN_BATTLE, request));
    const rolls = newcomers(fight).map((by) => ({ by, roll: rollOf(by) }));
    if (!late) referee.setBoard({ best: Math.max(...rolls.map(({ roll }) => roll.total)) });
    for (const { by, roll } of rolls) {
      const [place, rule] = startingPlace(referee, by, roll, late);
      referee.setStatus(by, { next: Math.max(1, fight.turn) + place });
      referee.tell('placed', { by, details: { place }, rules: rule && [rule] });
    }
    if (!late) referee.setTurn(1);
    for (const { by } of rolls) if (placeOf(fight, by) === 0) eachTurn(referee, by);
  },
});

export const turnTheWheel = tableCommand({
  label: msg('Turn the wheel'),
  help: msg('Nobody breaks off: time passes, up to the next fighter who is due.'),
  when: (fight) => isOpen(fight) && ticksToNext(fight) > 0,
  params: {
    ticks: tableParam.number({
      label: msg('Ticks'),
      min: 1,
      max: ({ fight }) => ticksToNext(fight),
      initial: ({ fight }) => ticksToNext(fight),
    }),
  },
  play: (referee, { ticks }) => turnWheel(referee, ticks),
});

export const setPlace = command({
  label: msg('Move on the wheel'),
  help: msg('Puts a fighter at another place of the battle wheel.'),
  tier: 'gm',
  subject: 'target',
  who: (fight) => (fight.turn > 0 ? activeFighters(fight) : []),
  params: {
    place: param.number({
      label: msg('Place'),
      max: FARTHEST_PLACE,
      initial: ({ fight, by }) => placeOf(fight, by) ?? 0,
    }),
  },
  play(referee, target, { place }) {
    referee.tell('place-set', { target, details: { place } });
    referee.setStatus(target, { next: referee.fight.turn + place, brokeOff: false });
  },
});
