import { baseName, compareText } from '../../campaign/paths';
import { outcomeOf } from '../../engine/fight/fight';
import { FIGHT_SUFFIX, isFightFile, readFight } from '../saving/fight-file';
import type { SaveLocation } from '../saving/save-location';
import { messageOf } from '../saving/save-queue';
import type { FightListing } from '../view/lobby';
import type { Storage } from './storage';

async function listingOf(location: SaveLocation, root: string, uri: string): Promise<FightListing> {
  try {
    const { journal, started } = readFight((await location.read(uri)) ?? new Uint8Array());
    const { fight, opening } = journal;
    const over = outcomeOf(fight) !== undefined;
    const { system } = fight.rules;
    const game = { title: system.title, turnHeading: system.fight.clock.heading };
    return { uri, root, title: opening.title, system: system.id, game, started, turn: fight.turn, over };
  } catch (error) {
    const title = baseName(uri).slice(0, -FIGHT_SUFFIX.length);
    return { uri, root, title, system: '', started: '', turn: 0, over: false, problem: messageOf(error) };
  }
}

/** The saved fights. A file is read again only when it has changed. */
export class FightList {
  private known = new Map<string, { readonly stamp: string | undefined; readonly listing: FightListing }>();

  constructor(private readonly storage: Storage) {}

  /** Newest first. */
  async of(roots: readonly string[]): Promise<FightListing[]> {
    const found: typeof this.known = new Map();
    for (const root of roots) {
      const location = this.storage.location(root);
      for (const folder of this.storage.foldersOf(root)) {
        const names = await location.list(folder).catch(() => []);
        for (const uri of names.filter(isFightFile).map((name) => `${folder}/${name}`)) {
          const [stamp, known] = [await location.stamp(uri), this.known.get(uri)];
          const unchanged = stamp !== undefined && known?.stamp === stamp;
          found.set(uri, unchanged ? known : { stamp, listing: await listingOf(location, root, uri) });
        }
      }
    }
    this.known = found;
    return [...found.values()]
      .map(({ listing }) => listing)
      .sort((one, other) => compareText(other.started, one.started));
  }
}
