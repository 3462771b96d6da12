import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { offers } from '../fight/decide';
import type { Field } from '../fight/fields';
import type { Fight, Fighter } from '../fight/fight';
import type { Tactic } from '../fight/fight-rules';
import { anyOf, randomCommand } from '../fight/random-command';
import { tacticNamed } from '../fight/tactic-names';
import type { Game } from '../game';
import type { GameSystem } from '../system';

/** How often a random command may be refused before the default tactic takes its place. */
const RANDOM_TRIES = 8;

/** The game's tactic of that name. `undefined` for the random tactic, which is no game's own. */
export function tacticOf(system: GameSystem, name: string | null): Tactic<Game> | undefined {
  return system.fight.tactics[tacticNamed(system, name)];
}

export function defaultTactic(system: GameSystem): Tactic<Game> {
  const tactic = tacticOf(system, null);
  if (!tactic) throw new Error(`The game "${system.id}" has no tactic.`);
  return tactic;
}

/** The fields that are a player's to fill in. Nobody aims at an ally unless the command is meant for one. */
function playersFields(fields: readonly Field[], allies: ReadonlySet<unknown>): Field[] {
  return fields.flatMap((field) => {
    if (field.advanced) return [];
    if (!('options' in field) || [field.value].flat().some((value) => allies.has(value))) return field;
    return { ...field, options: field.options.filter(({ value }) => !allies.has(value)) };
  });
}

/** The random tactic: the first of a few random commands that is accepted, if one is. */
export function pickAtRandom(
  fight: Fight,
  fighter: Fighter | undefined,
  dice: Dice,
  isAccepted: (command: Command) => boolean,
): Command | undefined {
  const allies = new Set(fight.fighters.filter(({ side }) => side === fighter?.side).map(({ name }) => name));
  const open = offers(fight, { tiers: ['main'], fighter: fighter?.id }).filter(
    (offer) => offer.fighter === fighter?.id && offer.refusal === undefined,
  );
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const offer = anyOf(open, dice);
    if (!offer) break;
    const command = randomCommand(offer, dice, playersFields(offer.fields, allies));
    if (isAccepted(command)) return command;
  }
  return undefined;
}
