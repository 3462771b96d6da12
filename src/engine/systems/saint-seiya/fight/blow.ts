import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { normalizeName } from '../../../../text/names';
import { msg } from '../../../../text/translate';
import { addEffects } from '../../../effects/lifetime';
import { fighterAt, isActive, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Ruleset } from '../../../ruleset';
import { type Amount } from '../../../sheet/amount';
import { effectsOn } from '../../../techniques/outcome';
import type { Attempt, Move, SaintSeiya, Sequel, Strike } from '../game';
import { hasSeventhSense, protection } from '../sheet/stats';
import { moveCost } from './moves';
import { actsAtOnce, changeAction } from './turn';

/** `count` makes a number of the weapon's dice. */
export function baseDamage(
  by: Fighter<SaintSeiya>,
  { technique, weapon, extra = 0 }: Pick<Move, 'technique' | 'weapon' | 'extra'>,
  count: (amount: Amount) => number,
): number {
  if (technique?.damage !== undefined) return count(technique.damage);
  return (by.character.sheet.damage ?? 0) + count(weapon?.damage ?? 0) + extra;
}

/** Only the Seventh Sense can strike a god. */
export function returnsToSender(
  rules: Ruleset<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  target: Fighter<SaintSeiya>,
): boolean {
  return target.character.sheet.god === true && !hasSeventhSense(rules, by);
}

export function applySequel(referee: Referee<SaintSeiya>, sequel: Sequel): void {
  const target = fighterAt(referee.fight, sequel.target);
  if ('effect' in sequel) referee.secretly(sequel.effect.secret, () => addEffects(referee, target, [sequel.effect]));
  else referee.setStatus(target, { grappledBy: sequel.grappledBy });
}

/** An opponent who acts at the same rank has acted before anything can hinder it. */
function follow(referee: Referee<SaintSeiya>, sequel: Sequel): void {
  const { fight } = referee;
  if (actsAtOnce(fight, fighterAt(fight, sequel.target)))
    referee.setBoard({ sequels: [...fight.board.sequels, sequel] });
  else applySequel(referee, sequel);
}

function inflictEffect(
  referee: Referee<SaintSeiya>,
  technique: TechniqueSheet | undefined,
  victim: Fighter<SaintSeiya>,
): void {
  for (const effect of technique ? effectsOn(referee.rules, technique, 'target') : []) {
    follow(referee, { target: victim.id, effect: referee.isSecret ? { ...effect, secret: true } : effect });
  }
}

/** An attack reaches its target. */
export function land(referee: Referee<SaintSeiya>, attack: Move, target: Fighter<SaintSeiya>, margin: number): void {
  const by = fighterAt(referee.fight, attack.by);
  if (attack.means === 'grapple') {
    referee.tell('gets-hold', { by, target });
    follow(referee, { target: target.id, grappledBy: by.id });
    return;
  }
  if (attack.means === 'throw') referee.setStatus(target, { grappledBy: null });

  const victim = returnsToSender(referee.rules, by, target) ? by : target;
  const base = baseDamage(by, attack, (amount) => referee.amount(by, msg('Weapon damage'), amount));
  const variables = { base, margin, protection: protection(victim) };
  const damage = Math.max(0, referee.compute(by, msg('Damage'), 'damage', variables));
  referee.tell(victim === target ? 'hits' : 'returned', { by, target, details: { margin, damage }, rules: ['damage'] });
  referee.moveGauge(victim, 'life', -damage);
  inflictEffect(referee, attack.technique, victim);
}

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

/** A technique is paid only when its roll succeeds, and outside the cap. */
function payFor(referee: Referee<SaintSeiya>, { move, roll }: Attempt): void {
  if (!move.technique || !roll.success) return;
  const by = fighterAt(referee.fight, move.by);
  const cost = moveCost(referee.fight, move);
  referee.tell('pays', { by, details: { means: move.technique.name, cost }, rules: ['cost-rounding'] });
  referee.moveGauge(by, 'cosmos', -cost);
}

function clash(referee: Referee<SaintSeiya>, attack: Attempt, counter: Attempt): void {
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

function meetDefense(
  referee: Referee<SaintSeiya>,
  attack: Move,
  mine: number,
  target: Fighter<SaintSeiya>,
  defense?: Attempt,
): void {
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

/** Compares the attack's roll with each target's answer, one target at a time. */
export function concludeStrike(
  referee: Referee<SaintSeiya>,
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
