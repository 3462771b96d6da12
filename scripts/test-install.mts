// Installs the package outside the checkout in each way that docs/install.md gives, and does its main job there.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './editor/scratch.mts';
import { attempt, Tally } from './editor/suite.mts';
import { root } from './generate/files.mts';
import { CHECKS } from './install/checks.mts';
import { runProgram } from './programs.mts';

function tarball(): string {
  const folder = scratchFolder();
  runProgram('npm', ['pack', '--pack-destination', folder], { cwd: root });
  return join(folder, readdirSync(folder)[0] ?? '');
}

/** A repository of one commit that holds the files as they are now, so that uncommitted work is tested too. */
function gitUrl(): string {
  const repository = join(scratchFolder(), 'paravent.git');
  const author = ['-c', 'user.name=Paravent', '-c', 'user.email=paravent@localhost', '-c', 'commit.gpgSign=false'];
  const git = (...args: string[]): string =>
    runProgram('git', [...author, '--git-dir', repository, '--work-tree', root, ...args], { cwd: root });
  runProgram('git', ['init', '--bare', repository]);
  git('add', '--all');
  git('commit', '--no-verify', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository).href}`;
}

const tally = new Tally();
const check = async (title: string, work: () => void): Promise<boolean> => {
  const outcome = await attempt(title, () => Promise.resolve().then(work));
  tally.add(outcome);
  return outcome.failure === undefined;
};

for (const [way, source] of Object.entries({ 'the tarball': tarball, 'a git URL': gitUrl })) {
  const project = join(scratchFolder(), 'Mes parties d’été');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "name": "campaigns", "private": true }\n');
  const installed = await check(`From ${way}: it installs`, () => {
    runProgram('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source()], { cwd: project });
  });
  if (!installed) continue;
  for (const [title, work] of Object.entries(CHECKS)) await check(`From ${way}: ${title}`, () => work(project));
}
tally.exit();
