import { msg } from '../../../../text/translate';
import type { Roll } from '../../../dice/roll';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule } from '../../../ruleset';
import { formulaValue } from '../../../sheet/plan';
import type { Scion } from '../game';
import { localName } from '../traits';
import { tableCommand } from './kit';
import { isPending, newcomers } from './wheel';

const JOIN_BATTLE = msg('Join battle');
const LAST_PLACE = 6;
export const FARTHEST_PLACE = 10;

function startingPlace(
  { fight, rules }: Referee<Scion>,
  by: Fighter<Scion>,
  { total, botch }: Roll,
  late: boolean,
): [place: number, rule?: HouseRule<Scion>] {
  const { best } = fight.board;
  if (botch) return [rules.get('botched-join-place'), 'botched-join-place'];
  if (!late) return [Math.min(LAST_PLACE, best - total)];
  const place = formulaValue(rules, 'late-join-place', by.character, { successes: total, best });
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
    const rolls = newcomers(fight).map((by) => ({ by, roll: referee.roll(by, JOIN_BATTLE, request) }));
    if (!late) referee.setBoard({ best: Math.max(...rolls.map(({ roll }) => roll.total)) });
    for (const { by, roll } of rolls) {
      const [place, rule] = startingPlace(referee, by, roll, late);
      referee.setStatus(by, { next: Math.max(1, fight.turn) + place });
      referee.tell('placed', { by, details: { place }, rules: rule && [rule] });
    }
    if (!late) referee.setTurn(1);
  },
});
