import { normalizeName } from '../../../../text/names';
import { fighterAt, isActive, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Attempt, Move, SaintSeiya, Strike } from '../game';
import { Blow, strikeBack } from './blow';
import { payFor } from './price';
import { changeAction } from './turn';

/** Techniques that name no type count as one type. */
export function typeOf({ technique }: Pick<Move, 'technique'>): string {
  return normalizeName(technique?.type ?? '');
}

export function isClash({ technique }: Move): boolean {
  return technique?.use === 'attack';
}

/** The margin of success, or `undefined` for a roll that failed. */
function successOf(attempt: Attempt | undefined): number | undefined {
  return attempt?.roll.success ? (attempt.roll.margin ?? 0) : undefined;
}

/** The target that an answer stands for: its own fighter, or the ally whom it covers. */
export function answersFor({ by, ward = by }: Move): FighterId {
  return ward;
}

function clash(referee: Referee<SaintSeiya>, blow: Blow, mine: number | undefined, counter: Attempt): void {
  const [{ by }, target] = [blow, fighterAt(referee.fight, counter.move.by)];
  const theirs = successOf(counter);
  const landCounter = (margin: number): void => new Blow(referee, counter.move).land(by, margin).end();
  payFor(referee, counter);
  if (mine === undefined || theirs === undefined) {
    if (mine !== undefined) blow.land(target, mine);
    if (theirs === undefined) referee.tell('misses', { by: target });
    else landCounter(theirs);
    return;
  }
  if (mine === theirs) {
    referee.tell('cancelled', { by, target });
    return;
  }
  referee.tell('collide', { by, target, rules: ['clash'] });
  const margin = referee.rules.get('clash') === 'full' ? Math.max(mine, theirs) : Math.abs(mine - theirs);
  if (mine > theirs) blow.land(target, margin);
  else landCounter(margin);
}

function meetDefense(
  referee: Referee<SaintSeiya>,
  blow: Blow,
  mine: number,
  target: Fighter<SaintSeiya>,
  defense?: Attempt,
): void {
  if (defense) payFor(referee, defense);
  const theirs = successOf(defense);
  const isBeaten =
    theirs === undefined || mine > theirs || (mine === theirs && referee.rules.get('tie') === 'attacker');
  if (!defense || isBeaten) {
    blow.land(target, mine - (theirs ?? 0));
    return;
  }
  const defender = fighterAt(referee.fight, defense.move.by);
  referee.tell('stopped', { by: blow.by, target: defender, rules: mine === theirs ? ['tie'] : [] });
  strikeBack(referee, defense.move, blow.by, theirs - mine);
}

/** Compares the attack's roll with each target's answer, one target at a time. */
export function concludeStrike(
  referee: Referee<SaintSeiya>,
  strike: Strike,
  attack: Attempt,
  answers: readonly Attempt[],
): void {
  const { fight } = referee;
  const blow = new Blow(referee, attack.move);
  const { by } = blow;
  const margin = successOf(attack);
  const unmet = fight.board.unmet.slice();
  const targets = strike.targets.map((id) => fighterAt(fight, id)).filter(isActive);
  payFor(referee, attack);
  if (margin === undefined) referee.tell('misses', { by });
  // Every defense is spent before any effect lands, since an effect asks whether its bearer can still act.
  for (const { move } of margin === undefined ? [] : answers) {
    if (!isClash(move) && targets.some(({ id }) => id === answersFor(move)))
      changeAction(referee, fighterAt(fight, move.by), move.action ?? -1, { state: 'spent' });
  }
  for (const target of targets) {
    const answer = answers.find(({ move }) => answersFor(move) === target.id);
    if (answer && isClash(answer.move)) clash(referee, blow, margin, answer);
    else if (margin !== undefined) {
      meetDefense(referee, blow, margin, target, answer);
      const atItsRank = by.status.actions[attack.move.action ?? -1]?.state === 'played';
      if (attack.move.technique && atItsRank) unmet.push({ by: by.id, target: target.id, type: typeOf(attack.move) });
    } else {
      const declared = strike.defenses.find((defense) => answersFor(defense) === target.id);
      if (declared) referee.tell('action-kept', { by: fighterAt(fight, declared.by) });
    }
  }
  blow.end();
  referee.setBoard(unmet.length > fight.board.unmet.length ? { strike: null, unmet } : { strike: null });
}
