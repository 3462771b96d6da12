import type { Campaign } from '../../campaign/campaign';
import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import { holdsTraits, means } from '../../campaign/schema';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import type { NoteRoll } from '../../campaign/source-file';
import type { Ruleset } from '../../engine/ruleset';
import { purposeNamed } from '../../engine/sheet/plan';
import { traitKey } from '../../engine/sheet/traits';
import { holds, rulesOf, type CampaignFile } from '../campaign-file';
import { resolveNote } from '../rolls';
import { kindNamedBy, usersOf } from './family';
import { declaration, holderOf, mention, type Mention, type Subject } from './mention';
import { mentionsInScript } from './script';
import { traitsInRoll } from './words';

/** The keys of a character's own attributes and skills. */
export function traitDeclarations(campaign: Campaign, sheet: Sheet): Mention[] {
  const rules = rulesOf(campaign, sheet);
  const maps = fieldsOf(sheet).children.filter(({ schema }) => holdsTraits(schema));
  return maps
    .flatMap(({ children }) => children)
    .flatMap(({ key, path }) => {
      if (!key || !rules) return [];
      const text = String(path.at(-1));
      const subject = { kind: 'trait', key: traitKey(rules.system, text), characters: [sheet] } as const;
      return declaration(sheet.file, subject, { text, range: key });
    });
}

function inField(
  campaignFile: CampaignFile,
  rules: Ruleset,
  characters: () => readonly Sheet[],
  field: WrittenValue,
): Mention[] {
  const { campaign, file } = campaignFile;
  const { schema } = field;
  const holder = holderOf(field);
  if (!holder) return [];
  const kind = kindNamedBy(schema);
  if (kind) {
    const sheet = campaign.find(kind, rules.system.id, holder.text);
    return sheet ? [mention(file, { kind: 'sheet', sheet }, holder)] : [];
  }
  if (means(schema, 'roll') || means(schema, 'formula')) return traitsInRoll(campaignFile, rules, characters(), holder);
  if (!means(schema, 'trait-name') && (!means(schema, 'scope') || purposeNamed(holder.text))) return [];
  const subject: Subject = { kind: 'trait', key: traitKey(rules.system, holder.text), characters: characters() };
  return [mention(file, subject, holder)];
}

function inSheet(campaignFile: CampaignFile, sheet: Sheet): Mention[] {
  const { campaign, file } = campaignFile;
  const root = fieldsOf(sheet);
  const rules = rulesOf(campaign, sheet);
  const nameField = childOf(root, 'name');
  const name = nameField && holderOf(nameField);
  const own = name ? [declaration(file, { kind: 'sheet', sheet }, name)] : [];
  if (!rules) return own;
  const inFields = (field: WrittenValue): Mention[] => {
    // A technique's effect applies to its target, so the traits that it names are not those of its users.
    const users = (): Sheet[] =>
      sheet.kind === 'technique' && !means(field.schema, 'scope') ? usersOf(campaign, sheet) : [];
    return inField(campaignFile, rules, sheet.kind === 'character' ? () => [sheet] : users, field);
  };
  return [
    ...own,
    ...(sheet.kind === 'character' ? traitDeclarations(campaign, sheet) : []),
    ...allFields(root).flatMap(inFields),
    ...(sheet.kind === 'encounter' ? mentionsInScript(campaignFile, rules, sheet) : []),
  ];
}

function inNote(campaignFile: CampaignFile, note: NoteRoll): Mention[] {
  const { name, expression, sheet } = resolveNote(campaignFile.campaign, note);
  const rules = sheet && rulesOf(campaignFile.campaign, sheet);
  if (!name || !rules) return [];
  return [
    mention(campaignFile.file, { kind: 'sheet', sheet }, name),
    ...traitsInRoll(campaignFile, rules, [sheet], expression),
  ];
}

export function mentionsIn(campaignFile: CampaignFile): Mention[] {
  const { sheets, rolls } = campaignFile.file;
  return [
    ...sheets.flatMap((sheet) => inSheet(campaignFile, sheet)),
    ...rolls.flatMap((roll) => inNote(campaignFile, roll)),
  ];
}

export function mentionAt(campaignFile: CampaignFile, offset: number): Mention | undefined {
  const sheet = campaignFile.file.sheets.findLast(({ range }) => holds(range, offset));
  const roll = campaignFile.file.rolls.find(({ range }) => holds(range, offset));
  const nearby = sheet ? inSheet(campaignFile, sheet) : roll ? inNote(campaignFile, roll) : [];
  return nearby.find(({ range }) => holds(range, offset));
}
