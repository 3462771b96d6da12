import type { Campaign } from '../../campaign/campaign';
import { childOf, type WrittenValue } from '../../campaign/fields';
import { countIn, meantBy } from '../../campaign/meant';
import type { Range } from '../../campaign/ranges';
import type { Reference, Sheet } from '../../campaign/sheet';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { traitKey } from '../../engine/sheet/known-traits';
import { playable } from '../campaign-file';

/** The sheet that a field names, and where in its text when that holds a count too, as `Loup x3` does. */
export function sheetNamedBy(
  campaign: Campaign,
  { system }: Ruleset,
  kind: Reference['kind'],
  { text: name, path }: WrittenValue,
): { sheet: Sheet; part?: Range } | undefined {
  if (name === undefined) return undefined;
  const find = (written: string): Sheet | undefined => campaign.find(kind, system.id, written);
  const meant = meantBy({ kind, name, path }, (written) => find(written) !== undefined);
  const sheet = meant && find(meant.name);
  return sheet && { sheet, part: meant.count === undefined ? undefined : countIn({ kind, name, path }) };
}

/** The character of an encounter's line or of a step that adds one, or the members of the line's group. */
export function charactersOnLine(campaign: Campaign, rules: Ruleset, line: WrittenValue): Sheet[] {
  const field = childOf(line, 'character') ?? line;
  const sheet = sheetNamedBy(campaign, rules, 'character', field)?.sheet;
  if (sheet) return [sheet];
  const { text: name = '', path } = field;
  const group = campaign.group(name) ?? campaign.group(countIn({ kind: 'character', name, path })?.name ?? '');
  return (group?.members ?? []).flatMap((member) => campaign.find('character', rules.system.id, member) ?? []);
}

function referredTo(campaign: Campaign, { system, references }: Sheet, kind: Sheet['kind']): Sheet[] {
  return references.flatMap((reference) =>
    reference.kind === kind ? (campaign.find(kind, system, reference.name) ?? []) : [],
  );
}

/** A character, then the one that it extends, and so on. A set, so that a cycle ends. */
export function lineage(campaign: Campaign, character: Sheet): Sheet[] {
  const line = new Set([character]);
  for (const sheet of line) for (const base of referredTo(campaign, sheet, 'character')) line.add(base);
  return [...line];
}

/** These characters and all their variants. */
export function withVariants(campaign: Campaign, characters: readonly Sheet[]): Sheet[] {
  const variants = new Map<Sheet, Sheet[]>();
  for (const variant of campaign.sheets('character').filter(({ data }) => 'extends' in data)) {
    for (const base of referredTo(campaign, variant, 'character'))
      variants.set(base, [...(variants.get(base) ?? []), variant]);
  }
  const family = new Set(characters);
  for (const sheet of family) variants.get(sheet)?.forEach((variant) => family.add(variant));
  return [...family];
}

/** By its own sheet, or through the one that it extends. A variant may state only the wear of its armor. */
function armorOf(campaign: Campaign, character: Sheet): Sheet[] {
  const source = lineage(campaign, character).find(({ references }) => references.some(({ kind }) => kind === 'armor'));
  return source ? referredTo(campaign, source, 'armor') : [];
}

/** A character's armor, and the techniques that it knows or that its armor gives. */
export function gearOf(campaign: Campaign, character: Sheet): Sheet[] {
  const armor = armorOf(campaign, character);
  const source = lineage(campaign, character).find(({ data }) => 'techniques' in data);
  const teachers = [...(source ? [source] : []), ...armor];
  return [...teachers.flatMap((sheet) => referredTo(campaign, sheet, 'technique')), ...armor];
}

export function hasTrait(campaign: Campaign, sheet: Sheet, key: string): boolean {
  const found = playable(campaign, sheet);
  return found !== undefined && found.rules.prepare(found.character).trait(key) !== undefined;
}

/**
 * What makes `name` one trait on these characters, whatever its spelling. `Melee (Swords)` may count as Melee, and yet
 * keeps a key of its own: a roll that says `Melee` names the game's trait, and must not change with that entry.
 */
export function keyAmong(campaign: Campaign, rules: Ruleset, characters: readonly Sheet[], name: string): string {
  for (const sheet of characters) {
    const character = playable(campaign, sheet)?.character;
    const trait = character && rules.prepare(character).trait(name);
    if (trait && !trait.noted) return trait.key;
  }
  return traitKey(rules.system, name);
}

/** The characters who have a technique or an armor. */
export function usersOf(campaign: Campaign, gear: Sheet): Sheet[] {
  const naming = (named: Sheet): Sheet[] =>
    campaign
      .referrers(named)
      .flatMap(({ sheet }) => (sheet.kind === 'armor' ? naming(sheet) : sheet.kind === 'character' ? sheet : []));
  return withVariants(campaign, naming(gear)).filter((character) => gearOf(campaign, character).includes(gear));
}

/** Whether a field is about whomever its technique or its item is used on, who may be anyone. */
export function isAboutTarget({ kind }: Sheet, path: Path): boolean {
  if (kind === 'technique') return path[0] === 'effect' || path[0] === 'resisted-by';
  return path[0] === 'items' && path[2] === 'effect';
}

/** The characters whose traits the other fields of a sheet read. */
export function bearersOf(campaign: Campaign, sheet: Sheet): Sheet[] {
  return sheet.kind === 'character' ? [sheet] : usersOf(campaign, sheet);
}
