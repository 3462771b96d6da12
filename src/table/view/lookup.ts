import type { Campaign } from '../../campaign/campaign';
import type { Finding } from '../../campaign/findings';
import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';

/** A place in a file. Lines start at 1. */
export interface FileLine {
  readonly file: string;
  readonly line: number;
}

export interface ProblemView extends FileLine {
  readonly fileName: string;
  readonly message: string;
}

/** A character whose sheet has no error. */
export interface PlayableCharacter {
  readonly campaign: Campaign;
  readonly rules: Ruleset;
  readonly character: Character;
}

export function rootsOf(library: Library): string[] {
  return library.campaigns().map(({ root }) => root);
}

export function findCampaign(library: Library, root: string): Campaign | undefined {
  return library.campaigns().find((campaign) => campaign.root === root);
}

export function campaignClosed(): Refusal {
  return new Refusal(t('This campaign is not open. Open its folder first.'));
}

export function campaignAt(library: Library, root: string): Campaign {
  const campaign = findCampaign(library, root);
  if (!campaign) throw campaignClosed();
  return campaign;
}

/** The encounters among some sheets: only the one called `name`, if there is one. */
export function encountersAmong(sheets: readonly Sheet[], name?: string): Sheet[] {
  const all = sheets.filter(({ kind }) => kind === 'encounter');
  const named = all.filter((sheet) => name !== undefined && sameName(nameOf(sheet), name));
  return named.length > 0 ? named : all;
}

export function keyOf({ file, index }: Pick<Sheet, 'file' | 'index'>): string {
  return `${file.path}#${index}`;
}

export function nameOf(sheet: Sheet): string {
  return sheet.name ?? baseName(sheet.file.path);
}

export function placeOf({ file, range }: Sheet): FileLine {
  return { file: file.path, line: file.positionAt(range.start).line };
}

export function findSheet(library: Library, key: string): Sheet | undefined {
  return library.file(key.slice(0, key.lastIndexOf('#')))?.sheets.find((each) => keyOf(each) === key);
}

/** Throws a `Refusal` when the sheet has gone since the panel drew it. */
export function sheetAt(library: Library, key: string): Sheet {
  const sheet = findSheet(library, key);
  if (!sheet) throw new Refusal(t('This sheet is no longer there.'));
  return sheet;
}

export function problemOf(file: SourceFile, { message, range }: Pick<Finding, 'message' | 'range'>): ProblemView {
  return { file: file.path, fileName: baseName(file.path), line: file.positionAt(range.start).line, message };
}

export function problemsOf(library: Library, sheet: Sheet): ProblemView[] {
  const problems = library.campaignOf(sheet.file.path)?.problems(sheet) ?? [];
  return problems.map(({ file, finding }) => problemOf(file, finding));
}

export function missingSheet(name: string): Refusal {
  return new Refusal(t('The sheet of {name} is missing or has errors.', { name }));
}

/** The first error of a game's file, in a game that has one. */
export function gameProblem(campaign: Campaign, system: string | undefined): ProblemView | undefined {
  const [problem] = campaign.gameProblems(system);
  return problem && problemOf(problem.file, problem.finding);
}

/** Throws a `Refusal` when the file of this game is broken or gone, so that its sheets do not each take the blame. */
export function assertGameReads(campaign: Campaign, system: string): void {
  const problem = gameProblem(campaign, system);
  if (problem) throw new Refusal(t('Mend the game file first: {fileName}, line {line}: {message}', { ...problem }));
  if (!campaign.games.withId(system))
    throw new Refusal(t('No game file of this campaign has the id “{id}”. Put it back first.', { id: system }));
}

export function brokenSheet(library: Library, sheet: Sheet): Refusal {
  const [problem] = problemsOf(library, sheet);
  const name = nameOf(sheet);
  if (!problem) return missingSheet(name);
  return new Refusal(t('{name} cannot be used: {fileName}, line {line}: {message}', { name, ...problem }));
}

/** Throws a `Refusal` that says what is wrong with a broken sheet. */
export function playable(library: Library, sheet: Sheet): PlayableCharacter {
  const campaign = library.campaignOf(sheet.file.path);
  const character = sheet.kind === 'character' ? campaign?.character(sheet) : undefined;
  if (!campaign || !character) throw brokenSheet(library, sheet);
  return { campaign, rules: campaign.rules(character.sheet.system), character };
}
