import type { Campaign } from '../campaign/campaign';
import { applyEdits, replace, type Range, type TextEdit } from '../campaign/ranges';
import type { Sheet } from '../campaign/sheet';
import type { FileEdit, SourceFile } from '../campaign/source-file';
import { yamlText } from '../campaign/yaml/quote';
import { parseExpression } from '../engine/formula/parse';
import { Vocabulary } from '../engine/formula/vocabulary';
import { Refusal, unlessRefused } from '../engine/refusal';
import { traitKey, traitsOf } from '../engine/sheet/traits';
import { t } from '../text/translate';
import { declarationsOf } from './definition';
import { mentionAt } from './mentions/find';
import { nameOf, type Mention, type MentionedTrait } from './mentions/mention';
import { playable, type CampaignFile } from './campaign-file';
import { mentionsOf, sharersOf } from './references';

function renamable(campaignFile: CampaignFile, offset: number): Mention {
  const { campaign } = campaignFile;
  const found = mentionAt(campaignFile, offset);
  if (!found) throw new Refusal(t('Put the cursor on the name of a sheet or of a trait to rename it.'));
  const { subject } = found;
  if (subject.kind === 'trait' && !subject.characters.some((sheet) => declarationsOf(campaign, sheet, subject.key)[0]))
    throw new Refusal(t('“{name}” is not among the attributes or skills of this sheet.', { name: nameOf(found) }));
  return found;
}

/** Throws a `Refusal` where there is nothing to rename. In a note, it leaves such places to the Markdown extension. */
export function prepareRename(campaignFile: CampaignFile, offset: number): { range: Range; name: string } | undefined {
  if (campaignFile.file.kind === 'notes' && !mentionAt(campaignFile, offset)) return undefined;
  const found = renamable(campaignFile, offset);
  return { range: found.range, name: nameOf(found) };
}

function checkSheetName(campaign: Campaign, sheet: Sheet, name: string): void {
  const other = sheet.system === undefined ? undefined : campaign.find(sheet.kind, sheet.system, name);
  if (other && other !== sheet) throw new Refusal(t('Another sheet is already called “{name}”.', { name }));
}

function checkTraitName(campaign: Campaign, trait: MentionedTrait, name: string): void {
  const { key } = trait;
  const vocabulary = new Vocabulary([{ name, key, role: 'trait' }]);
  const asRoll = unlessRefused(() => parseExpression(name, { vocabulary }));
  if (asRoll?.words[0]?.text !== name || name.startsWith('x-') || name.includes(':'))
    throw new Refusal(t('A roll would not read “{name}” as a trait. Choose another name.', { name }));
  const sharers = [...sharersOf(campaign, trait).sharers];
  for (const { rules, character } of sharers.flatMap((sheet) => playable(campaign, sheet) ?? [])) {
    const other = traitsOf(rules.system, character).get(traitKey(rules.system, name));
    if (other && other.key !== key)
      throw new Refusal(t('{character} already has “{name}”.', { character: character.sheet.name, name: other.name }));
  }
}

/** Only the name changes, unless YAML would misread it there: then its whole value goes between quotes. */
function editsIn(file: SourceFile, mentions: readonly Mention[], name: string): TextEdit[] {
  const starts = new Set(mentions.map(({ holder }) => holder.range.start));
  return [...starts].flatMap((start) => {
    const held = mentions.filter(({ holder }) => holder.range.start === start);
    const opening = file.text.charAt(start);
    const fits =
      opening === "'" ? !name.includes("'") : opening === '"' ? !/["\\]/.test(name) : yamlText(name) === name;
    const holder = held[0]?.holder;
    if (fits || file.kind === 'notes' || !holder) return held.map(({ range }) => replace(range, name));
    const parts = held.map(({ part }) => replace(part, name));
    return [replace(holder.range, JSON.stringify(applyEdits(holder.text, parts)))];
  });
}

/** Throws a `Refusal` for a name that would break the campaign. */
export function rename(
  campaignFile: CampaignFile,
  notes: readonly SourceFile[],
  offset: number,
  newName: string,
): FileEdit[] {
  const { campaign } = campaignFile;
  const { subject } = renamable(campaignFile, offset);
  const name = newName.trim().normalize('NFC');
  if (!/^[^\p{Cc}`]+$/u.test(name)) throw new Refusal(t('A name takes one line of text, with no backtick.'));
  if (subject.kind === 'sheet') checkSheetName(campaign, subject.sheet, name);
  else checkTraitName(campaign, subject, name);
  const byFile = new Map<SourceFile, Mention[]>();
  for (const found of mentionsOf(campaign, notes, subject))
    byFile.set(found.file, [...(byFile.get(found.file) ?? []), found]);
  return Array.from(byFile, ([file, held]) => ({ file, edits: editsIn(file, held, name) }));
}
