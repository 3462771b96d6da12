// In some games a fighter may pay for a roll that has just failed. The fight does not wait for that choice: the command
// is played to its end, and whoever keeps the fight's past plays it again if the fighter pays.
import { t } from '../../text/translate';
import type { Dice } from '../dice/dice';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { CharacterSource, Command, Offer } from './command';
import { commandNamed, decide, type Decision } from './decide';
import type { FightEvent, PlayedStep, RollEvent } from './events';
import type { Fight } from './fight';
import type { MissedRoll } from './fight-rules';
import { Replay } from './replay';

/** The last command, with the fight before it and the fight that it led to. */
export interface LastStep<G extends Game> extends PlayedStep<G> {
  readonly before: Fight<G>;
  readonly after: Fight<G>;
}

function rollsIn<G extends Game>(events: readonly FightEvent<G>[]): RollEvent[] {
  return events.filter((event) => event.type === 'roll');
}

function isOpenMiss(event: RollEvent): event is MissedRoll {
  return event.nearMiss !== undefined && event.nearMiss.spent === undefined;
}

export function isSecondChance<G extends Game>({ rules }: Fight<G>, command: Command): boolean {
  const game = rules.system.fight;
  return game.secondChance !== undefined && commandNamed(game, command.do) === game.commands[game.secondChance.command];
}

/** The offers that the last command's `events` leave open. The next command lets them lapse. */
export function secondChanceOffers<G extends Game>(fight: Fight<G>, events: readonly FightEvent<G>[]): Offer[] {
  return fight.rules.system.fight.secondChance?.offers(fight, rollsIn(events).filter(isOpenMiss)) ?? [];
}

/**
 * Plays the last command again with its own rolls, and the points that `command` spends on one of them. `dice` and
 * `command.outcome` are for the rolls that the success calls for. The result takes the place of the last command's.
 */
export function takeSecondChance<G extends Game>(
  last: LastStep<G> | undefined,
  command: Command,
  dice: Dice,
  source?: CharacterSource<G>,
): Decision<G> {
  const rolls = rollsIn(last?.events ?? []);
  const misses = rolls.filter(isOpenMiss);
  const rules = last?.after.rules.system.fight.secondChance;
  if (!last || !rules || misses.length === 0) {
    return { refusal: new Refusal(t('No roll of the last command failed by what its fighter may still spend.')) };
  }
  try {
    const { miss, points } = rules.choose(last.after, misses, command);
    const spent = { points, ...(command.secret === true && { secret: true as const }) };
    const paid = rolls.map((event) => (event === miss ? { ...miss, nearMiss: { ...miss.nearMiss, spent } } : event));
    const again = { ...last.command, outcome: command.outcome };
    return decide(last.before, again, dice, { source, replay: new Replay(paid, 'rolls') });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
