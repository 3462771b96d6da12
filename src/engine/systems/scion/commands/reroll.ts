import { msg } from '../../../../text/translate';
import { conclude } from '../fight/blow';
import { lacksPoint, spendPoint } from '../fight/spending';
import { unlucky } from '../fight/turn';
import { command } from '../game';
import { rerollCheck } from '../sheet/rolls';
import { REROLL } from '../sheet/stats';

export const accept = command({
  label: msg('Accept the failure'),
  help: msg('Lets the failed roll stand, and keeps the Legend point.'),
  who: unlucky,
  params: {},
  play(referee) {
    const { failed } = referee.fight.board;
    referee.setBoard({ failed: null });
    if (failed) conclude(referee, failed);
  },
});

export const reroll = command({
  label: REROLL,
  help: msg('Spends a Legend point to roll the failed action again, once. The second roll stands.'),
  who: unlucky,
  refusal: (actor) => lacksPoint(actor, 'legend-points'),
  params: {},
  play(referee, by) {
    const { failed } = referee.fight.board;
    if (!failed) return;
    referee.tell('rerolls', { by });
    spendPoint(referee, by, 'legend-points');
    referee.setBoard({ failed: null, rerolled: true });
    const check = rerollCheck(referee.rules, by, failed.roll, failed.answer ? 'attack' : 'check');
    conclude(referee, { ...failed, roll: referee.rollCheck(by, failed.label, check) });
  },
});
