import { sameName } from '../../text/names';
import type { Term } from '../dice/check';
import { present, type Fighter } from '../fight/fight';
import type { Referee } from '../fight/referee';
import type { Game } from '../game';
import { LIMITS } from '../limits';
import { gaugeKey } from '../sheet/gauge-names';
import { missing } from '../sheet/state';
import { effectsOf } from './active';
import { effectName, type Effect, type EffectData } from './effect';

/** A secret effect never replaces one that the players know, since they would see that one go. */
function replaces(added: EffectData, held: Effect): boolean {
  return !added.stacks && !held.stacks && added.secret === held.secret && sameName(effectName(added), effectName(held));
}

/** Each replaces what the fighter was under by its name, unless one of the two stacks. Those given together all stay. */
export function addEffects<G extends Game>(
  referee: Referee<G>,
  target: Fighter<G>,
  given: readonly EffectData[],
): void {
  if (given.length === 0) return;
  const game = referee.rules.system.fight;
  const effects = given.map((effect): EffectData => (referee.isSecret ? { ...effect, secret: true } : effect));
  const late = !game.canStillAct(referee.fight, target);
  let id = Math.max(0, ...target.effects.map((held) => held.id));
  let kept = target.effects.filter((held) => !effects.some((added) => replaces(added, held)));
  for (const effect of effects) {
    const telling = { target, details: { effect: effect.name }, secret: effect.secret };
    if (kept.filter(({ secret }) => secret === effect.secret).length >= LIMITS.effects) {
      referee.tell('effect-limit', { ...telling, details: { ...telling.details, limit: LIMITS.effects } });
      continue;
    }
    const counts = effect.turns !== undefined || effect['each-turn'] !== undefined;
    const added: Effect = { ...effect, id: ++id, ...(late && counts && { late }) };
    kept = [...kept, added];
    referee.tell('effect-starts', telling);
    referee.change(target, { effects: kept });
    game.effectStarts?.(referee, target, added);
  }
}

export function endEffect<G extends Game>(referee: Referee<G>, target: Fighter<G>, effect: Effect): void {
  referee.tell('effect-ends', { target, details: { effect: effect.name }, secret: effect.secret });
  referee.change(target, { effects: target.effects.filter(({ id }) => id !== effect.id) });
}

export function changeEffect<G extends Game>(referee: Referee<G>, fighter: Fighter<G>, effect: Effect): void {
  referee.change(fighter, { effects: fighter.effects.map((held) => (held.id === effect.id ? effect : held)) });
}

/** Takes one roll off the effects behind `terms`. */
export function useUp<G extends Game>(referee: Referee<G>, by: Fighter<G>, terms: readonly Term[]): void {
  for (const effect of by.effects) {
    const { id, rolls } = effect;
    if (rolls === undefined || !terms.some((term) => term.effect === id)) continue;
    if (rolls <= 1) endEffect(referee, by, effect);
    else changeEffect(referee, by, { ...effect, rolls: rolls - 1 });
  }
}

/** Takes `turns` off the effects that last some. The turn in which one landed late is not among them. */
export function countDown<G extends Game>(referee: Referee<G>, fighter: Fighter<G>, turns: number): void {
  for (const held of fighter.effects) {
    if (held.turns === undefined && !held.late) continue;
    const { late, ...effect } = held;
    const left = effect.turns === undefined ? undefined : effect.turns - turns + (late ? 1 : 0);
    if (left !== undefined && left <= 0) endEffect(referee, fighter, held);
    else if (left !== undefined) changeEffect(referee, fighter, { ...effect, turns: left });
    else changeEffect(referee, fighter, effect);
  }
}

/** What comes with each of a fighter's turns: its effects move its gauges, unless it is out, and its armor mends. */
export function eachTurn<G extends Game>(referee: Referee<G>, fighter: Fighter<G>): void {
  for (const effect of fighter.out ? [] : effectsOf(referee.rules, fighter)) {
    const moves = effect['each-turn'];
    if (!moves || 'late' in effect) continue;
    referee.secretly(effect.secret, () => {
      referee.tell('effect-acts', { target: fighter, details: { effect: effect.name } });
      for (const [name, by] of Object.entries(moves)) {
        const key = gaugeKey(referee.rules.system, fighter, name);
        if (key !== undefined) referee.affect(fighter, key, by);
      }
    });
  }
  const { regenerates } = (fighter.armored && fighter.character.armor) || {};
  if (!regenerates || missing(fighter, 'armor') === 0) return;
  referee.secretly(false, () => {
    referee.tell('armor-mends', { target: fighter });
    referee.moveGauge(fighter, 'armor', regenerates);
  });
}

/** One turn ends, for everyone unless `fighters` says for whom. */
export function passTurn<G extends Game>(
  referee: Referee<G>,
  fighters: readonly Fighter<G>[] = present(referee.fight),
): void {
  for (const fighter of fighters) {
    eachTurn(referee, fighter);
    countDown(referee, fighter, 1);
  }
}
