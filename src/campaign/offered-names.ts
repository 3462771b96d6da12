// The names that a field can take, for the editor's completion and for the form.
import type { Path } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import { knownGauges } from '../engine/sheet/gauge-names';
import { gameVocabulary, languageOfTraits, traitKey, type TraitKind } from '../engine/sheet/known-traits';
import { PURPOSES } from '../engine/sheet/purposes';
import { tacticHelp, tacticNames } from '../engine/fight/tactic-names';
import { normalizeName } from '../text/names';
import { language, t, translate } from '../text/translate';
import type { Campaign } from './campaign';
import type { Condition } from './conditions';
import { takesGroup } from './groups';
import { roleOfKeys, roleOfValue, type KeyRole } from './read/usages';
import { holdsTraits, kindNamedBy, means, type Schema } from './schema';
import type { Sheet } from './sheet';
import type { SourceFile } from './source-file';

export interface OfferedName {
  readonly label: string;
  readonly kind: 'key' | 'choice' | 'sheet' | 'trait' | 'word';
  readonly detail?: string;
  /** What the name stands for, when there is more to say of it. */
  readonly source?: { readonly sheet: Sheet } | { readonly condition: Condition } | { readonly help: string };
}

/** The sheet that is being written, which need not be sound. */
export interface Writing {
  readonly campaign: Campaign;
  readonly file: SourceFile;
  readonly rules: Ruleset;
  /** Its own traits, then those that it inherits. */
  traits(): readonly OfferedName[];
  keysAt(path: Path): readonly string[];
  /** Those that it lists, and those that its gear gives. */
  techniques(): readonly Sheet[];
  /** In an encounter, the names on its lines. */
  fighters(): readonly string[];
}

const MOST_SHEETS = 200;

function named(kind: OfferedName['kind'], labels: Iterable<string>): OfferedName[] {
  return Array.from(labels, (label) => ({ label, kind }));
}

/** A large campaign is narrowed to the names that hold what is typed. */
export function sheetNames(sheets: readonly Sheet[], typed: string): OfferedName[] {
  const sought = sheets.length > MOST_SHEETS ? normalizeName(typed) : '';
  const names: OfferedName[] = [];
  for (const sheet of sheets) {
    if (sheet.name === undefined || !normalizeName(sheet.name).includes(sought)) continue;
    if (names.push({ label: sheet.name, kind: 'sheet', source: { sheet } }) === MOST_SHEETS) break;
  }
  return names;
}

export function groupNames({ settings: { groups = {} } }: Campaign): OfferedName[] {
  return Object.entries(groups).map(([label, members]) => ({
    label,
    kind: 'choice',
    detail: t('group'),
    source: { help: members.join(', ') },
  }));
}

export function traitsOfSheet(campaign: Campaign, sheet: Sheet | undefined): OfferedName[] {
  const draft = sheet && campaign.draft(sheet);
  const traits = draft ? [...campaign.rules(draft.sheet.system).prepare(draft).traits.values()] : [];
  return traits.map(({ name, value }) => ({ label: name, kind: 'trait', detail: String(value) }));
}

