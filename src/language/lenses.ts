import type { Campaign } from '../campaign/campaign';
import { childOf, type WrittenValue } from '../campaign/fields';
import type { Range } from '../campaign/ranges';
import type { RandomTable } from '../campaign/read/tables';
import { fieldsOf, type Sheet } from '../campaign/sheet';
import type { NoteRoll, SourceFile } from '../campaign/source-file';
import { isTried, type Check } from '../engine/dice/check';
import { chanceOf } from '../engine/odds/odds';
import { unlessRefused } from '../engine/refusal';
import { percent } from '../text/figures';
import { t } from '../text/translate';
import { usersOf } from './mentions/family';
import { playable, rulesOf, type CampaignFile } from './campaign-file';
import { noteCheck, resolveNote, sheetCheck } from './rolls';
import { hasSoundRolls } from './trust';

export type LensLevel = 'gathered' | 'all' | 'rolls' | 'none';

type ListedKind = 'attribute' | 'skill';

type RollAsked = { readonly character?: string } & (
  | { readonly expression: string; readonly label?: string }
  | { readonly attribute: string }
  | { readonly skill: string }
  | { readonly among: ListedKind }
  | { readonly technique: string }
  /** A random table, by its title and its place among those that share it. */
  | { readonly table: string; readonly copy: number }
);

export type Lens = { readonly range: Range; readonly title: string } & (
  | { readonly action: 'roll'; readonly roll: RollAsked }
  | { readonly action: 'fight' | 'simulate'; readonly encounter: string; readonly tooltip?: string }
);

interface Rollable {
  readonly range: Range;
  /** The name that sets it apart from the other rolls on its line. */
  readonly name: string;
  /** Its line is about something else, so it is named even when it is alone there. */
  readonly isAside?: boolean;
  readonly roll: RollAsked;
  /** Given when a click rolls exactly this, so that its chance can be shown. */
  readonly check?: Check;
  /** It shares its line with a whole list, so its chance goes without its difficulty. */
  readonly isBrief?: boolean;
}

/** The letters that a gathered line has room for, in an editor beside the panel. */
const ROOM = 60;
/** What a name takes beyond its letters: the bar before the next, and its chance if it shows one. */
const [BAR, CHANCE] = [3, 6];
/** What is kept free for the link to the whole list. */
const MORE = 10;

/** The first names, as many as fit on one line. */
function fitting(names: readonly string[], extra: number): readonly string[] {
  let used = 0;
  const ends = names.map(({ length }) => (used += length + extra));
  return used <= ROOM + MORE ? names : names.filter((_, index) => (ends[index] ?? 0) <= ROOM);
}

/** The traits of one kind that a character has: those that its sheet writes first, then those that it inherits. */
function traitNames(campaign: Campaign, sheet: Sheet, kind: ListedKind): string[] {
  const found = playable(campaign, sheet);
  const traits = found ? [...found.rules.prepare(found.character).traits.values()] : [];
  const names = traits.filter((trait) => trait.kind === kind).map(({ name }) => name);
  const own = childOf(fieldsOf(sheet), `${kind}s`);
  const isOwn = (name: string): number => Number(own !== undefined && childOf(own, name) !== undefined);
  return names.sort((one, other) => isOwn(other) - isOwn(one));
}

