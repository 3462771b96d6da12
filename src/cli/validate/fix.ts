import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { encode } from '../../campaign/encoding';
import { sureFixes } from '../../campaign/findings';
import type { Library } from '../../campaign/library';
import { applyEdits } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { toNative } from '../../node/disk';
import { t } from '../../text/translate';
import { shownPath } from '../open';
import { print, type Terminal } from '../terminal';

/** One fix may bring the next fault to light. */
const MAX_ROUNDS = 10;

/** Applies the sure fixes to the library's copy of a file, and counts them. */
function mend(library: Library, path: string): number {
  let count = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const fixes = sureFixes(library.findings(path));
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

/** Through a copy, so that a full disk never leaves half a sheet. */
function save({ path, text, encoding }: SourceFile, mended: string): void {
  const target = realpathSync(toNative(path));
  if (!readFileSync(target).equals(encode(text, encoding)))
    throw new Error(t('it holds bytes that would not be written back as they are'));
  const copy = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(target, '', { flag: 'a' });
    writeFileSync(copy, encode(mended, encoding), { flag: 'wx' });
    chmodSync(copy, statSync(target).mode);
    renameSync(copy, target);
  } finally {
    rmSync(copy, { force: true });
  }
}

/** Mends the faults that have only one reading, and says how many there were. */
export function fixFiles(library: Library, files: readonly SourceFile[], terminal: Terminal): number {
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
