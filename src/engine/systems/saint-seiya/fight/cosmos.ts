import { t } from '../../../../text/translate';
import { activeFighters, fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { gauge } from '../../../sheet/state';
import type { Move, SaintSeiya } from '../game';
import { cosmosCap } from '../sheet/stats';
import { canRaise, changed } from './turn';

export function cosmosComesAfter({ rules }: Fight<SaintSeiya>): boolean {
  return rules.get('cosmos-timing') === 'after';
}

/** Whether a move's roll waits for its Cosmos. The fight never waits for a fighter who is out, and tries to rise. */
export function isAskedAfter(fight: Fight<SaintSeiya>, { by }: Move): boolean {
  return cosmosComesAfter(fight) && !fighterAt(fight, by).out;
}

/** What is left under the cap, for the action at `index` when the cap is counted by action. */
export function underCap({ rules }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>, index: number | null): number {
  const { actions, cosmosSpent } = saint.status;
  const spent = rules.get('cosmos-cap-per') === 'turn' ? cosmosSpent : (actions[index ?? -1]?.cosmos ?? 0);
  return Math.max(0, cosmosCap(rules, saint) - spent);
}

/** The most that can go into a rank or a roll, while keeping `kept` aside for a technique's cost. */
export function spendable(
  fight: Fight<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  index: number | null,
  kept = 0,
): number {
  return Math.max(0, Math.min(underCap(fight, saint, index), gauge(saint, 'cosmos') - kept));
}

/** Those who have an action to raise, and Cosmos to put into it. */
export function raisers(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  return activeFighters(fight).filter((saint) => canRaise(saint) && spendable(fight, saint, null) > 0);
}

/** Why `points` is more than `spendable`. */
export function tooMuchCosmos(
  fight: Fight<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  index: number | null,
  points: number,
  kept = 0,
): string {
  const [name, left, cosmos] = [saint.name, underCap(fight, saint, index), gauge(saint, 'cosmos')];
  if (left <= cosmos - kept) {
    const cap = cosmosCap(fight.rules, saint);
    return t('{name} has {left} left under its Cosmos cap of {cap}, so cannot spend {points}.', {
      name,
      left,
      cap,
      points,
    });
  }
  return kept > 0
    ? t('{name} has {cosmos} Cosmos and the technique costs {kept}, so cannot also spend {points}.', {
        name,
        cosmos,
        kept,
        points,
      })
    : t('{name} has {cosmos} Cosmos, so cannot spend {points}.', { name, cosmos, points });
}

/** Spends Cosmos that counts toward the cap. */
export function spendCosmos(
  referee: Referee<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  index: number | null,
  points: number,
): void {
  if (points === 0) return;
  const { actions, cosmosSpent } = saint.status;
  const action = index === null ? undefined : actions[index];
  referee.setStatus(saint, {
    cosmosSpent: cosmosSpent + points,
    actions: action ? actions.with(index ?? 0, changed(action, { cosmos: action.cosmos + points })) : actions,
  });
  referee.moveGauge(saint, 'cosmos', -points);
}
