import type { Campaign } from '../../campaign/campaign';
import type { Finding } from '../../campaign/findings';
import { isData } from '../../campaign/read/stand-ins';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { startFight } from '../../engine/fight/decide';
import { playScript } from '../../engine/fight/script';
import type { FileRange } from '../campaign-file';

export interface PlacedFinding extends FileRange {
  readonly finding: Finding;
}

/** The keys whose text says what happened. Any other text of an event may hold a name. */
const TELLING = new Set(['type', 'fact']);

/** The maps of an event whose keys may be names. */
const BY_NAME = new Set(['gauges', 'traits', 'each-turn']);

/** Finds what a sheet has become in an edited copy of its campaign. */
export function successorsIn(campaign: Campaign): (sheet: Sheet) => Sheet {
  const files = new Map(campaign.files().map((file) => [file.path, file]));
  return (sheet) => files.get(sheet.file.path)?.sheets[sheet.index] ?? sheet;
}

/** Those of `items` that `others` has no match for, when each matches only one. */
export function surplus<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}

export function findingsOf(campaign: Campaign): PlacedFinding[] {
  return campaign
    .files()
    .flatMap((file) => campaign.findings(file).map((finding) => ({ file, range: finding.range, finding })));
}

/** What each step that plays does: its dice and its numbers, with every name left out. */
function resultsOf(campaign: Campaign, sheet: Sheet): { line: number; result: string }[] {
  const encounter = campaign.encounter(sheet);
  const start = encounter?.steps.length ? startFight(encounter.rules, encounter.entrants) : undefined;
  if (!encounter || !start || start.refusal) return [];
  const script = encounter.steps.map(({ command }) => command);
  const nameless = (key: string, value: unknown): unknown => {
    if (BY_NAME.has(key) && isData(value)) return Object.values(value);
    return key === 'character' || (typeof value === 'string' && !TELLING.has(key)) ? '' : value;
  };
  return playScript(start.fight, script, encounter.source).steps.map(({ events, index }) => ({
    line: encounter.steps[index]?.line ?? 1,
    result: JSON.stringify(events, nameless),
  }));
}

/** The first step that played in `before`, and that `after` refuses or plays otherwise. */
export function changedStep(before: Campaign, after: Campaign): { file: SourceFile; line: number } | undefined {
  const successor = successorsIn(after);
  for (const sheet of before.sheets('encounter')) {
    const results = resultsOf(after, successor(sheet));
    const changed = resultsOf(before, sheet).find(({ result }, index) => result !== results[index]?.result);
    if (changed) return { file: sheet.file, line: changed.line };
  }
  return undefined;
}