/** The game's traits under both their names, first in the language that the sheet's own are in. */
function gameTraits({ system }: Ruleset, own: readonly OfferedName[], kind?: TraitKind): OfferedName[] {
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
function campaignTraits({ campaign, rules }: Writing, maps: readonly string[]): OfferedName[] {
  const sample = campaign.sheets('character', rules.system.id).slice(0, MOST_SHEETS);
  return named('trait', new Set(sample.flatMap(({ data }) => maps.flatMap((map) => Object.keys(data[map] ?? {})))));
}

/** The sheet's own traits or, on a sheet that has none such as a technique, those of the campaign's characters. */
export function traitsAtHand(writing: Writing): readonly OfferedName[] {
  const own = writing.traits();
  return own.length > 0 ? own : campaignTraits(writing, ['attributes', 'skills']);
}

/** `others` without the traits that `taken` already names, in any spelling or language. */
function otherTraits({ system }: Ruleset, taken: readonly string[], others: readonly OfferedName[]): OfferedName[] {
  const keys = new Set(taken.map((name) => traitKey(system, name)));
  return others.filter(({ label }) => !keys.has(traitKey(system, label)));
}

/** Every trait that a roll may name, those of the sheet first. */
export function usableTraits(rules: Ruleset, own: readonly OfferedName[]): OfferedName[] {
  const added = rules.vocabulary.entries.filter(({ name }) => !gameVocabulary(rules.system).find(name));
  const known = [...gameTraits(rules, own), ...added.map(({ name }) => ({ label: name, kind: 'trait' as const }))];
  const taken = own.map(({ label }) => label);
  return [...own, ...otherTraits(rules, taken, known)];
}

/** The campaign's conditions, then the game's own. */
export function conditionNames({ campaign, rules }: Writing): OfferedName[] {
  const listed = campaign.conditions.list.map((condition): OfferedName => ({
    label: condition.name,
    kind: 'choice',
    source: { condition },
  }));
  return [...listed, ...named('choice', Object.entries(rules.system.conditions ?? {}).flat(2))];
}

/** Those of the sheet, then those of the campaign's characters. */
export function counterNames(writing: Writing): string[] {
  return [...writing.keysAt(['counters']), ...writing.campaign.census('counters', writing.rules.system.id).values()];
}

function keysInRole(writing: Writing, role: KeyRole, path: Path): OfferedName[] {
  const { rules } = writing;
  const counters = (): OfferedName[] =>
    counterNames(writing).map((label) => ({ label, kind: 'word', detail: t('counter') }));
  switch (role) {
    case 'trait':
      return otherTraits(rules, writing.keysAt(path), usableTraits(rules, traitsAtHand(writing)));
    case 'gauge': {
      const gauges = knownGauges(rules.system).map(({ key, label }): OfferedName => ({
        label: key,
        kind: 'word',
        detail: translate(label),
      }));
      return [...gauges, ...counters()];
    }
    case 'counter':
      return counters();
    case 'technique':
      return sheetNames(
        writing.techniques().filter(({ data }) => 'uses' in data),
        '',
      );
  }
}

/** The keys that the map at `path` can take, if they are names and not the schema's own. */
export function keyNames(writing: Writing, path: Path, map: Schema | undefined): OfferedName[] | undefined {
  if (holdsTraits(map)) {
    const key = String(path.at(-1));
    const known = gameTraits(writing.rules, writing.traits(), key === 'skills' ? 'skill' : 'attribute');
    return otherTraits(writing.rules, writing.keysAt(path), [...campaignTraits(writing, [key]), ...known]);
  }
  if (path.join() === 'tactics') return named('key', writing.keysAt(['sides']));
  const role = roleOfKeys(map);
  return role && keysInRole(writing, role, path);
}

export interface NamingField {
  readonly path: Path;
  readonly schema: Schema | undefined;
  /** The schema of what holds it. */
  readonly map: Schema | undefined;
  readonly typed: string;
}

function purposeNames(): OfferedName[] {
  const helps = {
    check: t('Checks'),
    attack: t('Attacks'),
    defense: t('Defenses'),
    initiative: t('Initiative'),
    damage: t('Damage dealt'),
    soak: t('Damage stopped'),
  };
  return PURPOSES.map((label) => ({ label, kind: 'choice', source: { help: helps[label] } }));
}

/** The values that a field can take, if it names something of the campaign or of its game. */
export function valueNames(writing: Writing, { path, schema, map, typed }: NamingField): OfferedName[] | undefined {
  const { campaign, rules } = writing;
  const { system } = rules;
  if (means(schema, 'trait-name')) return usableTraits(rules, traitsAtHand(writing));
  if (means(schema, 'scope')) return [...purposeNames(), ...usableTraits(rules, traitsAtHand(writing))];
  if (means(schema, 'tactic'))
    return tacticNames(system).map((label) => ({
      label,
      kind: 'choice',
      source: { help: translate(tacticHelp(system, label)) },
    }));
  if (means(schema, 'portrait')) return named('choice', campaign.imagesFrom(writing.file));
  if (roleOfValue(schema, path, map) === 'condition') return conditionNames(writing);
  if (means(schema, 'fighters-name'))
    return named('choice', new Set([...writing.keysAt(['sides']), ...writing.fighters()]));
  const kind = kindNamedBy(schema);
  return (
    kind && [...sheetNames(campaign.sheets(kind, system.id), typed), ...(takesGroup(path) ? groupNames(campaign) : [])]
  );
}
