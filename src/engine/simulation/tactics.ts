import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide, offers, type Decision } from '../fight/decide';
import type { Field } from '../fight/fields';
import type { Fight, Fighter } from '../fight/fight';
import type { Tactic } from '../fight/fight-rules';
import { anyOf, randomCommand } from '../fight/random-command';
import { tacticNamed } from '../fight/tactic-names';
import type { Game } from '../game';
import type { GameSystem } from '../system';

/** How often a random command may be refused before the default tactic takes its place. */
const RANDOM_TRIES = 8;

export interface ChosenCommand {
  readonly command: Command;
  readonly decision: Decision;
}

/** Gives the next command of a fighter or, with none, of the table, and plays it. */
export type Player = (fight: Fight, fighter: Fighter | undefined, dice: Dice) => ChosenCommand;

function following(tactic: Tactic<Game>): Player {
  return (fight, fighter, dice) => {
    const command = tactic.choose(fight, fighter);
    return { command, decision: decide(fight, command, dice) };
  };
}

/** The fields that are a player's to fill in. Nobody aims at an ally unless the command is meant for one. */
function playersFields(fields: readonly Field[], allies: ReadonlySet<unknown>): Field[] {
  return fields.flatMap((field) => {
    if (field.advanced) return [];
    if (!('options' in field) || [field.value].flat().some((value) => allies.has(value))) return field;
    return { ...field, options: field.options.filter(({ value }) => !allies.has(value)) };
  });
}

function atRandom(fallback: Player): Player {
  return (fight, fighter, dice) => {
    const allies = new Set(fight.fighters.filter(({ side }) => side === fighter?.side).map(({ name }) => name));
    const open = offers(fight, { tiers: ['main'], fighter: fighter?.id }).filter(
      (offer) => offer.fighter === fighter?.id && offer.refusal === undefined,
    );
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      const offer = anyOf(open, dice);
      if (!offer) break;
      const command = randomCommand(offer, dice, playersFields(offer.fields, allies));
      const decision = decide(fight, command, dice);
      if (!decision.refusal) return { command, decision };
    }
    return fallback(fight, fighter, dice);
  };
}

export function playerOf(system: GameSystem, name: string | null): Player {
  const tactic = system.fight.tactics[tacticNamed(system, name)];
  return tactic ? following(tactic) : atRandom(playerOf(system, null));
}
