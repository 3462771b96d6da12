import { msg } from '../../../../text/translate';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { epicTerm, isEpic } from '../epic';
import type { Scion } from '../game';
import { poolCheck } from '../pool';
import { command } from './kit';
import { cannotAfford, pay } from './spending';
import { conclude } from './strike';

const ONE_POINT = { legend: 1 };

/** The author of the failed roll that waits for a choice. */
export function unlucky(fight: Fight<Scion>): Fighter<Scion>[] {
  const { failed } = fight.board;
  return failed ? [fighterAt(fight, failed.by)] : [];
}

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
