import type { Problem } from '../campaign/campaign';
import type { Library } from '../campaign/library';
import { baseName, isWithin } from '../campaign/paths';
import type { SourceFile } from '../campaign/source-file';
import { renderAll, type Format } from '../table/export/formats';
import { sheetPages } from '../table/export/sheet-pages';
import { nameOf } from '../table/view/lookup';
import { sameName } from '../text/names';
import { t } from '../text/translate';
import { stopAt } from './load';
import { openTargets } from './open';
import { portraitOnDisk } from './portraits';
import { Exit, print, type Terminal } from './terminal';

export interface FolderOptions {
  readonly to: Format;
  readonly name?: string;
  readonly secrets?: true;
}

function errorsIn(library: Library, files: readonly SourceFile[]): Problem[] {
  return files.flatMap((file) =>
    library.findings(file.path).flatMap((finding) => (finding.severity === 'error' ? [{ file, finding }] : [])),
  );
}

/** Writes every character under a folder, then says what was wrong with those that are left out. */
export async function exportFolder(
  terminal: Terminal,
  folder: string,
  { to, name, secrets }: FolderOptions,
): Promise<void> {
  const { library, targets } = await openTargets(terminal, [folder]);
  const root = targets[0]?.path ?? folder;
  const files = library.files().filter(({ path }) => isWithin(root, path));
  const all = files.flatMap(({ sheets }) => sheets).filter(({ kind }) => kind === 'character');
  const sheets = all.filter((sheet) => name === undefined || sameName(nameOf(sheet), name));
  // A file or a folder that cannot be read may hold any character.
  const unread = files.filter((file) => ['character', 'folder'].includes(file.kind) && file.sheets.length === 0);
  const lost = name !== undefined && sheets.length > 0 ? [] : errorsIn(library, unread);
  if (sheets.length === 0 && lost.length === 0) {
    const names = all.map(nameOf).join(', ');
    throw new Exit(
      2,
      name === undefined || all.length === 0
        ? t('“{folder}” holds no character. The name of a character sheet ends in .character.yaml.', { folder })
        : t('{file} has no sheet called “{name}”. It holds: {names}.', { file: folder, name, names }),
    );
  }

  const { pages, refused } = await sheetPages(library, sheets, secrets ?? false, portraitOnDisk);
  if (pages.length > 0) print(terminal.stdout, renderAll(baseName(root), pages, to).trimEnd());

  const settings = new Set(sheets.flatMap(({ file }) => library.campaignOf(file.path)?.settingsFile ?? []));
  const problems = [...errorsIn(library, [...settings]), ...lost];
  for (const { sheet, reason } of refused) {
    const own = library.campaignOf(sheet.file.path)?.problems(sheet) ?? [];
    problems.push(...own);
    print(terminal.stderr, own.length > 0 ? t('{name} is left out.', { name: nameOf(sheet) }) : reason);
  }
  stopAt(problems, terminal);
  if (refused.length > 0) throw new Exit(1);
}
