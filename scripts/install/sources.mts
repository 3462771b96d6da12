// What Paravent is installed from.
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { scratchFolder } from '../editor/scratch.mts';
import { root } from '../generate/files.mts';
import { runProgram } from '../programs.mts';
import { PLAIN_GIT } from './terminal.mts';

export function tarball(): string {
  const folder = scratchFolder();
  runProgram('npm', ['pack', '--pack-destination', folder], { cwd: root });
  return join(folder, readdirSync(folder)[0] ?? '');
}

/** A repository of one commit that holds the files as they are now, so that uncommitted work is tested too. */
export function repositoryOf(folder: string): string {
  const repository = join(scratchFolder(), 'paravent.git');
  const options = { cwd: folder, env: { ...process.env, ...PLAIN_GIT } };
  const git = (...args: string[]): string =>
    runProgram('git', ['--git-dir', repository, '--work-tree', folder, ...args], options);
  runProgram('git', ['init', '--bare', repository], options);
  git('add', '--all');
  git('commit', '--message', 'Snapshot');
  return repository;
}

/**
 * A repository that installs in seconds, since its build only copies the bundles of the tarball. Like the real one, it
 * has no `dist/` until npm has run its `prepare` script.
 */
export function quickRepository(packed: string): string {
  const scratch = scratchFolder();
  runProgram('tar', ['-xzf', packed, '-C', scratch]);
  const folder = join(scratch, 'package');
  renameSync(join(folder, 'dist'), join(folder, 'built'));
  const scripts = { prepare: manifest.scripts.prepare, build: 'mkdir -p dist && cp built/* dist' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts, devDependencies: {} }));
  runProgram('npm', ['install', '--package-lock-only', '--ignore-scripts', '--no-audit'], { cwd: folder });
  return repositoryOf(folder);
}
