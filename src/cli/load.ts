import type { Campaign, Encounter, Problem } from '../campaign/campaign';
import { kindOf, type SheetKind } from '../campaign/file-kind';
import type { Sheet } from '../campaign/sheet';
import type { Character } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import { sameName } from '../text/names';
import { t } from '../text/translate';
import { openTargets } from './open';
import { Exit, print, type Terminal } from './terminal';
import { colorsFor, findingText, place } from './findings';

interface Loaded {
  readonly campaign: Campaign;
  readonly sheet: Sheet;
}

/** Prints these problems, if there are any, and then exits. */
export function stopAt(problems: readonly Problem[], terminal: Terminal): void {
  if (problems.length === 0) return;
  const colors = colorsFor(terminal.stderr, terminal);
  const texts = problems.map((problem) => findingText(place(terminal, problem), colors));
  terminal.stderr.write([...new Set(texts)].join('\n'));
  throw new Exit(problems.some(({ finding }) => finding.code === 'unreadable-file') ? 2 : 1);
}

function choose(sheets: readonly Sheet[], file: string, name: string | undefined): Sheet {
  const sheet = name === undefined ? sheets[0] : sheets.find((candidate) => sameName(candidate.name ?? '', name));
  if (sheet) return sheet;
  const names = sheets.map((candidate) => candidate.name ?? '?').join(', ');
  throw new Exit(2, t('{file} has no sheet called “{name}”. It holds: {names}.', { file, name: name ?? '', names }));
}

/**
 * The sheet in a file that the user named, checked against its campaign: the first of the file, unless `name` picks
 * another. Prints what is wrong with it, with the sheets that it needs or with the settings, and then exits.
 */
async function loadSheet(terminal: Terminal, given: string, wanted: SheetKind, name?: string): Promise<Loaded> {
  const suffixes = `.${wanted}.yaml`;
  const wrongKind = new Exit(
    2,
    t('“{file}” is not the kind of file that this takes. Give one that ends in {suffixes}.', { file: given, suffixes }),
  );
  if (kindOf(given) !== wanted) throw wrongKind;
  const { library, targets } = await openTargets(terminal, [given]);
  const path = targets[0]?.path ?? given;
  const [file, campaign] = [library.file(path), library.campaignOf(path)];
  if (!file || !campaign) throw wrongKind;

  const { settingsFile } = campaign;
  const errorsIn = (source: Problem['file']): Problem[] =>
    library
      .findings(source.path)
      .flatMap((finding) => (finding.severity === 'error' ? [{ file: source, finding }] : []));
  if (file.sheets.length === 0)
    stopAt(
      file.findings.map((finding) => ({ file, finding })),
      terminal,
    );
  const sheet = choose(file.sheets, given, name);
  stopAt([...(settingsFile ? errorsIn(settingsFile) : []), ...campaign.problems(sheet)], terminal);
  if (name === undefined && file.sheets.length > 1) {
    print(
      terminal.stderr,
      t('{file} holds {count} sheets. This is the first, “{name}”.', {
        file: given,
        count: file.sheets.length,
        name: sheet.name ?? '',
      }),
    );
  }
  return { campaign, sheet };
}

export async function loadCharacter(
  terminal: Terminal,
  file: string,
  name?: string,
): Promise<Loaded & { rules: Ruleset; character: Character }> {
  const { campaign, sheet } = await loadSheet(terminal, file, 'character', name);
  const character = campaign.character(sheet);
  if (!character) throw new Exit(1, t('{file} has errors. Mend them first.', { file }));
  return { campaign, sheet, character, rules: campaign.rules(character.sheet.system) };
}

/** A step that is refused does not stop this: whoever plays the script reports it. */
export async function loadEncounter(terminal: Terminal, file: string, name?: string): Promise<Loaded & Encounter> {
  const { campaign, sheet } = await loadSheet(terminal, file, 'encounter', name);
  const encounter = campaign.encounter(sheet);
  if (!encounter) throw new Exit(1, t('{file} has errors. Mend them first.', { file }));
  return { campaign, sheet, ...encounter };
}
