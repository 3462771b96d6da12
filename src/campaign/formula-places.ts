import type { FormulaPlace } from '../engine/formula/located';
import type { FailedFormula } from '../engine/refusal';
import type { Campaign } from './campaign';
import { allFields, fieldAt, type WrittenValue } from './fields';
import { relativeTo } from './paths';
import { fieldsOf, type Sheet } from './sheet';
import type { SourceFile } from './source-file';

/** Several techniques may hold one formula, and a message must stay short. */
const MOST_PLACES = 3;

type Searched = Pick<Campaign, 'root' | 'settingsFile' | 'gameFile' | 'find' | 'sheets'>;

function holds(data: unknown, text: string): boolean {
  return typeof data === 'object' && data !== null
    ? Object.values(data).some((part) => holds(part, text))
    : data === text;
}

/** A character's sheet, those that it extends, its armor and its techniques. */
function sheetsBehind(campaign: Searched, system: string, name: string): Sheet[] {
  const sheets = new Set([campaign.find('character', system, name) ?? []].flat());
  for (const { references } of sheets) {
    for (const reference of references) {
      const sheet = campaign.find(reference.kind, system, reference.name);
      if (sheet) sheets.add(sheet);
    }
  }
  return [...sheets];
}

/** Where a formula that failed in a fight is written today. */
export function formulaPlaces(
  campaign: Searched,
  system: string,
  { text, owner, houseRule }: FailedFormula,
): FormulaPlace[] {
  const placesIn = (file: SourceFile, root: WrittenValue | undefined): FormulaPlace[] =>
    (root ? allFields(root) : [])
      .filter(({ data, children }) => children.length === 0 && String(data) === text)
      .map(({ range }) => ({ file: relativeTo(campaign.root, file.path), line: file.positionAt(range.start).line }));
  const inSettings = (...path: string[]): FormulaPlace[] => {
    const file = campaign.settingsFile;
    return file?.fields().flatMap((root) => placesIn(file, fieldAt(root, path))) ?? [];
  };
  const inSheets = (sheets: readonly Sheet[]): FormulaPlace[] =>
    sheets
      .filter(({ data }) => holds(data, text))
      .slice(0, MOST_PLACES)
      .flatMap((sheet) => placesIn(sheet.file, fieldsOf(sheet)));

  if (houseRule !== undefined) return inSettings('house-rules', system, houseRule);
  const game = campaign.gameFile(system);
  const inGame = game?.fields().flatMap((root) => placesIn(game, root)) ?? [];
  const own = [...inSheets(sheetsBehind(campaign, system, owner)), ...inSettings('conditions'), ...inGame];
  // An effect may come from someone else's technique.
  return (own.length > 0 ? own : inSheets(campaign.sheets(undefined, system))).slice(0, MOST_PLACES);
}
