import { normalizeName } from '../../../text/names';
import { fighterAt, isActive } from '../../fight/fight';
import { changeAction } from './actions';
import { inflictEffect, land } from './blows';
import type { Attempt, Move, Saint, SaintReferee, Strike } from './game';
import { moveCost } from './moves';

/** Techniques that name no type count as one type. */
export function typeOf({ technique }: Pick<Move, 'technique'>): string {
  return normalizeName(technique?.type ?? '');
}

export function isClash({ technique }: Move): boolean {
  return technique?.use === 'attack';
}

/** The MR of a roll that succeeded. */
function successOf(attempt: Attempt | undefined): number | undefined {
  return attempt?.roll.success ? (attempt.roll.margin ?? 0) : undefined;
}

/** A technique is paid only when its roll succeeds, and outside the cap. */
function payFor(referee: SaintReferee, { move, roll }: Attempt): void {
  if (!move.technique || !roll.success) return;
  const by = fighterAt(referee.fight, move.by);
  const cost = moveCost(referee.fight, move);
  referee.tell('pays', { by, details: { means: move.technique.name, cost }, rules: ['cost-rounding'] });
  referee.moveGauge(by, 'cosmos', -cost);
}

function clash(referee: SaintReferee, attack: Attempt, counter: Attempt): void {
  const [by, target] = [fighterAt(referee.fight, attack.move.by), fighterAt(referee.fight, counter.move.by)];
  const [mine, theirs] = [successOf(attack), successOf(counter)];
  payFor(referee, counter);
  if (mine === undefined || theirs === undefined) {
    if (mine !== undefined) land(referee, attack.move, target, mine);
    if (theirs === undefined) referee.tell('misses', { by: target });
    else land(referee, counter.move, by, theirs);
    return;
  }
  if (mine === theirs) {
    referee.tell('cancelled', { by, target });
    return;
  }
  referee.tell('collide', { by, target, rules: ['clash'] });
  const margin = referee.rules.get('clash') === 'full' ? Math.max(mine, theirs) : Math.abs(mine - theirs);
  if (mine > theirs) land(referee, attack.move, target, margin);
  else land(referee, counter.move, by, margin);
}

function meetDefense(referee: SaintReferee, attack: Move, mine: number, target: Saint, defense?: Attempt): void {
  if (defense) {
    changeAction(referee, target, defense.move.action ?? -1, { state: 'spent' });
    payFor(referee, defense);
  }
  const theirs = successOf(defense);
  if (theirs === undefined || mine > theirs || (mine === theirs && referee.rules.get('tie') === 'attacker')) {
    land(referee, attack, target, mine - (theirs ?? 0));
    return;
  }
  const by = fighterAt(referee.fight, attack.by);
  referee.tell('stopped', { by, target, rules: mine === theirs ? ['tie'] : [] });
  inflictEffect(referee, defense?.move.technique, by);
}

/** What the rolls of an attack and of its answers come to. Each target stands alone. */
export function concludeStrike(
  referee: SaintReferee,
  strike: Strike,
  attack: Attempt,
  answers: readonly Attempt[],
): void {
  const { fight } = referee;
  const by = fighterAt(fight, attack.move.by);
  const margin = successOf(attack);
  const unmet = [...fight.board.unmet];
  payFor(referee, attack);
  if (margin === undefined) referee.tell('misses', { by });
  for (const target of strike.targets.map((id) => fighterAt(fight, id)).filter(isActive)) {
    const answer = answers.find(({ move }) => move.by === target.id);
    if (answer && isClash(answer.move)) clash(referee, attack, answer);
    else if (margin !== undefined) {
      meetDefense(referee, attack.move, margin, target, answer);
      const atItsRank = by.status.actions[attack.move.action ?? -1]?.state === 'played';
      if (attack.move.technique && atItsRank) unmet.push({ by: by.id, target: target.id, type: typeOf(attack.move) });
    } else if (strike.defenses.some((defense) => defense.by === target.id)) referee.tell('action-kept', { by: target });
  }
  referee.setBoard(unmet.length > fight.board.unmet.length ? { strike: null, unmet } : { strike: null });
}
