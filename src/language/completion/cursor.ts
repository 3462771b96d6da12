import { keyIn } from '../../campaign/keys';
import type { Range } from '../../campaign/ranges';
import { systemNamed } from '../../campaign/read/sheets';
import { branchOf, childSchema, schemaFor, type Schema } from '../../campaign/schema';
import type { SheetKind } from '../../campaign/file-kind';
import type { Campaign } from '../../campaign/campaign';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { skim, type Piece } from './skim';

/** A piece whose path has the schema's own keys. `schema` is that of the value, or of the map that holds the key. */
export interface Placed extends Piece {
  readonly schema?: Schema;
}

/** Where the cursor is in a sheet that need not parse, and what else the sheet says. */
export interface Cursor {
  readonly campaign: Campaign;
  readonly rules?: Ruleset;
  readonly piece: Placed;
  readonly range: Range;
  /** The piece's text up to the cursor. */
  readonly typed: string;
  readonly others: readonly Placed[];
  /** It touches the colon of its key, so a space has to come first. */
  readonly cramped: boolean;
}

/** Stands for the cursor while the text is skimmed, so that an empty place holds a piece too. */
const MARK = '\uE000';

export function samePath(one: Path, other: Path): boolean {
  return one.length === other.length && one.every((step, index) => step === other[index]);
}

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
  return { ...piece, path, schema };
}

/** A file may be a list of sheets: only the one at the cursor is kept. */
function ownSheet(pieces: readonly Piece[], { path: [index] }: Piece): readonly Piece[] {
  if (typeof index !== 'number') return pieces;
  return pieces.filter(({ path }) => path[0] === index).map((piece) => ({ ...piece, path: piece.path.slice(1) }));
}

export function cursorAt(
  { campaign, file }: CampaignFile,
  kind: SheetKind | 'settings',
  offset: number,
): Cursor | undefined {
  const cramped = file.text[offset - 1] === ':' && /^[\s,}\]]?$/.test(file.text.charAt(offset));
  const mark = cramped ? ` ${MARK}` : MARK;
  const markAt = offset + mark.length - 1;
  const isHere = ({ start, end }: Piece): boolean => start <= markAt && markAt < end;
  const skimmed = skim(file.text.slice(0, offset) + mark + file.text.slice(offset), offset);
  const here = skimmed.find(isHere);
  if (!here) return undefined;

  const pieces = ownSheet(skimmed, here);
  const written = pieces.find(({ role, path }) => role !== 'key' && normalizeName(path.join()) === 'system')?.text;
  const system = systemNamed(written ?? '') ?? campaign.settings.system;
  const root = schemaFor(kind, system);
  const placed = pieces.map((piece) => place(piece, root));
  return {
    campaign,
    rules: system === undefined ? undefined : campaign.rules(system),
    piece: placed.find(isHere) ?? here,
    range: { start: Math.min(here.start, offset), end: here.end - mark.length },
    typed: here.text.slice(0, markAt - here.start),
    others: placed.filter((piece) => !isHere(piece)),
    cramped,
  };
}
