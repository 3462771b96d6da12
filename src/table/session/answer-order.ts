import type { Dice } from '../../engine/dice/dice';
import type { Command } from '../../engine/fight/command';
import { fighterAt, isPending, type Fight, type FighterId } from '../../engine/fight/fight';
import { tacticalCommand, targetsByHand } from '../../engine/simulation/automatic';

/** One answer that the game master gave for all the targets of an attack. */
export class AnswerOrder {
  private readonly targets: readonly FighterId[];

  /** With no `answer`, each gives that of its tactic. */
  constructor(
    fight: Fight,
    private readonly answer: Command | undefined,
  ) {
    this.targets = targetsByHand(fight);
  }

  isDone(fight: Fight): boolean {
    return this.nextTarget(fight) === undefined;
  }

  /** `undefined` while the fight waits for someone else, such as an attacker who may roll again. */
  next(fight: Fight, dice: Dice): Command | undefined {
    const id = this.nextTarget(fight);
    if (id === undefined || (isPending(fight) && fight.rules.system.fight.waitingFor(fight)?.id !== id))
      return undefined;
    const target = fighterAt(fight, id);
    return this.answer ? { ...this.answer, by: target.name } : tacticalCommand(fight, target, dice);
  }

  private nextTarget(fight: Fight): FighterId | undefined {
    return fight.rules.system.fight.unanswered(fight).find((id) => this.targets.includes(id));
  }
}
