import type { GameSystem } from '../engine/system';
import { SYSTEMS } from '../engine/systems';
import { nearest, sameName } from '../text/names';
import { schemaFor, withGames, type Schema, type SchemaKind } from './schema';

/** What a game file gives. It has no `system` while it has an error. */
export interface DefinedGame {
  readonly id: string;
  readonly system?: GameSystem;
}

/** The games that one campaign can play: those that need no file, then those of its game files. It never changes. */
export class Games {
  readonly all: readonly GameSystem[];
  /** With those whose file has an error. A sheet may name one of these, and is checked once that file is mended. */
  readonly ids: readonly string[];
  private readonly schemas = new Map<string, Schema>();

  /** No two have one id. */
  constructor(private readonly defined: readonly DefinedGame[] = []) {
    this.all = [...SYSTEMS, ...defined.flatMap(({ system }) => system ?? [])];
    this.ids = [...SYSTEMS, ...defined].map(({ id }) => id);
  }

  withId(id: string | undefined): GameSystem | undefined {
    return this.all.find((system) => system.id === id);
  }

  /** The id that `text` spells, whatever its case, accents and hyphens. */
  idNamed(text: string): string | undefined {
    return this.ids.find((id) => id === text) ?? this.ids.find((id) => sameName(id, text));
  }

  /** The same through a slip. */
  idMeantBy(text: string): string | undefined {
    return this.idNamed(text) ?? nearest(text, this.ids);
  }

  isBroken(id: unknown): boolean {
    return this.defined.some((game) => game.id === id && !game.system);
  }

  /** As `schemaFor`, with these games as the choices of `system` and the keys of `house-rules`. */
  schemaFor(kind: SchemaKind, id?: string): Schema {
    const key = `${kind} ${id ?? ''}`;
    let schema = this.schemas.get(key);
    if (!schema) this.schemas.set(key, (schema = withGames(schemaFor(kind, this.withId(id)), this.ids, this.all)));
    return schema;
  }

  /** These same games if `defined` says nothing new, so that no sheet is read again for a comment. */
  redefined(defined: readonly DefinedGame[]): Games {
    const meaning = (games: readonly DefinedGame[]): string =>
      JSON.stringify(games.map(({ id, system }) => [id, system?.data?.definition]));
    return meaning(defined) === meaning(this.defined) ? this : new Games(defined);
  }
}

/** Those of a campaign that has no game file. */
export const USUAL_GAMES = new Games();
