import type { Campaign } from '../../campaign/campaign';
import { allFields, childOf, fieldToward, type WrittenValue } from '../../campaign/fields';
import { takesGroup } from '../../campaign/groups';
import { usagesByField, type Usage } from '../../campaign/read/usages';
import { holdsTraits, kindNamedBy, means } from '../../campaign/schema';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import type { NoteRoll } from '../../campaign/source-file';
import type { Ruleset } from '../../engine/ruleset';
import { meantRoll } from '../../engine/sheet/named-roll';
import { holds, rulesOf, type CampaignFile } from '../campaign-file';
import { resolveNote } from '../rolls';
import { bearersOf, charactersOnLine, isAboutTarget, keyAmong, sheetNamedBy } from './family';
import { mentionsInGame } from './game';
import { groupMentions, groupOnLine } from './groups';
import { declaration, holderOf, keyHolderOf, mention, type Mention } from './mention';
import { mentionsInScript } from './script';
import { mentionsInSettings } from './settings';
import { UsageReader } from './usages';
import { inAskedRoll, traitsInFormula, traitsInRoll } from './words';

/** The keys of a character's own attributes and skills. */
export function traitDeclarations(campaign: Campaign, sheet: Sheet): Mention[] {
  const rules = rulesOf(campaign, sheet);
  const maps = fieldsOf(sheet).children.filter(({ schema }) => holdsTraits(schema));
  return maps
    .flatMap(({ children }) => children)
    .flatMap(({ key, path }) => {
      if (!key || !rules) return [];
      const text = String(path.at(-1));
      const subject = { kind: 'trait', key: keyAmong(campaign, rules, [sheet], text), characters: [sheet] } as const;
      return declaration(sheet.file, subject, { text, range: key });
    });
}

/** `characters` are those whose traits the field names. With none, they are anyone's. */
function inField(
  campaignFile: CampaignFile,
  rules: Ruleset,
  characters: () => readonly Sheet[],
  field: WrittenValue,
  usage: Usage | undefined,
): Mention[] {
  const { campaign, file } = campaignFile;
  const { schema } = field;
  const holder = usage?.onKey ? keyHolderOf(field) : holderOf(field);
  if (!holder) return [];
  if (usage) return new UsageReader(campaignFile, rules, characters).read(usage.role, holder);
  const kind = kindNamedBy(schema);
  if (kind) {
    const { sheet, part } = sheetNamedBy(campaign, rules, kind, field) ?? {};
    if (sheet) return [mention(file, { kind: 'sheet', sheet }, holder, part)];
    return takesGroup(field.path) ? groupOnLine(campaignFile, field, holder) : [];
  }
  if (!means(schema, 'roll') && !means(schema, 'formula')) return [];
  const owners = characters();
  return owners.length > 0
    ? traitsInRoll(campaignFile, rules, owners, holder)
    : traitsInFormula(campaignFile, rules, holder);
}

/** A field under the `with` of an encounter's line is about that line's characters. */
function inOwnValues(
  campaignFile: CampaignFile,
  rules: Ruleset,
  root: WrittenValue,
  field: WrittenValue,
  usage: Usage | undefined,
): Mention[] {
  const { campaign, file } = campaignFile;
  const characters = charactersOnLine(campaign, rules, fieldToward(root, field.path.slice(0, 3)));
  const name = holdsTraits(fieldToward(root, field.path.slice(0, -1)).schema) ? keyHolderOf(field) : undefined;
  if (!name) return inField(campaignFile, rules, () => characters, field, usage);
  return [mention(file, { kind: 'trait', key: keyAmong(campaign, rules, characters, name.text), characters }, name)];
}

export function mentionsInSheet(campaign: Campaign, sheet: Sheet): Mention[] {
  const { file } = sheet;
  const campaignFile = { campaign, file };
  const root = fieldsOf(sheet);
  const rules = rulesOf(campaign, sheet);
  const nameField = childOf(root, 'name');
  const name = nameField && holderOf(nameField);
  const own = name ? [declaration(file, { kind: 'sheet', sheet }, name)] : [];
  if (!rules) return own;
  const usages = usagesByField(root);
  let bearers: Sheet[] | undefined;
  const inFields = (field: WrittenValue): Mention[] => {
    const usage = usages.get(field);
    if (field.path[3] === 'with' && sheet.kind === 'encounter')
      return inOwnValues(campaignFile, rules, root, field, usage);
    return isAboutTarget(sheet, field.path)
      ? inField(campaignFile, rules, () => [], field, usage).map((found) => ({ ...found, binds: true }))
      : inField(campaignFile, rules, () => (bearers ??= bearersOf(campaign, sheet)), field, usage);
  };
  return [
    ...own,
    ...(sheet.kind === 'character' ? traitDeclarations(campaign, sheet) : []),
    ...allFields(root).flatMap(inFields),
    ...(sheet.kind === 'encounter' ? mentionsInScript(campaignFile, rules, sheet) : []),
  ];
}

function inNote(campaignFile: CampaignFile, note: NoteRoll): Mention[] {
  const { campaign, file } = campaignFile;
  const { name, expression, sheet, group } = resolveNote(campaign, note);
  const rules = sheet && rulesOf(campaign, sheet);
  if (!name || !rules) return [];
  return [
    ...(group ? groupMentions(campaignFile, name) : [mention(file, { kind: 'sheet', sheet }, name)]),
    ...inAskedRoll(campaignFile, rules, campaign.rollersNamed(name.text), expression, meantRoll),
  ];
}

export function mentionsIn(campaignFile: CampaignFile): Mention[] {
  const { kind, sheets, rolls } = campaignFile.file;
  if (kind === 'settings') return mentionsInSettings(campaignFile);
  if (kind === 'game') return mentionsInGame(campaignFile);
  return [
    ...sheets.flatMap((sheet) => mentionsInSheet(campaignFile.campaign, sheet)),
    ...rolls.flatMap((roll) => inNote(campaignFile, roll)),
  ];
}

export function mentionAt(campaignFile: CampaignFile, offset: number): Mention | undefined {
  const sheet = campaignFile.file.sheets.findLast(({ range }) => holds(range, offset));
  const roll = campaignFile.file.rolls.find(({ range }) => holds(range, offset));
  const elsewhere = (): Mention[] =>
    campaignFile.campaign.commonFiles.includes(campaignFile.file) ? mentionsIn(campaignFile) : [];
  const nearby = sheet
    ? mentionsInSheet(campaignFile.campaign, sheet)
    : roll
      ? inNote(campaignFile, roll)
      : elsewhere();
  return nearby.find(({ range }) => holds(range, offset));
}
