import { effectsOf } from '../../../effects/active';
import { activeFighters, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { SaintSeiya } from '../game';
import { actionsFromEffects } from '../sheet/stats';
import { changeAction, lowestAction, rankOf } from './turn';

function loseAction(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>): void {
  const index = lowestAction(by);
  if (index < 0) return;
  referee.tell('action-lost', { by, details: { rank: rankOf(by, index) } });
  changeAction(referee, by, index, { state: 'spent', raised: true });
}

/** It has no die of its own, so it is held: its fighter may use it at any moment of the turn. */
function gainAction(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>): void {
  const rank = referee.fight.board.rank ?? rankOf(by, lowestAction(by));
  referee.tell('action-gained', { by });
  referee.setStatus(by, {
    actions: [...by.status.actions, { rank, state: 'held', cosmos: 0, raised: true, delayed: true }],
  });
}

/** An effect on actions weighs on the turn under way, for whoever can still act in it. */
export function followEffectsOnActions(referee: Referee<SaintSeiya>): void {
  const { fight, rules } = referee;
  if (fight.board.phase === 'initiative') return;
  for (const saint of activeFighters(fight)) {
    const effectActions = actionsFromEffects(rules, saint);
    const change = effectActions - (saint.status.effectActions ?? 0);
    if (change === 0 || lowestAction(saint) < 0) continue;
    referee.setStatus(saint, { effectActions });
    const secret = effectsOf(rules, saint).some((effect) => effect.actions && effect.secret);
    const count = change > 0 ? change : Math.min(-change, saint.status.actions.length);
    referee.secretly(secret, () => {
      for (let done = 0; done < count; done++) (change > 0 ? gainAction : loseAction)(referee, saint);
    });
  }
}
