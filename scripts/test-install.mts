// Installs the package outside the checkout in each way that the manual gives, and does its main job there.
// Building from git is slow, so only the newest npm does it for real, once. With `--thorough`, every recipe does.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scratchFolder } from './editor/scratch.mts';
import { attempt, Tally } from './editor/suite.mts';
import { root } from './generate/files.mts';
import { CHECKS } from './install/checks.mts';
import { pinInCampaign, RECIPES } from './install/recipes.mts';
import { quickRepository, repositoryOf, tarball } from './install/sources.mts';
import { terminalWith } from './install/terminal.mts';
import { runProgram } from './programs.mts';

const { values } = parseArgs({ options: { thorough: { type: 'boolean' } } });
const tally = new Tally();

async function check(title: string, work: () => void): Promise<void> {
  tally.add(await attempt(title, () => Promise.resolve().then(work)));
}

/** `install` gives the folder of the project that it installed Paravent in. */
async function checkInstalled(way: string, install: () => string): Promise<void> {
  let project = '';
  await check(`From ${way}: it installs`, () => (project = install()));
  if (!project) return;
  for (const [title, work] of Object.entries(CHECKS)) await check(`From ${way}: ${title}`, () => work(project));
}

const [packed, sources] = [tarball(), repositoryOf(root)];
const terminals = { 10: terminalWith(10), 11: terminalWith(11), 12: terminalWith(12) };

await checkInstalled('the tarball', () => {
  const project = join(scratchFolder(), 'Mes parties d’été');
  mkdirSync(project);
  runProgram('npm', ['install', '--no-audit', '--offline', '--prefix', project, packed]);
  return project;
});
await checkInstalled('git, with npm 12', () => pinInCampaign(terminals[12], sources));

const repository = values.thorough ? sources : quickRepository(packed);
for (const [npm, run] of Object.entries(terminals)) {
  assert.equal(run(scratchFolder(), 'npm --version').split('.')[0], npm);
  for (const [title, recipe] of Object.entries(RECIPES)) {
    await check(`With npm ${npm}: ${title}`, () => recipe(run, repository));
  }
}
tally.exit();
