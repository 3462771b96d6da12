import type { Faces } from '../journal/table-dice';
import { askedOf, type PartyRoll } from '../party/rolls';
import { makeRolls, type AskedRoll } from '../rolls/prepared-roll';
import { diceOf } from '../session/dice';
import type { Session } from '../session/session';
import { asPlayers } from './refusals';
import { subjectOfSeat } from './seat';
import { inEachLanguage, type CalledRoll, type Waiter } from './waiting';

type Boosts = Readonly<Record<string, number>> | undefined;

/** The rolls that the game master calls for, and that each player makes from their own page. */
export class Calls {
  constructor(private readonly session: Session) {}

  /** Each call has the id that its roll will have in the log. With Secret on, the players are not told their results. */
  ask(root: string, asked: readonly AskedRoll[], roll: PartyRoll): Waiter<CalledRoll>[] {
    const { secrecy, waiting } = this.session;
    return asked.flatMap(({ by, label = roll.expression }) => {
      if (!by) return [];
      const { name: character, system } = by.character.sheet;
      const call = { kind: 'roll', roll, isBlind: secrecy.isOn } as const;
      return waiting.add(
        { root, system, character },
        inEachLanguage(() => label),
        call,
      );
    });
  }

  /** The player's own answer. They do not throw the dice of a roll whose result they must not know. */
  answer(call: Waiter<CalledRoll>, boosts: Boosts, typed: Faces | undefined): Promise<void> {
    const { host, rolls } = this.session;
    const by = subjectOfSeat(host.library, call.seat);
    const faces = call.isBlind ? undefined : typed;
    return asPlayers(this.session, [by], () => {
      const asked = askedOf(by, call.roll);
      const made = makeRolls([{ ...asked, roll: { ...asked.roll, boosts } }], faces, host.dice());
      this.close(call, call.isBlind ? 'blind' : undefined);
      if (call.isBlind) rolls.log(call.seat.root, made, true, { id: call.id });
      else rolls.logPlayers(by, made, faces, call.id);
    });
  }

  /** The game master rolls in the player's place. */
  rollFor(call: Waiter<CalledRoll>, faces: Faces | undefined): void {
    const { host, rolls, secrecy } = this.session;
    const { root } = call.seat;
    const by = subjectOfSeat(host.library, call.seat);
    const made = makeRolls([askedOf(by, call.roll)], faces, diceOf(host));
    rolls.log(root, made, call.isBlind || secrecy.covers(root, by.character), { id: call.id });
    this.close(call);
  }

  /** The party's page shows the results side by side. */
  private close(call: Waiter<CalledRoll>, outcome?: 'blind'): void {
    this.session.waiting.remove(call, outcome);
    this.session.redraw('sheets');
  }
}
