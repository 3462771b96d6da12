import { msg, translate, type Message } from '../../text/translate';
import type { Fighter } from '../fight/fight';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { CharacterState } from '../sheet/state';
import { effectsOf } from './active';
import type { ActiveEffect, Deed } from './effect';

const REFUSALS: Readonly<Record<Deed, Message>> = {
  act: msg('{effect} keeps {name} from acting.'),
  attack: msg('{effect} keeps {name} from attacking.'),
  defend: msg('{effect} keeps {name} from defending.'),
  technique: msg('{effect} keeps {name} from using a technique.'),
  move: msg('{effect} keeps {name} from moving.'),
};

/** An attack and a move are actions. A technique may be a defense, so its command says which it is. */
function stops({ prevents }: ActiveEffect, deed: Deed): boolean {
  if (!prevents) return false;
  return prevents.includes(deed) || ((deed === 'attack' || deed === 'move') && prevents.includes('act'));
}

/** The effect that prevents a deed. One that the players know comes first, so that the log can name it. */
export function preventer<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  deed: Deed,
): ActiveEffect | undefined {
  let found: ActiveEffect | undefined;
  for (const effect of effectsOf(rules, state)) if ((!found || found.secret) && stops(effect, deed)) found = effect;
  return found;
}

/** Why a fighter cannot do one of these. */
export function prevention<G extends Game>(
  rules: Ruleset<G>,
  fighter: Fighter<G>,
  ...deeds: readonly Deed[]
): string | undefined {
  for (const deed of deeds) {
    const effect = preventer(rules, fighter, deed);
    if (effect) return translate(REFUSALS[deed], { effect: translate(effect.name), name: fighter.name });
  }
  return undefined;
}
