import { msg } from '../../../../text/translate';
import { conclude } from '../fight/blow';
import { cannotAfford, pay } from '../fight/spending';
import { unlucky } from '../fight/turn';
import { command } from '../game';
import { epicTerm, isEpic } from '../sheet/epic';
import { poolCheck } from '../sheet/rolls';

const ONE_POINT = { legend: 1 };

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
  label: msg('Reroll (1 Legend)'),
  help: msg('Spends a Legend point to roll the failed action again, once. The second roll stands.'),
  who: unlucky,
  refusal: ({ by }) => cannotAfford(by, ONE_POINT),
  params: {},
  play(referee, by) {
    const { failed } = referee.fight.board;
    if (!failed) return;
    referee.tell('rerolls', { by });
    pay(referee, by, ONE_POINT);
    referee.setBoard({ failed: null, rerolled: true });
    const { rules } = referee;
    // A roll with no success shows its Epic successes as 0. The new one gets them back.
    const terms = failed.roll.terms.map((term) => (isEpic(term) ? epicTerm(rules, by.character, term.trait) : term));
    const purpose = failed.answer ? 'attack' : 'check';
    const check = poolCheck(rules, { terms, purpose, difficulty: failed.roll.difficulty });
    conclude(referee, { ...failed, roll: referee.rollCheck(by, failed.label, check) });
  },
});
