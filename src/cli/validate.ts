import { Option, type Command } from 'commander';
import { isSheetKind } from '../campaign/file-kind';
import type { Library } from '../campaign/library';
import { isWithin } from '../campaign/paths';
import type { SourceFile } from '../campaign/source-file';
import { t } from '../text/translate';
import { openTargets, type Target } from './open';
import { Exit, type Terminal } from './terminal';
import { fixFiles } from './validate/fix';
import { FORMATS } from './validate/formats';
import { countOf, place, type ValidationReport } from './validate/report';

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
  const files = chosenFiles(library, targets);
  const findings = files.flatMap((file) =>
    library.findings(file.path).map((finding) => place(terminal, { file, finding })),
  );
  const report: ValidationReport = { files: files.filter(({ kind }) => kind !== 'folder').length, findings, fixed };
  // Settings or notes that are named alone are checked against the sheets of their campaign.
  const foundSheets = files.some(
    ({ kind, path }) =>
      isSheetKind(kind) || (kind !== 'yaml' && kind !== 'folder' && targets.some((target) => target.path === path)),
  );
  if (foundSheets || findings.length > 0 || format !== 'text') terminal.stdout.write(FORMATS[format](report, terminal));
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
