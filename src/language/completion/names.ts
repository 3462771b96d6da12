import type { Campaign } from '../../campaign/campaign';
import { holdsTraits } from '../../campaign/schema';
import type { Sheet } from '../../campaign/sheet';
import type { Ruleset } from '../../engine/ruleset';
import { gameVocabulary, languageOfTraits, traitKey, type TraitKind } from '../../engine/sheet/known-traits';
import { normalizeName } from '../../text/names';
import { language } from '../../text/translate';
import { describeSheet } from '../describe';
import { playable } from '../campaign-file';
import { valueAt, type Cursor } from './cursor';
import type { Suggestion } from './suggestion';

const MOST_SHEETS = 200;
const normalizedNames = new WeakMap<Sheet, string>();

function normalizedName(sheet: Sheet): string {
  let normalized = normalizedNames.get(sheet);
  if (normalized === undefined) normalizedNames.set(sheet, (normalized = normalizeName(sheet.name ?? '')));
  return normalized;
}

/** A large campaign is narrowed to the names that hold what is typed. */
export function sheetNames(campaign: Campaign, sheets: readonly Sheet[], typed: string): Suggestion[] {
  const sought = sheets.length > MOST_SHEETS ? normalizeName(typed) : '';
  const names: Suggestion[] = [];
  for (const sheet of sheets) {
    if (sheet.name === undefined || !normalizedName(sheet).includes(sought)) continue;
    if (names.push({ label: sheet.name, kind: 'sheet', about: () => describeSheet(campaign, sheet) }) === MOST_SHEETS)
      break;
  }
  return names;
}

export function traitsOfSheet(campaign: Campaign, sheet: Sheet | undefined): Suggestion[] {
  const found = sheet && playable(campaign, sheet);
  const traits = found ? [...found.rules.prepare(found.character).traits.values()] : [];
  return traits.map(({ name, value }) => ({ label: name, kind: 'trait', detail: String(value) }));
}

/** The traits of the sheet as it is being typed, then those that it takes from the one it extends. */
export function ownTraits({ campaign, rules, others }: Cursor): Suggestion[] {
  const written = others.filter(
    ({ role, schema, text }) => role === 'key' && holdsTraits(schema) && !/^(x-|<<)/.test(text),
  );
  const extended = valueAt(others, ['extends']);
  const base = rules && extended !== undefined ? campaign.find('character', rules.system.id, extended) : undefined;
  return [
    ...written.map(({ text, path }): Suggestion => ({
      label: text,
      kind: 'trait',
      detail: valueAt(others, [...path, text]),
    })),
    ...traitsOfSheet(campaign, base),
  ];
}

/** The game's traits under both their names, first in the language that the sheet's own are in. */
export function gameTraits({ system }: Ruleset, own: readonly Suggestion[], kind?: TraitKind): Suggestion[] {
  const first =
    languageOfTraits(
      system,
      own.map(({ label }) => label),
    ) ?? (language() === 'fr' ? 'french' : 'english');
  const known = system.traits.filter((trait) => kind === undefined || trait.kind === kind);
  const sides = first === 'french' ? (['french', 'english'] as const) : (['english', 'french'] as const);
  return sides.flatMap((side) => known.map((trait) => ({ label: trait[side], kind: 'trait' as const })));
}

/** Traits are the table's own words, so those that other characters have are worth offering. */
export function campaignTraits({ campaign, rules }: Cursor, maps: readonly string[]): Suggestion[] {
  const sample = rules ? campaign.sheets('character', rules.system.id).slice(0, MOST_SHEETS) : [];
  const names = new Set(sample.flatMap(({ data }) => maps.flatMap((map) => Object.keys(data[map] ?? {}))));
  return Array.from(names, (label) => ({ label, kind: 'trait' }));
}

/** The sheet's own traits or, on a sheet that has none such as a technique, those of the campaign's characters. */
export function traitsAtHand(cursor: Cursor): Suggestion[] {
  const own = ownTraits(cursor);
  return own.length > 0 ? own : campaignTraits(cursor, ['attributes', 'skills']);
}

/** `others` without the traits that `taken` already names, in any spelling or language. */
export function otherTraits(
  { system }: Ruleset,
  taken: readonly string[],
  others: readonly Suggestion[],
): Suggestion[] {
  const keys = new Set(taken.map((name) => traitKey(system, name)));
  return others.filter(({ label }) => !keys.has(traitKey(system, label)));
}

/** Every trait that a roll may name, those of the sheet first. */
export function usableTraits(rules: Ruleset, own: readonly Suggestion[]): Suggestion[] {
  const added = rules.vocabulary.entries.filter(({ name }) => !gameVocabulary(rules.system).find(name));
  const known = [...gameTraits(rules, own), ...added.map(({ name }) => ({ label: name, kind: 'trait' as const }))];
  const taken = own.map(({ label }) => label);
  return [...own, ...otherTraits(rules, taken, known)];
}
