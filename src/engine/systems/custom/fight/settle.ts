import { preventer } from '../../../effects/prevention';
import { activeFighters, fighterAt, isActive, outcomeOf, present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { evaluate } from '../../../formula/evaluate';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { rulebookOf } from '../file/rulebook';
import type { Custom } from '../game';
import { bearerOf, Scene } from '../sheet/scene';
import { life } from '../sheet/stats';
import { actionsLeft, actor, actorOf, endTurn, unranked } from './turn';

/** A formula that fails in mid-fight falls back on an empty gauge, so that the game master can still play on. */
function isOut(rules: Ruleset<Custom>, fighter: Fighter<Custom>): boolean {
  const { out } = rulebookOf(rules);
  if (!out && rules.get('out-at') === 'never') return false;
  const holds = out && unlessRefused(() => evaluate(out, new Scene({ own: bearerOf(rules, fighter) })));
  if (holds !== undefined) return holds !== 0;
  const { current, max } = life(rules, fighter);
  return max > 0 && current === 0;
}

/** An attacker stays up until its attack is over, whatever its cost or an early answer took. */
export function markOut(referee: Referee<Custom>): void {
  const { fight, rules } = referee;
  const behind = rulebookOf(rules).out ? [] : (['out-at'] as const);
  for (const fighter of present(fight))
    if (fighter.id !== actorOf(fight)) referee.setOut(fighter, isOut(rules, fighter), behind);
}

function dropBrokenBlows(referee: Referee<Custom>): void {
  const { fight } = referee;
  const isOver = outcomeOf(fight) !== undefined;
  const blows = fight.board.blows.filter((blow) => {
    const [by, target] = [fighterAt(fight, blow.by), fighterAt(fight, blow.target)];
    const stands = !isOver && isActive(by) && isActive(target);
    if (!stands) referee.tell('attack-dropped', { by, target });
    return stands;
  });
  if (blows.length === fight.board.blows.length) return;
  referee.setBoard({ blows });
  markOut(referee);
}

/** Those who are out have no turn of their own, so their time goes by when everyone else's has. */
function openTurn(referee: Referee<Custom>): void {
  const { fight } = referee;
  const missed = present(fight).filter(({ id, out }) => out && fight.turn > 0 && !fight.board.acted.includes(id));
  for (const fighter of missed) endTurn(referee, fighter);
  referee.setBoard({ acted: [] });
  referee.setTurn(fight.turn + 1);
}

export function isStill(rules: Ruleset<Custom>, fighter: Fighter<Custom>): boolean {
  return actionsLeft(rules, fighter) === 0 || preventer(rules, fighter, 'act') !== undefined;
}

function tellSkipped(referee: Referee<Custom>, by: Fighter<Custom>): void {
  const effect = preventer(referee.rules, by, 'act');
  if (effect) referee.tell('prevented', { by, details: { effect: effect.name }, secret: effect.secret });
  else referee.tell('no-action', { by });
}

export function settle(referee: Referee<Custom>): void {
  const { fight, rules } = referee;
  markOut(referee);
  dropBrokenBlows(referee);
  while (fight.board.blows.length === 0 && !outcomeOf(fight) && unranked(fight).length === 0) {
    const next = actor(fight);
    if (!next) openTurn(referee);
    else if (!isStill(rules, next)) return;
    else if (next.status.used > 0) endTurn(referee, next);
    // With nobody able to act, skipping might never end: the game master passes each turn by hand.
    else if (activeFighters(fight).every((fighter) => isStill(rules, fighter))) return;
    else {
      tellSkipped(referee, next);
      endTurn(referee, next);
    }
    markOut(referee);
  }
}
