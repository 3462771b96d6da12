import type { Campaign } from '../../campaign/campaign';
import type { Finding } from '../../campaign/findings';
import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState, type CharacterState } from '../../engine/sheet/state';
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

/** A sound character, ready to be rolled for. */
export interface Seated {
  readonly campaign: Campaign;
  readonly rules: Ruleset;
  readonly state: CharacterState;
}

export function fileNameOf({ path }: SourceFile): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function keyOf({ file, index }: Pick<Sheet, 'file' | 'index'>): string {
  return `${file.path}#${index}`;
}

export function nameOf(sheet: Sheet): string {
  return sheet.name ?? fileNameOf(sheet.file);
}

export function placeOf({ file, range }: Sheet): FileLine {
  return { file: file.path, line: file.positionAt(range.start).line };
}

/** Throws a `Refusal` when the sheet has gone since the panel drew it. */
export function sheetAt(library: Library, key: string): Sheet {
  const sheet = library.file(key.slice(0, key.lastIndexOf('#')))?.sheets.find((each) => keyOf(each) === key);
  if (!sheet) throw new Refusal(t('This sheet is no longer there.'));
  return sheet;
}

export function problemOf(file: SourceFile, { message, range }: Pick<Finding, 'message' | 'range'>): ProblemView {
  return { file: file.path, fileName: fileNameOf(file), line: file.positionAt(range.start).line, message };
}

export function problemsOf(library: Library, sheet: Sheet): ProblemView[] {
  const problems = library.campaignOf(sheet.file.path)?.problems(sheet) ?? [];
  return problems.map(({ file, finding }) => problemOf(file, finding));
}

export function brokenSheet(library: Library, sheet: Sheet): Refusal {
  const [problem] = problemsOf(library, sheet);
  const name = nameOf(sheet);
  return new Refusal(
    problem
      ? t('{name} cannot be used: {fileName}, line {line}: {message}', { name, ...problem })
      : t('The sheet of {name} is missing or has errors.', { name }),
  );
}

/** Throws a `Refusal` that says what is wrong with a broken sheet. */
export function seated(library: Library, sheet: Sheet): Seated {
  const campaign = library.campaignOf(sheet.file.path);
  const character = sheet.kind === 'character' ? campaign?.character(sheet) : undefined;
  if (!campaign || !character) throw brokenSheet(library, sheet);
  const rules = campaign.rules(character.sheet.system);
  return { campaign, rules, state: characterState(rules, character) };
}