function inCharacter(campaign: Campaign, sheet: Sheet, level: LensLevel): Rollable[] {
  const { name: character } = sheet;
  const rolling = rulesOf(campaign, sheet)?.system.rolling;
  if (!rolling || character === undefined) return [];
  const sound = hasSoundRolls(campaign, sheet);
  const written = (key: string): WrittenValue[] =>
    childOf(fieldsOf(sheet), key)?.children.filter(({ borrowed }) => !borrowed) ?? [];
  const rollable = (field: WrittenValue, name: string, roll: RollAsked, check?: Check): Rollable => ({
    range: field.key ?? field.range,
    name,
    roll: { character, ...roll },
    check: sound ? check : undefined,
  });

  const named = written('rolls').flatMap((field) => {
    const [label, expression] = [String(field.path.at(-1)), field.text ?? ''];
    const check = sheetCheck(campaign, sheet, { expression });
    return check ? rollable(field, label, { expression, label }, check) : [];
  });
  if (level === 'rolls') return named;
  const asksDifficulty = 'difficulties' in rolling;
  const trait = (field: WrittenValue, kind: ListedKind, name: string): Rollable =>
    rollable(
      field,
      name,
      kind === 'skill' ? { skill: name } : { attribute: name },
      asksDifficulty ? undefined : sheetCheck(campaign, sheet, { expression: name }),
    );
  const apart = (kind: ListedKind): Rollable[] =>
    written(`${kind}s`).map((field) => trait(field, kind, String(field.path.at(-1))));
  const gathered = (kind: ListedKind): Rollable[] => {
    const names = traitNames(campaign, sheet, kind);
    const [list, base] = [`${kind}s`, 'extends'].map((key) => childOf(fieldsOf(sheet), key));
    // A list that comes through a merge key has its line in another sheet.
    const head = list?.key && list.key.start >= sheet.range.start ? list : undefined;
    const field = head ?? (base && !base.borrowed ? base : undefined);
    if (!field) return [];
    const shown = head ? fitting(names, asksDifficulty ? BAR : BAR + CHANCE) : [];
    const count = names.length - shown.length;
    const whole = kind === 'skill' ? t('Skills…') : t('Attributes…');
    const more = rollable(field, shown.length > 0 ? t('{count} more…', { count }) : whole, { among: kind });
    return [...shown.map((name) => trait(field, kind, name)), ...(count > 0 ? [more] : [])].map((each) => ({
      ...each,
      isAside: true,
      isBrief: true,
    }));
  };
  const traits = (['attribute', 'skill'] as const).flatMap(level === 'all' ? apart : gathered);
  const techniques = written('techniques').flatMap((field) => {
    const technique = field.text ?? '';
    const check = sheetCheck(campaign, sheet, { technique });
    return check ? rollable(field, technique, { technique }, check) : [];
  });
  const armor = childOf(fieldsOf(sheet), 'armor');
  const ofArmor = (campaign.draft(sheet)?.armorTechniques ?? []).flatMap(({ name: technique }) => {
    const check = armor && !armor.borrowed && sheetCheck(campaign, sheet, { technique });
    return check ? { ...rollable(armor, technique, { technique }, check), isAside: true } : [];
  });
  return [...ofArmor, ...traits, ...techniques, ...named];
}

function isRolledBy(campaign: Campaign, users: readonly Sheet[], technique: string): boolean {
  return users.some((user) => sheetCheck(campaign, user, { technique }));
}

function inTechnique(campaign: Campaign, sheet: Sheet): Rollable[] {
  const { name, nameRange } = sheet;
  if (name === undefined || !isRolledBy(campaign, usersOf(campaign, sheet), name)) return [];
  return [{ range: childOf(fieldsOf(sheet), 'roll')?.key ?? nameRange, name, roll: { technique: name } }];
}

function inArmor(campaign: Campaign, sheet: Sheet): Rollable[] {
  const listed = childOf(fieldsOf(sheet), 'techniques')?.children.filter(({ borrowed }) => !borrowed) ?? [];
  const wearers = listed.length > 0 ? usersOf(campaign, sheet) : [];
  return listed.flatMap(({ text: name = '', range }) =>
    isRolledBy(campaign, wearers, name) ? { range, name, roll: { technique: name } } : [],
  );
}

