import { countsOwnDice, type Roll } from '../../../dice/roll';
import { concludeEscape } from '../../../effects/hold';
import { addEffects } from '../../../effects/lifetime';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { gauge, missing } from '../../../sheet/state';
import { effectsOn, inflict, support } from '../../../techniques/outcome';
import type { Answer, Attempt, Blow, Scion, Stunt } from '../game';
import { attackRequest, meansOf } from '../sheet/arms';
import { powerNamed } from '../sheet/powers';
import { LEGEND_POINTS, WILLPOWER } from '../sheet/stats';
import { wound } from './wounds';

function reward(referee: Referee<Scion>, by: Fighter<Scion>, stunt: Stunt | null): void {
  if (!stunt) return;
  const [key, gauge, earned] =
    stunt.reward === 'legend' ? ['legend-points', LEGEND_POINTS, stunt.dice] : ['willpower', WILLPOWER, 1];
  const points = Math.min(earned, missing(by, key));
  referee.tell(points > 0 ? 'rewarded' : 'reward-lost', { by, details: { gauge, points } });
  referee.moveGauge(by, key, points);
}

/** A hit brings the effects of its powers, even when all its damage is soaked. */
function afflict(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  { powers = [], landed = [] }: Blow,
): void {
  for (const name of powers) {
    const power = powerNamed(by, name);
    if (!power) continue;
    if (landed.includes(power.name)) addEffects(referee, target, effectsOn(referee.rules, power, 'target'));
    else inflict(referee, by, power, [target]);
  }
}

/** The damage and the effects of a defense fall on the attacker that it stops. */
function strikeBack(referee: Referee<Scion>, by: Fighter<Scion>, attacker: Fighter<Scion>, answer: Answer): void {
  const power = powerNamed(by, answer.power);
  if (!power) return;
  if (power.damage !== undefined) {
    referee.tell('strikes-back', { by, target: attacker, details: { power: power.name } });
    wound(referee, by, attacker, meansOf(power), { successes: 0, dv: 0, soak: 0 });
  }
  inflict(referee, by, power, [attacker]);
}

function concludeBlow(referee: Referee<Scion>, by: Fighter<Scion>, roll: Roll, answer: Answer): void {
  const [blow, ...rest] = referee.fight.board.blows;
  if (!blow) return;
  const target = fighterAt(referee.fight, blow.target);
  if (roll.success) {
    const landed = blow.powers && [...new Set([...(blow.landed ?? []), ...blow.powers])];
    // One stunt earns one reward, however many of its attacks land.
    referee.setBoard({ blows: rest.map((next) => ({ ...next, stunt: null, ...(landed && { landed }) })) });
    wound(referee, by, target, blow.means, { successes: roll.total, dv: answer.dv, soak: answer.soak });
    afflict(referee, by, target, blow);
  } else {
    referee.setBoard({ blows: rest });
    referee.tell(roll.botch ? 'botches' : 'misses', { by, target });
    reward(referee, target, answer.stunt);
    strikeBack(referee, target, by, answer);
  }
}

/** Applies the result of an action's final roll: the stunt's reward, then what the action was for. */
export function conclude(referee: Referee<Scion>, { by: id, roll, stunt, answer, aid, escapes }: Attempt): void {
  const { fight } = referee;
  const by = fighterAt(fight, id);
  if (roll.success) reward(referee, by, stunt);
  if (answer) concludeBlow(referee, by, roll, answer);
  if (escapes) concludeEscape(referee, by, roll.success === true);
  if (!roll.success) return;
  const power = powerNamed(by, aid?.power);
  const helped = (aid?.targets ?? []).map((target) => fighterAt(fight, target)).filter(({ removed }) => !removed);
  if (power) support(referee, by, power, helped);
}

/** A failure waits for its author's choice, as long as a Legend point could undo it. */
export function follow(referee: Referee<Scion>, attempt: Attempt): void {
  const { fight } = referee;
  const { roll } = attempt;
  const rerollable =
    roll.success === false && roll.reading === 'successes' && !countsOwnDice(roll) && !fight.board.rerolled;
  const by = fighterAt(fight, attempt.by);
  if (rerollable && !by.out && gauge(by, 'legend-points') > 0) referee.setBoard({ failed: attempt });
  else conclude(referee, attempt);
}

/** The last of an attack's three steps: the attacker rolls, and hits with more successes than the DV. */
export function strike(referee: Referee<Scion>, answer: Answer): void {
  const { fight, rules } = referee;
  const [blow] = fight.board.blows;
  if (!blow) return;
  const by = fighterAt(fight, blow.by);
  const label = blow.means.name;
  const roll = referee.roll(by, label, attackRequest(rules, by, blow.means, blow.terms, answer.dv + 1));
  follow(referee, { by: by.id, label, roll, stunt: blow.stunt, answer });
}
