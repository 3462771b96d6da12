// Paralysis, the effects that prevent something and those that hold: what each keeps a fighter from doing.
import { t, translate } from '../../../../text/translate';
import { effectsOf } from '../../../effects/active';
import type { ActiveEffect } from '../../../effects/effect';
import { holdOn, whileHeld } from '../../../effects/hold';
import { preventer, prevention } from '../../../effects/prevention';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import type { Forum } from '../game';

/** Sheets and saved fights know paralysis by its name alone, with no `prevents`. An open one is told before a secret one. */
function paralysisOf(rules: Ruleset<Forum>, fighter: Fighter<Forum>): ActiveEffect | undefined {
  if (fighter.effects.length === 0) return undefined;
  const all = effectsOf(rules, fighter).filter(({ kind, id }) => kind === 'paralysis' && id !== undefined);
  return all.find(({ secret }) => !secret) ?? all[0];
}

/** Why a fighter can only let its turn go. */
export function inaction(rules: Ruleset<Forum>, fighter: Fighter<Forum>): string | undefined {
  if (paralysisOf(rules, fighter)) return t('{name} is paralyzed and can only pass.', { name: fighter.name });
  return prevention(rules, fighter, 'act');
}

export function tellSkippedTurn(referee: Referee<Forum>, by: Fighter<Forum>): void {
  const [paralysis, other] = [paralysisOf(referee.rules, by), preventer(referee.rules, by, 'act')];
  if (other && (!paralysis || paralysis.secret))
    referee.tell('prevented', { by, details: { effect: other.name }, secret: other.secret });
  else referee.tell('skips-turn', { by, secret: paralysis?.secret });
}

/** Why a fighter can take no action but to break free, if that. */
export function actionRefusal(rules: Ruleset<Forum>, fighter: Fighter<Forum>): string | undefined {
  return inaction(rules, fighter) ?? (rules.get('held') === 'rooted' ? undefined : whileHeld(rules, fighter));
}

export interface Helplessness {
  readonly effect: ActiveEffect;
  /** The house rule by which that effect forbids a reaction. */
  readonly rules?: readonly HouseRule<Forum>[];
}

/** What leaves a fighter with no reaction but to take the blow. */
export function helplessness(rules: Ruleset<Forum>, fighter: Fighter<Forum>): Helplessness | undefined {
  const effect = preventer(rules, fighter, 'defend');
  if (effect) return { effect };
  const paralysis = rules.get('paralyzed-reaction') === 'none' ? paralysisOf(rules, fighter) : undefined;
  if (paralysis) return { effect: paralysis, rules: ['paralyzed-reaction'] };
  const hold = rules.get('held') === 'escape-only' ? holdOn(rules, fighter) : undefined;
  return hold && { effect: hold, rules: ['held'] };
}

export function reactionRefusal(rules: Ruleset<Forum>, fighter: Fighter<Forum>): string | undefined {
  const { effect } = helplessness(rules, fighter) ?? {};
  return effect && t('{effect} keeps {name} from defending.', { effect: translate(effect.name), name: fighter.name });
}
