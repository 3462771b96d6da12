import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../../scripts/editor/scratch.mts';

export const FIRST_RELEASE = '6541e80';

/** Builds that commit in a scratch folder, with today's tools, and gives the folder. It needs the repository's history. */
export function buildFirstRelease(): string {
  const folder = scratchFolder();
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
  return folder;
}