function inNote(campaign: Campaign, note: NoteRoll): Rollable[] {
  const resolved = resolveNote(campaign, note);
  const check = noteCheck(campaign, resolved);
  if (!check) return [];
  const sound = !resolved.sheet || hasSoundRolls(campaign, resolved.sheet);
  const [character, expression] = [resolved.name?.text, resolved.expression.text];
  const dice = shortName(expression, check);
  const name = character === undefined ? dice : t('{name}: {roll}', { name: character, roll: dice });
  // Each member has a chance of its own, and may mean another roll by the same words.
  if (resolved.group)
    return [
      {
        range: note.range,
        name: t('{name}: {roll}', { name: resolved.group.name, roll: expression }),
        roll: { character, expression },
      },
    ];
  return [{ range: note.range, name, roll: { character, ...resolved.meant }, check: sound ? check : undefined }];
}

/** A roll's label or else its text, without the difficulty, which comes with its chance. */
function shortName(expression: string, { difficulty }: Check): string {
  const [, label] = /\s#\s*(\S.*)/.exec(expression) ?? [];
  if (label !== undefined || difficulty === null) return label ?? expression;
  return expression.replace(
    /\s*(?:(?<!\p{L})(?:vs\.?|contre)[\s\d+−-]+|[<>≤≥]=?[^<>≤≥]*(?<!(?:vs\.?|contre)[\s\d+−-]+))$/iu,
    '',
  );
}

function inTable({ tables }: SourceFile, table: RandomTable): Rollable {
  const { range, roll, title } = table;
  const copy = tables.filter((other) => other.title === title).indexOf(table);
  return { range, name: t('{name}: {roll}', { name: title, roll }), roll: { table: title, copy } };
}

function withDifficulty(roll: string, { difficulty, reading }: Check): string {
  if (difficulty === null) return roll;
  return reading === 'under'
    ? t('{roll} under {difficulty}', { roll, difficulty })
    : t('{roll} vs {difficulty}', { roll, difficulty });
}

function withChance(title: string, { check, isBrief }: Rollable): string {
  if (!check || !isTried(check)) return title;
  const aim = withDifficulty(title, check);
  const chance = unlessRefused(() => chanceOf(check));
  return chance === undefined ? aim : `${isBrief ? title : aim} · ${percent(chance)}`;
}

/** A roll that has its line to itself needs no name. Several on a line read “Roll Force | Agilité”. */
function rollLenses({ file }: CampaignFile, rollables: readonly Rollable[]): Lens[] {
  const sorted = rollables.toSorted((one, other) => one.range.start - other.range.start);
  const lines = sorted.map(({ range }) => file.positionAt(range.start).line);
  return sorted.map((rollable, index) => {
    const { range, name, isAside, roll } = rollable;
    const [follows, leads] = [lines[index - 1] === lines[index], lines[index + 1] === lines[index]];
    const first = 'among' in roll ? t('Roll: {list}', { list: name }) : t('Roll {name}', { name });
    const title = follows ? name : leads || isAside || file.kind === 'notes' ? first : t('Roll');
    return { range, title: withChance(title, rollable), action: 'roll', roll };
  });
}

function encounterLenses({ name: encounter, nameRange: range }: Sheet): Lens[] {
  if (encounter === undefined) return [];
  return [
    { range, title: t('Start the fight'), action: 'fight', encounter },
    { range, title: t('Simulate'), action: 'simulate', encounter },
  ];
}

export function lenses(campaignFile: CampaignFile, level: LensLevel): Lens[] {
  const { campaign, file } = campaignFile;
  if (level === 'none') return [];
  if (file.kind === 'encounter') return file.sheets.flatMap(encounterLenses);
  const inSheet = (sheet: Sheet): Rollable[] => {
    if (sheet.kind === 'character') return inCharacter(campaign, sheet, level);
    if (level === 'rolls') return [];
    return sheet.kind === 'technique' ? inTechnique(campaign, sheet) : inArmor(campaign, sheet);
  };
  return rollLenses(campaignFile, [
    ...file.sheets.flatMap(inSheet),
    ...file.rolls.flatMap((note) => inNote(campaign, note)),
    ...file.tables.map((table) => inTable(file, table)),
  ]);
}
