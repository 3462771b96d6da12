import type { Campaign } from '../../campaign/campaign';
import { brief } from '../../campaign/findings';
import type { Range } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { FileEdit } from '../../campaign/source-file';
import { parseExpression } from '../../engine/formula/parse';
import { Vocabulary } from '../../engine/formula/vocabulary';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { knownGauge } from '../../engine/sheet/gauge-names';
import { traitKey } from '../../engine/sheet/known-traits';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { declarationsOf } from '../definition';
import { hasTrait, keyAmong } from '../mentions/family';
import { mentionAt, mentionsInSheet } from '../mentions/find';
import { gameDeclarations } from '../mentions/game';
import { nameOf, type Mention, type MentionedTrait, type SharedName } from '../mentions/mention';
import { gamesOf, playable, type CampaignFile } from '../campaign-file';
import { mentionsOf, sharersOf } from '../references';
import { renaming } from './edits';
import { judge, listPlaces } from './trial';
import { unreadLines } from './unread';

export interface Rename {
  readonly changes: readonly FileEdit[];
  /** What the user must agree to first: the lines that it may miss, and what it changes beside the name. */
  readonly warnings: readonly string[];
}

const UNUSED_NAME = 'A name that no campaign uses';

/** The sheets that must each be the only one of their name, for the mentions of `found` to be known. */
function sheetsBehind(campaign: Campaign, { subject, declares }: Mention): Sheet[] {
  if (subject.kind === 'sheet') return declares ? [] : [subject.sheet];
  if (subject.kind !== 'trait') return [];
  const { sharers, gear } = sharersOf(campaign, subject);
  return [...sharers, ...gear];
}

function renamable(campaignFile: CampaignFile, offset: number): Mention {
  const { campaign } = campaignFile;
  const found = mentionAt(campaignFile, offset);
  if (!found)
    throw new Refusal(
      t('Put the cursor on the name of a sheet, a trait, a condition, a counter or a group to rename it.'),
    );
  const { subject } = found;
  if (
    subject.kind === 'trait' &&
    gameDeclarations(campaign, subject).length === 0 &&
    !subject.characters.some((sheet) => declarationsOf(campaign, sheet, subject.key)[0])
  ) {
    const facts = { name: nameOf(found) };
    throw new Refusal(
      subject.characters.some((sheet) => hasTrait(campaign, sheet, subject.key))
        ? t('“{name}” is the game’s name for this trait, and cannot be renamed here.', facts)
        : t('“{name}” is not among the attributes or skills of this sheet.', facts),
    );
  }
  const { name } = sheetsBehind(campaign, found).find((sheet) => campaign.namesakes(sheet).length > 0) ?? {};
  if (name !== undefined)
    throw new Refusal(
      t('Several sheets are called “{name}”. First rename one of them, on its own “name”.', { name: brief(name) }),
    );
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
  if (other && (other !== sheet || campaign.namesakes(sheet).length > 0))
    throw new Refusal(t('Another sheet is already called “{name}”.', { name }));
}

function checkTraitName(campaign: Campaign, trait: MentionedTrait, name: string): void {
  const { key } = trait;
  const vocabulary = new Vocabulary([{ name, key, role: 'trait' }]);
  const asRoll = unlessRefused(() => parseExpression(name, { vocabulary }));
  if (asRoll?.words[0]?.text !== name || name.startsWith('x-') || name.includes(':'))
    throw new Refusal(t('A roll would not read “{name}” as a trait. Choose another name.', { name }));
  for (const sheet of sharersOf(campaign, trait).sharers) {
    const { rules, character } = playable(campaign, sheet) ?? {};
    const other = rules && character && rules.prepare(character).trait(name);
    if (other && keyAmong(campaign, rules, [sheet], other.name) !== key)
      throw new Refusal(t('{character} already has “{name}”.', { character: character.sheet.name, name: other.name }));
  }
}

function checkSharedName(campaign: Campaign, { kind, key }: SharedName, name: string): void {
  const wanted = normalizeName(name);
  if (wanted === key) return;
  if (kind === 'group') {
    if (campaign.group(name) ?? campaign.characterNamed(name))
      throw new Refusal(t('A group or a character is already called “{name}”.', { name }));
    return;
  }
  if (kind === 'condition') {
    if (campaign.conditions.named(name))
      throw new Refusal(t('Another condition is already called “{name}”.', { name }));
    return;
  }
  for (const { system, vocabulary } of gamesOf(campaign)) {
    const isTrait = vocabulary.find(name) ?? campaign.census('traits', system.id).has(traitKey(system, name));
    if (isTrait || knownGauge(system, name) || campaign.census('counters', system.id).has(wanted))
      throw new Refusal(t('A counter, a gauge or a trait is already called “{name}”.', { name }));
  }
}

/** Nothing tells which of two namesakes a reference means, so the references all stay with the name. */
function renameNamesake(campaign: Campaign, declared: Mention, sheet: Sheet, name: string): Rename {
  const changes = renaming([declared], name);
  const after = campaign.edited(changes);
  if (!after.find(sheet.kind, sheet.system, sheet.name ?? ''))
    throw new Refusal(t('Several sheets take their name from this one place. Give each its own “name”.'));
  // Namesakes are both broken, which hides other faults. Under a name that nothing uses, those show as well.
  const before = campaign.edited(renaming([declared], UNUSED_NAME));
  const trial = { before, after, subject: declared.subject, name, mentions: [declared] };
  return { changes, warnings: judge(trial) };
}

/** Throws a `Refusal` for a name that would break the campaign. */
export function rename(campaignFile: CampaignFile, offset: number, newName: string): Rename {
  const { campaign } = campaignFile;
  const found = renamable(campaignFile, offset);
  const { subject } = found;
  const name = newName.trim().normalize('NFC');
  if (!/^[^\p{Cc}\p{Zl}\p{Zp}`]+$/u.test(name))
    throw new Refusal(t('A name takes one line of text, with no backtick.'));
  if (subject.kind === 'sheet') checkSheetName(campaign, subject.sheet, name);
  else if (subject.kind === 'trait') checkTraitName(campaign, subject, name);
  else checkSharedName(campaign, subject, name);
  if (subject.kind === 'sheet' && campaign.namesakes(subject.sheet).length > 0)
    return renameNamesake(campaign, found, subject.sheet, name);

  const mentions = mentionsOf(campaign, subject);
  const sure = mentions.filter(({ unsure }) => !unsure);
  const changes = renaming(sure, name);
  const changed = judge({ before: campaign, after: campaign.edited(changes), subject, name, mentions });
  const spellings = [...new Set(mentions.map(nameOf))];
  const left = [...mentions.filter(({ unsure }) => unsure), ...unreadLines(campaign, spellings, mentions)];
  const facts = { name: brief(nameOf(found)), places: listPlaces(campaign, left) };
  const warnings = [
    ...(left.length > 0
      ? [t('Paravent cannot tell whether these lines mean “{name}”, and will leave them as they are: {places}.', facts)]
      : []),
    ...changed,
  ];
  return { changes, warnings };
}

/** The same for a sheet, from anywhere. */
export function renameSheet(campaign: Campaign, sheet: Sheet, name: string): Rename {
  const declared = mentionsInSheet(campaign, sheet).find(
    ({ declares, subject }) => declares && subject.kind === 'sheet' && subject.sheet === sheet,
  );
  return rename({ campaign, file: sheet.file }, (declared?.range ?? sheet.nameRange).start, name);
}
