import { isPlayers, type Fighter } from '../../engine/fight/fight';
import type { Character } from '../../engine/game';
import { sameName } from '../../text/names';
import type { Fights } from './fights';
import type { Memory } from './host';
import type { OpenFight } from './open-fight';

const SECRET = 'paravent.secret';
const PLAYERS_SIDES = 'paravent.playersSides';

/** A side's name, with the characters who were on it when it was chosen. Released versions kept the name alone. */
type ChosenSide = string | { readonly side: string; readonly characters: readonly string[] };

/** What the game master has said about secrets: the Secret switch, and whose side is the players'. */
export class Secrecy {
  constructor(
    private readonly memory: Memory,
    private readonly fights: Fights,
    private readonly changed: () => void,
  ) {}

  /** While it is on, all that the game master rolls or plays is kept from the players, from whichever client it comes. */
  get isOn(): boolean {
    return this.memory.get(SECRET) === true;
  }

  turn(on: boolean): void {
    this.memory.update(SECRET, on);
    this.changed();
  }

  /** Whether what a character does outside the fight is secret now. It is when it is on the table only in hiding. */
  covers(root: string, character: Character | undefined): boolean {
    return this.isOn || (character !== undefined && this.isInHiding(root, character));
  }

  isInHiding(root: string, character: Character): boolean {
    const fight = this.fights.current;
    if (fight?.root !== root) return false;
    const { source, journal } = fight;
    const own = journal.fight.fighters.filter(
      (fighter) => (source?.current(fighter.character) ?? fighter.character).sheet.name === character.sheet.name,
    );
    return own.length > 0 && own.every(({ hidden, arrival }) => (arrival ? arrival.hidden : hidden));
  }

  /**
   * The side that the game master chose or, until then, that of the player characters. A choice holds for the campaign's
   * later fights, as long as one of the same characters is on that side: a name alone may have gone to the villains.
   */
  playersSide({ root, journal }: OpenFight): string | undefined {
    const chosen = this.chosenSides[root];
    const isOnIt = ({ side, character }: Fighter): boolean =>
      typeof chosen === 'object'
        ? sameName(side, chosen.side) && chosen.characters.includes(character.sheet.name)
        : side === chosen;
    if ((typeof chosen === 'object' ? chosen.side : chosen) === '') return undefined;
    const { fighters } = journal.fight;
    // With players on two sides, either would be shown the other's gauges.
    const [side, other] = new Set(fighters.filter(isPlayers).map((fighter) => fighter.side));
    return fighters.find(isOnIt)?.side ?? (other === undefined ? side : undefined);
  }

  /** An empty name is nobody's side. */
  choosePlayersSide({ root, journal }: OpenFight, side: string): void {
    const members = journal.fight.fighters.filter((fighter) => fighter.side === side);
    const characters = [...new Set(members.map(({ character }) => character.sheet.name))];
    this.memory.update(PLAYERS_SIDES, { ...this.chosenSides, [root]: { side, characters } });
    this.changed();
  }

  followRenaming(from: string, to: string): void {
    const { [from]: chosen, ...others } = this.chosenSides;
    if (chosen === undefined) return;
    this.memory.update(PLAYERS_SIDES, { ...others, [to]: chosen });
    this.changed();
  }

  private get chosenSides(): Readonly<Record<string, ChosenSide>> {
    return (this.memory.get(PLAYERS_SIDES) ?? {}) as Record<string, ChosenSide>;
  }
}
