import { keyIn } from '../../campaign/keys';
import { lineAround } from '../../campaign/ranges';
import { branchOf, childSchema, type Schema, type SchemaKind } from '../../campaign/schema';
import type { Campaign } from '../../campaign/campaign';
import type { SourceFile } from '../../campaign/source-file';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { BLANK_GAME } from '../../engine/systems';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { followsValue, hasBody, hasRoom, runsOn } from './room';
import { piecesAround, samePath, type Piece } from './pieces';

/** A piece whose path has the schema's own keys. `schema` is that of the value, or of the map that holds the key. */
interface Placed extends Piece {
  readonly schema?: Schema;
}

/** Where the cursor is in a sheet that need not parse, and what else the sheet says. */
export interface Cursor {
  readonly campaign: Campaign;
  readonly file: SourceFile;
  readonly rules?: Ruleset;
  /** The schema of the whole sheet. */
  readonly root: Schema;
  readonly piece: Placed;
  /** The piece's text up to the cursor. */
  readonly typed: string;
  readonly others: readonly Placed[];
  /** It touches the colon of its key, so a space has to come first. */
  readonly cramped: boolean;
  /** The lines below it already hold a key's value. */
  readonly hasBody: boolean;
}

/** Stands for the cursor while the text is read, so that an empty place holds a piece too. */
const MARK = '\uE000';

/** The text of the single value at `path`. */
export function valueAt(pieces: readonly Piece[], path: Path): string | undefined {
  return pieces.find((piece) => piece.role !== 'key' && samePath(piece.path, path))?.text;
}

export function keysAt(pieces: readonly Piece[], path: Path): string[] {
  return pieces.filter((piece) => piece.role === 'key' && samePath(piece.path, path)).map(({ text }) => text);
}

function place(piece: Piece, root: Schema): Placed {
  const path: (string | number)[] = [];
  let schema: Schema | undefined = root;
  const descend = (step: string | number): void => {
    path.push(step);
    schema = childSchema(schema, step);
  };
  for (const step of piece.path) {
    // A single value may stand for a list of one item.
    if (typeof step === 'string' && !branchOf(schema, 'map') && branchOf(schema, 'list')) descend(0);
    const map = branchOf(schema, 'map');
    descend((map && typeof step === 'string' ? keyIn(map, step) : undefined) ?? step);
  }
  const { role, text, start, end, quote, flow, colon } = piece;
  return { role, text, start, end, quote, flow, colon, path, schema };
}

/** A file may be a list of sheets: only the one at the cursor is kept. */
function ownSheet(pieces: readonly Piece[], { path: [index] }: Piece): readonly Piece[] {
  if (typeof index !== 'number') return pieces;
  return pieces.filter(({ path }) => path[0] === index).map((piece) => ({ ...piece, path: piece.path.slice(1) }));
}

interface Spot {
  readonly here: Piece;
  readonly others: readonly Piece[];
  readonly cramped: boolean;
}

/** The cursor stands in no key or value: at an empty place, or in the spaces after one. */
function spotAtGap(text: string, offset: number): Spot | undefined {
  if (text.startsWith('---', lineAround(text, offset).start)) return undefined;
  const cramped = text[offset - 1] === ':' && /^[\s,}\]]?$/.test(text.charAt(offset));
  const mark = cramped ? ` ${MARK}` : MARK;
  const pieces = piecesAround(text.slice(0, offset) + mark + text.slice(offset), offset);
  // A piece that goes on after the mark has swallowed something else, such as a dash, a quote or a bracket.
  const marked = pieces.find(({ start, end }) => start < end && end === offset + mark.length);
  if (!marked) return undefined;
  const here = { ...marked, text: marked.text.slice(0, -1), start: Math.min(marked.start, offset), end: offset };
  const others = pieces.filter((piece) => piece !== marked);
  return here.text !== '' || hasRoom(text, here, others) ? { here, others, cramped } : undefined;
}

function spotAt(text: string, offset: number): Spot | undefined {
  const pieces = piecesAround(text, offset);
  const here = pieces.find(({ start, end }) => start <= offset && offset <= end);
  return here ? { here, others: pieces.filter((piece) => piece !== here), cramped: false } : spotAtGap(text, offset);
}

/** What the rest of the line or the neighbors tell of a word that has no colon of its own. */
function settled({ here, others }: Spot, text: string, offset: number): Piece {
  if (here.role === 'value' || here.colon) return here;
  // `Vigueur:5` lacks its space, and must keep its value.
  const colon = here.quote ? -1 : text.slice(offset, here.end).indexOf(':');
  if (colon >= 0) return { ...here, role: 'key', end: offset + colon, colon: true };
  const amongKeys = others.some(({ role, path }) => role === 'key' && samePath(path, here.path));
  return amongKeys ? { ...here, role: 'key' } : here;
}

export function cursorAt({ campaign, file }: CampaignFile, kind: SchemaKind, offset: number): Cursor | undefined {
  const { text } = file;
  const spot = spotAt(text, offset);
  if (!spot || followsValue(spot.here, spot.others) || runsOn(spot.here, spot.others)) return undefined;
  const [here = spot.here, ...others] = ownSheet([settled(spot, text, offset), ...spot.others], spot.here);
  const written = others.find(({ role, path }) => role !== 'key' && normalizeName(path.join()) === 'system')?.text;
  const { games } = campaign;
  const named = kind === 'game' ? file.game?.id : (games.idNamed(written ?? '') ?? campaign.settings.system);
  // A game file that is being typed has an error most of the time.
  const system = games.withId(named)?.id ?? (kind === 'game' ? BLANK_GAME.id : undefined);
  const root = games.schemaFor(kind, system);
  return {
    campaign,
    file,
    rules: system === undefined ? undefined : campaign.rules(system),
    root,
    piece: place(here, root),
    typed: text.slice(here.start, offset),
    others: others.map((piece) => place(piece, root)),
    cramped: spot.cramped,
    hasBody: hasBody(text, here),
  };
}
