import { Option, type Command } from 'commander';
import { readFileSync } from 'node:fs';
import { encode } from '../campaign/encoding';
import { isSheetKind } from '../campaign/file-kind';
import { readPortraits } from '../campaign/images/read';
import type { Library } from '../campaign/library';
import { isWithin } from '../campaign/paths';
import { applyEdits } from '../campaign/ranges';
import type { SourceFile } from '../campaign/source-file';
import { disk, toNative } from '../node/disk';
import { HalfWritten, saveFile } from '../node/write';
import { t } from '../text/translate';
import { countOf, FORMATS, place, type ValidationReport } from './findings';
import { openTargets, shownPath, type Target } from './open';
import { Exit, print, type Terminal } from './terminal';

/** Fixing takes several passes, since one fix may reveal another fault. */
const MAX_ROUNDS = 10;

/** Applies the sure fixes to the library's copy of a file, and counts them. */
function mend(library: Library, path: string): number {
  let count = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const fixes = library.sureFixes(path);
    if (fixes.length === 0) break;
    count += fixes.length;
    library.edit(
      path,
      applyEdits(
        library.file(path)?.text ?? '',
        fixes.flatMap(({ edits }) => edits),
      ),
    );
  }
  return count;
}

function save({ path, text, encoding }: SourceFile, mended: string): void {
  const target = toNative(path);
  const [found, bytes] = [readFileSync(target), encode(mended, encoding)];
  // Through a link, it may already have been mended under another name.
  if (found.equals(bytes)) return;
  if (!found.equals(encode(text, encoding)))
    throw new Error(t('it holds bytes that would not be written back as they are'));
  saveFile(target, bytes);
}

/** Mends the faults that have only one reading, and says how many there were. */
function fixFiles(library: Library, files: readonly SourceFile[], terminal: Terminal): number {
  let fixed = 0;
  // The settings come first, since they decide how the sheets are read.
  for (const file of files.toSorted(
    (one, other) => Number(other.kind === 'settings') - Number(one.kind === 'settings'),
  )) {
    const count = mend(library, file.path);
    try {
      if (count > 0) save(file, library.file(file.path)?.text ?? file.text);
      fixed += count;
    } catch (error) {
      if (error instanceof HalfWritten) throw new Exit(2, error.message);
      library.revert(file.path);
      const { code, message } = error as NodeJS.ErrnoException;
      print(
        terminal.stderr,
        t('{file} was left as it is: {reason}.', { file: shownPath(terminal, file.path), reason: code ?? message }),
      );
    }
  }
  return fixed;
}

interface Options {
  readonly format: keyof typeof FORMATS;
  readonly strict?: boolean;
  readonly fix?: boolean;
}

/** The files to report on. The rest of their campaigns is only read. */
function chosenFiles(library: Library, targets: readonly Target[]): SourceFile[] {
  const named = new Set(targets.map(({ path }) => path));
  const folders = targets.filter(({ isFolder }) => isFolder);
  return library
    .files()
    .filter(({ path }) => named.has(path) || folders.some((folder) => isWithin(folder.path, path)))
    .filter(({ kind, rolls, findings }) => (kind !== 'notes' && kind !== 'yaml') || rolls.length + findings.length > 0);
}

async function validate(paths: readonly string[], { format, strict, fix }: Options, terminal: Terminal): Promise<void> {
  const { library, targets } = await openTargets(terminal, paths.length > 0 ? paths : ['.']);
  const fixed = fix ? fixFiles(library, chosenFiles(library, targets), terminal) : undefined;
  for (const campaign of library.campaigns()) await readPortraits(campaign, disk);
  const files = chosenFiles(library, targets);
  const findings = files.flatMap((file) =>
    library.findings(file.path).map((finding) => place(terminal, { file, finding })),
  );
  const checked = files.filter(
    ({ kind, path }) => kind !== 'folder' && library.layout.inclusionOf(path) !== 'unchecked',
  );
  const report: ValidationReport = { files: checked.length, findings, fixed };
  // Settings or notes that are named alone are checked against the sheets of their campaign.
  const foundSheets = files.some(
    ({ kind, path }) =>
      isSheetKind(kind) || (kind !== 'yaml' && kind !== 'folder' && targets.some((target) => target.path === path)),
  );
  if (foundSheets || findings.length > 0 || format !== 'text') FORMATS[format](report, terminal);
  if (countOf(report, 'error') > 0) throw new Exit(1);
  if (!foundSheets)
    throw new Exit(
      2,
      t(
        'No sheet was found. The name of a sheet ends in .character.yaml, .armor.yaml, .technique.yaml or .encounter.yaml.',
      ),
    );
  if (strict && countOf(report, 'warning') > 0) throw new Exit(1);
}

export function addValidate(program: Command, terminal: Terminal): void {
  program
    .command('validate')
    .description(t('check sheets, settings and the rolls in notes'))
    .argument('[paths...]', t('files and folders (default: the working directory)'))
    .addOption(
      new Option('--format <format>', t('the form of the report')).choices(Object.keys(FORMATS)).default('text'),
    )
    .addOption(new Option('--json', t('the same as --format json')).implies({ format: 'json' }))
    .option('--strict', t('fail on warnings too'))
    .option('--fix', t('mend the faults that have only one reading'))
    .action((paths: string[], options: Options) => validate(paths, options, terminal));
}
