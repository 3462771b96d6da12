import type { Character } from '../../game';
import type { Ruleset } from '../../ruleset';
import { remembered as rememberedInAnyGame } from '../../sheet/remember';
import type { Scion } from './game';

type Reading<Value> = (rules: Ruleset<Scion>, character: Character<Scion>) => Value;

/** Typed for this game, so that a reading needs no annotation. */
export const remembered: <Value>(read: Reading<Value>) => Reading<Value> = rememberedInAnyGame;
