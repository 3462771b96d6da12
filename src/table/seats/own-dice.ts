import { ListedDice, listedThenRandom, MissingDice, type Dice } from '../../engine/dice/dice';
import type { Command } from '../../engine/fight/command';
import { isGameMasters } from '../../engine/fight/decide';
import type { Fight, FighterId } from '../../engine/fight/fight';
import { Refusal, unlessRefused } from '../../engine/refusal';
import type { Sides } from '../../text/faces';
import { t, type Label } from '../../text/translate';
import type { PlayContext } from '../journal/journal';
import { thrownFaces, type Faces } from '../journal/table-dice';
import type { Memory } from '../session/host';
import type { OpenFight } from '../session/open-fight';

const OWED = 'paravent.owedDice';

/** The faces that each player has given for one command. */
type Cups = ReadonlyMap<FighterId, Faces>;

/** A command that cannot be played until more real dice are thrown. */
export interface Owed {
  readonly fight: Fight;
  readonly command: Command;
  readonly cups: Cups;
  /** Whose player must throw. Without one, it is the game master who must. */
  readonly fighter?: FighterId;
  readonly count: number;
  readonly sides: Sides;
  readonly label?: Label;
}

interface Kept {
  readonly place: string;
  readonly command: Command;
  readonly cups: readonly [FighterId, Faces][];
}

function placeIn({ file, journal }: OpenFight): string {
  return JSON.stringify([file.path, journal.entries.length]);
}

/** A player's cup holds too few faces. */
class EmptyCup extends MissingDice {
  constructor(
    readonly fighter: FighterId,
    { count, sides }: MissingDice,
  ) {
    super(count, sides);
  }
}

function cupOf(fighter: FighterId, faces: Faces, random: Dice): Dice {
  const listed = new ListedDice(thrownFaces(faces));
  if (faces.includes('rest')) return listedThenRandom(listed, random);
  return {
    roll(count, sides) {
      try {
        return listed.roll(count, sides);
      } catch (error) {
        throw error instanceof MissingDice ? new EmptyCup(fighter, error) : error;
      }
    },
  };
}

/** Each player's faces serve for their own fighter's rolls, and no other. */
function withCups({ dice, source }: PlayContext, cups: Cups): PlayContext {
  const own = new Map([...cups].map(([id, faces]) => [id, cupOf(id, faces, dice)]));
  return {
    source,
    typedBy: [...cups].flatMap(([id, faces]) => (thrownFaces(faces).length > 0 ? id : [])),
    dice: {
      roll: (count, sides) => dice.roll(count, sides),
      of: ({ id = -1 }) => own.get(id) ?? dice,
      rollsFor: (thrower) => own.has(thrower.id ?? -1) || dice.rollsFor?.(thrower) === true,
    },
  };
}

/**
 * The real dice of players in a fight. A player's roll is often part of someone else's command, as an attack's is of the
 * answer to it. Whoever gave the command, it waits until that player has typed their faces.
 */
export class OwnDice {
  private owed?: Owed;

  constructor(
    private readonly memory: Memory,
    private readonly throwersIn: (open: OpenFight) => readonly FighterId[],
  ) {}

  /** Takes up the command that waited when Paravent last stopped, if the fight is still where it was. */
  restore(open: OpenFight): void {
    const kept = this.memory.get(OWED) as Kept | undefined;
    if (kept?.place !== placeIn(open)) return;
    unlessRefused(() => this.attempt(open, kept.command, new Map(kept.cups), true));
    void open.save();
  }

  /** To call when the fight has changed, so that an undo does not bring back a command that it dropped. */
  follow(open: OpenFight | undefined): void {
    if (this.owed && !(open && this.owedIn(open))) this.drop();
  }

  /** Any other change to the fight, such as an undo, drops the command that waited. */
  owedIn({ journal }: OpenFight): Owed | undefined {
    return this.owed?.fight === journal.fight ? this.owed : undefined;
  }

  /** Why no other move can be played just now, if none can. */
  obstacleIn(open: OpenFight): string | undefined {
    return this.owedIn(open) && t('A command still waits for real dice. Roll them, or drop it.');
  }

  /** Plays a command as `OpenFight.record` does, or keeps it until it has its dice. `player` is whose player gave it. */
  record(open: OpenFight, command: Command, player?: FighterId): void {
    const obstacle = this.obstacleIn(open);
    if (obstacle !== undefined && !isGameMasters(open.journal.fight, command)) throw new Refusal(obstacle);
    // A player who is asked for dice would know that something is afoot.
    const throwers = command.secret === true ? [] : this.throwersIn(open);
    const cups = new Map<FighterId, Faces>(throwers.map((id) => [id, []]));
    if (player !== undefined && !cups.has(player)) cups.set(player, ['rest']);
    this.attempt(open, command, cups, player !== undefined);
  }

  /** Throws a `Refusal` unless these are the dice that are awaited, after the `given` that came before. */
  assertAwaited(open: OpenFight, fighter: FighterId, faces: Faces, given: number): void {
    const owed = this.owedIn(open);
    if (owed?.fighter !== fighter || owed.cups.get(fighter)?.length !== given)
      throw new Refusal(t('These dice are no longer awaited.'));
    const thrown = new ListedDice(thrownFaces(faces));
    thrown.roll(Math.min(owed.count, thrown.unused.length), owed.sides);
    const surplus = thrown.surplus();
    if (surplus) throw surplus;
  }

  /** Takes the faces of the player who is awaited. A last `rest` leaves the others to Paravent. */
  async give(open: OpenFight, fighter: FighterId, faces: Faces): Promise<void> {
    const owed = this.owedIn(open);
    if (!owed) return;
    const cups = new Map(owed.cups).set(fighter, [...(owed.cups.get(fighter) ?? []), ...faces]);
    try {
      this.attempt(open, owed.command, cups, true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What a rule refuses is for the game master to see to.
      this.owed = { ...owed, cups, fighter: undefined };
    }
    await open.save();
  }

  /** The game master has Paravent roll for the player who is awaited. `faces` are those of their own real dice. */
  rollForThem(open: OpenFight, faces: Faces = ['rest']): void {
    const owed = this.owedIn(open);
    if (!owed) throw new Refusal(t('These dice are no longer awaited.'));
    const { command, fighter } = owed;
    const cups = new Map(owed.cups);
    if (fighter !== undefined) cups.set(fighter, [...(cups.get(fighter) ?? []), 'rest']);
    const earlier = command.dice as Faces | undefined;
    const isOpenEnded = earlier !== undefined && !earlier.includes('rest');
    this.attempt(open, isOpenEnded ? { ...command, dice: [...earlier, ...faces] } : command, cups);
    void open.save();
  }

  drop(): void {
    this.owed = undefined;
    this.memory.update(OWED, undefined);
  }

  /** A command that `isPlayers` also waits for the game master's real dice, since they are not there to be asked. */
  private attempt(open: OpenFight, command: Command, cups: Cups, isPlayers = false): void {
    const { fight } = open.journal;
    try {
      open.record(command, (context) => withCups(context, cups));
    } catch (error) {
      if (!(error instanceof (isPlayers ? MissingDice : EmptyCup))) throw error;
      const { count, sides, label } = error;
      const fighter = error instanceof EmptyCup ? error.fighter : undefined;
      this.owed = { fight, command, cups, fighter, count, sides, label };
      this.memory.update(OWED, { place: placeIn(open), command, cups: [...cups] } satisfies Kept);
    }
  }
}
