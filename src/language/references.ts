import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import { declarationsOf, distinct } from './definition';
import { gearOf, hasTrait, isAboutTarget, withVariants } from './mentions/family';
import { mentionAt, mentionsIn, mentionsInSheet } from './mentions/find';
import type { Mention, Subject, MentionedTrait } from './mentions/mention';
import type { CampaignFile } from './campaign-file';
import { sharedNameMentions, sheetsHolding } from './mentions/shared-names';

/** Encounters and notes are not indexed. They may reach a character through one of its groups. */
function encountersAndNotes(campaign: Campaign, sheets: readonly Sheet[]): SourceFile[] {
  const names = [...sheets.map(({ name = '' }) => name), ...Object.keys(campaign.settings.groups ?? {})];
  const naming = sheetsHolding(campaign.sheets('encounter'), names);
  return [...naming.map(({ file }) => file), ...campaign.files().filter(({ rolls }) => rolls.length > 0)];
}

function mentionsAmong(campaign: Campaign, files: readonly SourceFile[]): Mention[] {
  return [...new Set(files)].flatMap((file) => mentionsIn({ campaign, file }));
}

function sheetMentions(campaign: Campaign, sheet: Sheet): Mention[] {
  const referrers = campaign.referrers(sheet).map((referrer) => referrer.sheet.file);
  // A reference may mean any of several namesakes.
  const named = [sheet, ...campaign.namesakes(sheet)];
  const counting = sheet.kind === 'technique' ? campaign.sheets('character').filter(({ data }) => 'uses' in data) : [];
  const files = [
    ...[...named, ...counting].map(({ file }) => file),
    ...referrers,
    ...(campaign.settingsFile ? [campaign.settingsFile] : []),
    ...encountersAndNotes(campaign, [sheet]),
  ];
  return mentionsAmong(campaign, files).filter(
    ({ subject }) => subject.kind === 'sheet' && named.includes(subject.sheet),
  );
}

function isTrait({ subject }: Mention, key: string, among: ReadonlySet<Sheet>): boolean {
  return subject.kind === 'trait' && subject.key === key && subject.characters.some((sheet) => among.has(sheet));
}

/** The sheets where a character's trait is first written: several, when they share it through a YAML anchor. */
function originsOf(campaign: Campaign, character: Sheet, key: string): Sheet[] {
  const first = declarationsOf(campaign, character, key).at(-1);
  const isFirst = ({ file, range }: Mention): boolean => file === first?.file && range.start === first.range.start;
  return first?.file.sheets.filter((sheet) => declarationsOf(campaign, sheet, key).some(isFirst)) ?? [];
}

/** Whether a sheet may name a trait for anyone: it is about a target, or no character names the sheet. */
function isForAnyone(campaign: Campaign, sheet: Sheet): boolean {
  if ([...sheet.usages, ...sheet.rolls].some(({ path }) => isAboutTarget(sheet, path))) return true;
  const isGear = sheet.kind === 'technique' || sheet.kind === 'armor';
  return isGear && !campaign.referrers(sheet).some((referrer) => referrer.sheet.kind === 'character');
}

/** The settings, the game file and the sheets where a trait may be named for anyone. */
function commonMentions(campaign: Campaign, { characters, key }: MentionedTrait): Mention[] {
  const system = characters[0]?.system;
  const common = campaign.sheets(undefined, system).filter((sheet) => isForAnyone(campaign, sheet));
  return [
    ...mentionsAmong(campaign, [campaign.settingsFile ?? [], campaign.gameFile(system) ?? []].flat()),
    ...common.flatMap((sheet) => mentionsInSheet(campaign, sheet)),
  ].filter(({ subject }) => subject.kind === 'trait' && subject.key === key);
}

/**
 * The characters for whom this is one trait, and the techniques and armors of theirs that name it. They share it through
 * `extends`, an anchor, their gear or the settings: renaming it for only some of them would change the others' rolls.
 */
export function sharersOf(campaign: Campaign, trait: MentionedTrait): { sharers: Set<Sheet>; gear: Set<Sheet> } {
  const { characters, key } = trait;
  const sharers = new Set(characters);
  const share = (mentions: readonly Mention[]): boolean => {
    const shared = mentions.filter((found) => isTrait(found, key, sharers));
    for (const { subject } of shared)
      if (subject.kind === 'trait') subject.characters.forEach((one) => sharers.add(one));
    return shared.length > 0;
  };
  share(commonMentions(campaign, trait).filter(({ binds }) => binds));
  const [seen, gear] = [new Set<Sheet>(), new Set<Sheet>()];
  for (const sheet of sharers) {
    const origins = originsOf(campaign, sheet, key);
    for (const other of origins.includes(sheet) ? withVariants(campaign, origins) : origins) sharers.add(other);
    for (const piece of gearOf(campaign, sheet).filter((known) => !seen.has(known))) {
      seen.add(piece);
      if (share(mentionsInSheet(campaign, piece))) gear.add(piece);
    }
  }
  return { sharers, gear };
}

function traitMentions(campaign: Campaign, trait: MentionedTrait): Mention[] {
  const { key } = trait;
  const { sharers, gear } = sharersOf(campaign, trait);
  const files = [...[...sharers, ...gear].map(({ file }) => file), ...encountersAndNotes(campaign, [...sharers])];
  const mayBeAnothers = ({ subject }: Mention): boolean =>
    subject.kind === 'trait' && subject.characters.some((one) => !sharers.has(one) && hasTrait(campaign, one, key));
  return [...mentionsAmong(campaign, files), ...commonMentions(campaign, trait)]
    .filter((found) => isTrait(found, key, sharers))
    .map((found) => (mayBeAnothers(found) ? { ...found, unsure: true } : found));
}

export function mentionsOf(campaign: Campaign, subject: Subject): Mention[] {
  if (subject.kind === 'sheet') return distinct(sheetMentions(campaign, subject.sheet));
  return distinct(subject.kind === 'trait' ? traitMentions(campaign, subject) : sharedNameMentions(campaign, subject));
}

export function references(campaignFile: CampaignFile, offset: number): Mention[] {
  const subject = mentionAt(campaignFile, offset)?.subject;
  return subject ? mentionsOf(campaignFile.campaign, subject) : [];
}
