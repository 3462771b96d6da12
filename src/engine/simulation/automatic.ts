// The simulator's tactics at a real table, where only some fighters are left to them.
import { t, translate } from '../../text/translate';
import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import { activeFighters, fighterAt, outcomeOf, type Fight, type Fighter, type FighterId } from '../fight/fight';
import { written } from '../fight/typed-command';
import { defaultTactic, pickAtRandom, tacticOf } from './tactics';

/** So many commands for each fighter within one unit of time mean that time will never move on. */
export const STALLED = 200;

/** What the tactic of a fighter or, with none, of the table would do. Only the random tactic uses `dice`. */
export function tacticalCommand(fight: Fight, fighter: Fighter | undefined, dice: Dice): Command {
  const { system } = fight.rules;
  const tactic = tacticOf(system, fighter?.tactic ?? null);
  const isAccepted = (command: Command): boolean => !decide(fight, command, dice).refusal;
  const random = tactic ? undefined : pickAtRandom(fight, fighter, dice, isAccepted);
  return random ?? written(fight, (tactic ?? defaultTactic(system)).choose(fight, fighter));
}

/** What a fighter's tactic would do though the fight does not wait for it. */
export function interjectionOf(fight: Fight, fighter: Fighter): Command | undefined {
  const tactic = fighter.removed ? undefined : tacticOf(fight.rules.system, fighter.tactic);
  const command = tactic?.interject?.(fight, fighter);
  return command && written(fight, command);
}

/** Whether the fight waits for this fighter because of an action of someone else's. */
function isAnswering(fight: Fight, { id }: Fighter): boolean {
  const game = fight.rules.system.fight;
  const actor = game.actorOf(fight);
  return actor === undefined ? game.unanswered(fight).includes(id) : actor !== id;
}

/** The targets of an attack whom the game master would have to answer for, one by one. */
export function targetsByHand(fight: Fight): FighterId[] {
  return [...new Set(fight.rules.system.fight.unanswered(fight))].filter((id) => !fighterAt(fight, id).auto);
}

/** The next command, if it is an automatic fighter's, or the table's and nobody else has a say in it. */
export function automaticCommand(fight: Fight, dice: Dice): Command | undefined {
  const game = fight.rules.system.fight;
  const automatic = fight.fighters.filter(({ auto }) => auto);
  for (const fighter of automatic) {
    const command = fighter.out && fighter.auto !== 'plays' ? undefined : interjectionOf(fight, fighter);
    if (command) return command;
  }
  if (automatic.length === 0 || outcomeOf(fight)) return undefined;
  const awaited = game.waitingFor(fight);
  const isDue = awaited
    ? awaited.auto === 'plays' || (awaited.auto === 'answers' && isAnswering(fight, awaited))
    : (game.concerned?.(fight) ?? activeFighters(fight)).every(({ auto }) => auto === 'plays');
  return isDue ? tacticalCommand(fight, awaited, dice) : undefined;
}

/** What an automatic fighter does before `next`, which someone chose by hand. */
export function commandBefore(fight: Fight, next: Command): Command | undefined {
  for (const fighter of fight.fighters) {
    const tactic = fighter.auto === 'plays' ? tacticOf(fight.rules.system, fighter.tactic) : undefined;
    const command = tactic?.anticipate?.(fight, fighter, next);
    if (command) return written(fight, command);
  }
  return undefined;
}

/** Watches a run of automatic moves, which nothing else would stop if neither side can win. */
export class AutomaticRun {
  private turn: number;
  private movesInTurn = 0;

  /** `since` is the turn of the last decision that someone made by hand. */
  constructor(private readonly since: number) {
    this.turn = since;
  }

  /** To call before each move. Says why the run must stop, once it must. */
  halt({ turn, fighters, rules }: Fight): string | undefined {
    const { limit, unit } = rules.system.fight.clock;
    this.movesInTurn = turn === this.turn ? this.movesInTurn + 1 : 0;
    this.turn = turn;
    if (this.movesInTurn > STALLED * fighters.length) return t('Automatic play has stopped: time does not move on.');
    if (turn - Math.max(1, this.since) < limit) return undefined;
    return t('Automatic play has stopped at the turn limit, with no winner. {unit}: {limit}.', {
      unit: translate(unit),
      limit,
    });
  }
}
