import type { Campaign } from '../campaign/campaign';
import { childOf, fieldAt, fieldAtOffset, startsWith, type WrittenValue } from '../campaign/fields';
import type { Range } from '../campaign/ranges';
import { means, schemaAt } from '../campaign/schema';
import type { Sheet } from '../campaign/sheet';
import type { NoteRoll } from '../campaign/source-file';
import { describeTerm } from '../engine/dice/breakdown';
import type { Check } from '../engine/dice/check';
import { notationOf } from '../engine/dice/group';
import { commandsOf } from '../engine/fight/decide';
import { oddsOf } from '../engine/odds/odds';
import { unlessRefused } from '../engine/refusal';
import { characterState } from '../engine/sheet/meters';
import { tacticHelp, tacticNamed } from '../engine/fight/tactic-names';
import { decimal, percent } from '../text/figures';
import { describeOutcomes } from '../text/outcomes';
import { translate, t } from '../text/translate';
import { describeCommand, describeCondition, describeSchema, describeSheet, paragraphs, plain } from './describe';
import { describeCounter, describeFormula, MOST_CHARACTERS } from './figures';
import { aboutGameWord } from './game-words';
import { derivedBeside } from './hints';
import { mentionAt } from './mentions/find';
import { nameOf, type Mention, type SharedName } from './mentions/mention';
import { gamesOf, holds, playable, rulesOf, type CampaignFile } from './campaign-file';
import { noteCheck, resolveNote, sheetCheck } from './rolls';
import { hasSoundValues } from './trust';

export interface Hover {
  readonly range: Range;
  readonly markdown: string;
}

function aboutSharedName(campaign: Campaign, { kind, key }: SharedName, host: Sheet | undefined): string {
  if (kind === 'group') return plain(t('Group: {members}', { members: campaign.group(key)?.members.join(', ') ?? '' }));
  if (kind === 'counter') return describeCounter(campaign, key, host);
  const [condition, rules] = [campaign.conditions.named(key), host ? rulesOf(campaign, host) : gamesOf(campaign)[0]];
  return condition && rules ? describeCondition(rules, condition) : '';
}

function aboutMention({ campaign }: CampaignFile, found: Mention, host: Sheet | undefined): string {
  const { subject } = found;
  if (subject.kind === 'sheet') {
    const reader = host && hasSoundValues(campaign, host) ? playable(campaign, host) : undefined;
    return describeSheet(
      campaign,
      subject.sheet,
      reader && unlessRefused(() => characterState(reader.rules, reader.character)),
    );
  }
  if (subject.kind !== 'trait') return aboutSharedName(campaign, subject, host);
  const scores = subject.characters.slice(0, MOST_CHARACTERS).flatMap((sheet) => {
    const { rules, character } = playable(campaign, sheet) ?? {};
    if (!rules || !character) return [];
    const trait = rules.prepare(character).trait(subject.key);
    const name = plain(character.sheet.name);
    if (!hasSoundValues(campaign, sheet))
      return t('The scores of {name} show once the mistakes in its sheet and house rules are mended.', { name });
    if (trait) return `**${plain(trait.name)} ${decimal(trait.value, 2)}** · ${name}`;
    const known = rules.vocabulary.find(nameOf(found));
    return known ? t('{name} lacks “{trait}”, so it counts 0.', { name, trait: plain(nameOf(found)) }) : [];
  });
  return paragraphs(...scores);
}

function aboutCheck(check: Check | undefined): string | undefined {
  const odds = check && unlessRefused(() => oddsOf(check));
  if (!odds) return undefined;
  const dice = check.dice.map((one) => `${one.negative ? '−' : ''}${'node' in one ? one.text : notationOf(one)}`);
  const terms = check.terms.map((term) => `${term.value < 0 ? '−' : '+'} ${describeTerm(term)}`);
  return paragraphs(
    plain(t('Dice: {dice}', { dice: dice.join(' ') })),
    terms.length > 0 && plain(t('Terms: {terms}', { terms: terms.join(' ').replace(/^\+ /, '') })),
    plain(t('Average: {mean}', { mean: decimal(odds.mean) })),
    odds.probability !== null && plain(t('Chance of success: {chance}', { chance: percent(odds.probability, 1) })),
    odds.outcomes && plain(describeOutcomes(odds.outcomes, 1)),
  );
}

function aboutNote({ campaign }: CampaignFile, note: NoteRoll): string | undefined {
  const resolved = resolveNote(campaign, note);
  if (resolved.group) return undefined;
  return !resolved.sheet || hasSoundValues(campaign, resolved.sheet)
    ? aboutCheck(noteCheck(campaign, resolved))
    : undefined;
}

function aboutValue(
  { campaign }: CampaignFile,
  sheet: Sheet,
  root: WrittenValue,
  { schema, text = '', path }: WrittenValue,
): string | undefined {
  if (means(schema, 'roll'))
    return hasSoundValues(campaign, sheet) ? aboutCheck(sheetCheck(campaign, sheet, { expression: text })) : undefined;
  const usage = sheet.usages.find((one) => one.path.length === path.length && startsWith(one.path, path));
  if (usage) return describeFormula(campaign, sheet, usage);
  const system = rulesOf(campaign, sheet)?.system;
  if (!system) return undefined;
  if (means(schema, 'tactic'))
    return unlessRefused(() => plain(translate(tacticHelp(system, tacticNamed(system, text)))));
  const step = fieldAt(root, path.slice(0, -1));
  // A step's arguments have no schema, since each command declares its own.
  const name = step && means(step.schema, 'step') && (!schema || path.at(-1) === 'do') && childOf(step, 'do')?.text;
  const command = name ? commandsOf(system.fight).get(name.toLowerCase()) : undefined;
  return command && describeCommand(command);
}

function aboutField(
  campaignFile: CampaignFile,
  sheet: Sheet | undefined,
  root: WrittenValue,
  field: WrittenValue,
  onKey: boolean,
): string {
  const derived = sheet ? derivedBeside(campaignFile.campaign, sheet).filter((beside) => beside.field === field) : [];
  const value = sheet && aboutValue(campaignFile, sheet, root, field);
  const parent = schemaAt(root.schema, field.path.slice(0, -1));
  // The keys of `skills` or `rolls` are the user's own words, of which the schema has nothing to say.
  const isOurs = !parent?.additionalProperties || !sheet;
  const meaning =
    field.schema && isOurs && (onKey || field.schema.enum) ? describeSchema(field.schema, field.path) : undefined;
  return paragraphs(value, meaning, ...derived.map(({ explanation }) => explanation));
}

export function hover(campaignFile: CampaignFile, offset: number): Hover | undefined {
  const { file } = campaignFile;
  const sheet = file.sheets.findLast(({ range }) => range.start <= offset);
  const root = file.fields()[sheet?.index ?? 0];
  const found = mentionAt(campaignFile, offset);
  const note = file.rolls.find(({ range }) => holds(range, offset));
  const field = root && fieldAtOffset(root, offset);
  const word = root && field && aboutGameWord(campaignFile, root, field, offset);
  if (word) return word;
  const key = field?.key && holds(field.key, offset) ? field.key : undefined;
  const range = found?.range ?? note?.range ?? key ?? (field?.text === undefined ? undefined : field.range);
  const parts = [
    found && aboutMention(campaignFile, found, sheet),
    note && aboutNote(campaignFile, note),
    root && field && aboutField(campaignFile, sheet, root, field, key !== undefined),
  ];
  const markdown = parts.filter(Boolean).join('\n\n---\n\n');
  return range && markdown !== '' ? { range, markdown } : undefined;
}
