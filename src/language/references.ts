import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import { normalizeName } from '../text/names';
import { declarationsOf, distinct } from './definition';
import { lineage, referredTo, withVariants } from './mentions/family';
import { mentionAt, mentionsIn } from './mentions/find';
import type { Mention, Subject, MentionedTrait } from './mentions/mention';
import type { CampaignFile } from './campaign-file';

/** Scripts and notes are not indexed. A quick search of their text spares reading the scripts that lack the names. */
function scriptsAndNotes(campaign: Campaign, notes: readonly SourceFile[], sheets: readonly Sheet[]): SourceFile[] {
  const names = sheets.map(({ name = '' }) => normalizeName(name));
  const scripted = campaign.sheets('encounter').filter(({ data }) => 'script' in data);
  const naming = scripted.filter(({ data }) => {
    const text = normalizeName(JSON.stringify(data).replaceAll('\\"', '"'));
    return names.some((name) => text.includes(name));
  });
  return [...naming.map(({ file }) => file), ...notes];
}

function mentionsAmong(campaign: Campaign, files: readonly SourceFile[]): Mention[] {
  return [...new Set(files)].flatMap((file) => mentionsIn({ campaign, file }));
}

function sheetMentions(campaign: Campaign, notes: readonly SourceFile[], sheet: Sheet): Mention[] {
  const referrers = campaign.referrers(sheet).map((referrer) => referrer.sheet.file);
  const files = [sheet.file, ...referrers, ...scriptsAndNotes(campaign, notes, [sheet])];
  return mentionsAmong(campaign, files).filter(({ subject }) => subject.kind === 'sheet' && subject.sheet === sheet);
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

/**
 * The characters for whom this is one trait, and the files of their techniques. They share it through `extends`, an
 * anchor, or a technique that rolls it: renaming it for only some of them would break the others' rolls.
 */
export function sharersOf(
  campaign: Campaign,
  { characters, key }: MentionedTrait,
): { sharers: Set<Sheet>; techniques: Set<SourceFile> } {
  const sharers = new Set(characters);
  const techniques = new Set<SourceFile>();
  for (const sheet of sharers) {
    const origins = originsOf(campaign, sheet, key);
    for (const other of origins.includes(sheet) ? withVariants(campaign, origins) : origins) sharers.add(other);
    for (const { file } of lineage(campaign, sheet).flatMap((base) => referredTo(campaign, base, 'technique'))) {
      if (techniques.has(file)) continue;
      techniques.add(file);
      for (const { subject } of mentionsIn({ campaign, file }).filter((found) => isTrait(found, key, sharers))) {
        if (subject.kind === 'trait') subject.characters.forEach((user) => sharers.add(user));
      }
    }
  }
  return { sharers, techniques };
}

function traitMentions(campaign: Campaign, notes: readonly SourceFile[], trait: MentionedTrait): Mention[] {
  const { sharers, techniques } = sharersOf(campaign, trait);
  const files = [
    ...Array.from(sharers, ({ file }) => file),
    ...techniques,
    ...scriptsAndNotes(campaign, notes, [...sharers]),
  ];
  return mentionsAmong(campaign, files).filter((found) => isTrait(found, trait.key, sharers));
}

export function mentionsOf(campaign: Campaign, notes: readonly SourceFile[], subject: Subject): Mention[] {
  return distinct(
    subject.kind === 'sheet' ? sheetMentions(campaign, notes, subject.sheet) : traitMentions(campaign, notes, subject),
  );
}

export function references(campaignFile: CampaignFile, notes: readonly SourceFile[], offset: number): Mention[] {
  const subject = mentionAt(campaignFile, offset)?.subject;
  return subject ? mentionsOf(campaignFile.campaign, notes, subject) : [];
}
