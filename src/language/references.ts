import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import { fold } from '../text/names';
import { declarationsOf, distinct } from './definition';
import { lineage, referredTo, withVariants } from './mentions/family';
import { mentionAt, mentionsIn } from './mentions/find';
import type { Mention, Subject } from './mentions/mention';
import type { Page } from './page';

/** Scripts and notes are in no index, so their text is sifted before it is read. */
function scriptsAndNotes(campaign: Campaign, notes: readonly SourceFile[], sheets: readonly Sheet[]): SourceFile[] {
  const names = sheets.map(({ name = '' }) => fold(name));
  const scripted = campaign.sheets('encounter').filter(({ data }) => 'script' in data);
  const naming = scripted.filter(({ data }) => {
    const text = fold(JSON.stringify(data).replaceAll('\\"', '"'));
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

/** The characters who have this one trait: through `extends`, or through a YAML anchor in their file. */
export function sharersOf(campaign: Campaign, characters: readonly Sheet[], key: string): Sheet[] {
  const origins = characters.flatMap((sheet) => declarationsOf(campaign, sheet, key).at(-1) ?? []);
  const firsts = distinct(origins).flatMap(({ file, range }) =>
    file.sheets.filter((sheet) =>
      declarationsOf(campaign, sheet, key).some((other) => other.file === file && other.range.start === range.start),
    ),
  );
  return firsts.length > 0 ? withVariants(campaign, firsts) : [...characters];
}

function traitMentions(
  campaign: Campaign,
  notes: readonly SourceFile[],
  trait: Subject & { kind: 'trait' },
): Mention[] {
  const sharers = sharersOf(campaign, trait.characters, trait.key);
  const sheets = sharers.flatMap((sheet) => lineage(campaign, sheet));
  const techniques = sheets.flatMap((sheet) => referredTo(campaign, sheet, 'technique'));
  const files = [...[...sharers, ...techniques].map(({ file }) => file), ...scriptsAndNotes(campaign, notes, sharers)];
  const among = new Set(sharers);
  return mentionsAmong(campaign, files).filter(
    ({ subject }) =>
      subject.kind === 'trait' && subject.key === trait.key && subject.characters.some((sheet) => among.has(sheet)),
  );
}

export function mentionsOf(campaign: Campaign, notes: readonly SourceFile[], subject: Subject): Mention[] {
  return distinct(
    subject.kind === 'sheet' ? sheetMentions(campaign, notes, subject.sheet) : traitMentions(campaign, notes, subject),
  );
}

export function references(page: Page, notes: readonly SourceFile[], offset: number): Mention[] {
  const subject = mentionAt(page, offset)?.subject;
  return subject ? mentionsOf(page.campaign, notes, subject) : [];
}
