// The manual's ways to install the command line. Each runs the text of its page, with only the address changed.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { scratchFolder } from '../editor/scratch.mts';
import { root } from '../generate/files.mts';
import { codeBlocks } from '../manual.mts';
import type { Terminal } from './terminal.mts';

interface Workflow {
  readonly jobs: { readonly validate: { readonly steps: readonly { readonly run?: string }[] } };
}

/** The code block of `page` that holds `words`, with `repository` in the place of any git address. */
function documented(page: string, words: string, repository: string, language = 'sh'): string {
  const block = codeBlocks(page, language).find((text) => text.includes(words));
  assert.ok(block, `${page} has no code block with "${words}".`);
  return block.replaceAll(/git\+\S+/g, `git+${pathToFileURL(repository).href}`);
}

/** A repository that holds a sound campaign in `saga/`. */
function campaign(run: Terminal): string {
  const folder = join(scratchFolder(), 'Mes parties d’été');
  cpSync(join(root, 'examples', 'saga'), join(folder, 'saga'), { recursive: true });
  writeFileSync(join(folder, '.gitignore'), 'node_modules\n');
  run(folder, 'git init && git add --all && git commit --message Start');
  return folder;
}

function addMistake(folder: string): void {
  appendFileSync(join(folder, 'saga', 'duel.encounter.yaml'), 'restde: true\n');
}

/** Gives the repository in which Paravent is now installed. */
export function pinInCampaign(run: Terminal, repository: string): string {
  const folder = campaign(run);
  writeFileSync(join(folder, 'package.json'), '{ "name": "campaigns", "private": true }\n');
  run(folder, documented('docs/install.md', 'npx --no paravent', repository));
  return folder;
}

export const RECIPES: Readonly<Record<string, (run: Terminal, repository: string) => void>> = {
  'it goes on the path from a clone'(run, repository) {
    const [clone, prefix] = [scratchFolder(), scratchFolder()];
    run(clone, 'git clone "$repository" .', { repository });
    run(clone, documented('docs/install.md', '--global', repository), { npm_config_prefix: prefix });
    run(campaign(run), '"$prefix/bin/paravent" validate', { prefix });
  },

  'it is pinned in a campaign, and comes back in a clone of it'(run, repository) {
    const [pinned, clone] = [pinInCampaign(run, repository), scratchFolder()];
    run(pinned, 'git add --all && git commit --message Pin && git clone . "$clone"', { clone });
    run(clone, documented('docs/install.md', 'npm ci --allow-git', repository));
    run(clone, 'node_modules/.bin/paravent validate');
  },

  'the workflow passes a sound campaign and annotates a mistake'(run, repository) {
    const { jobs } = parse(documented('docs/ci.md', 'runs-on', repository, 'yaml')) as Workflow;
    const steps = jobs.validate.steps.flatMap((step) => step.run ?? []);
    const [folder, runner] = [campaign(run), { RUNNER_TEMP: scratchFolder() }];
    for (const step of steps) run(folder, step, runner);
    addMistake(folder);
    assert.throws(() => run(folder, steps.at(-1) ?? '', runner), /^::error file=saga\/duel\.encounter\.yaml,.*restde/m);
  },

  'the hook, added from a worktree, guards the commits of every worktree'(run, repository) {
    const [main, linked] = [campaign(run), join(scratchFolder(), 'Saison 2')];
    run(main, 'git worktree add -b next "$linked"', { linked });
    run(join(linked, 'saga'), documented('docs/ci.md', 'pre-commit', repository));
    // The second tree is still sound when the first has its mistake, so each must be judged on its own files.
    for (const tree of [main, linked]) {
      run(tree, 'git commit --allow-empty --message Sound');
      addMistake(tree);
      assert.throws(() => run(tree, 'git commit --all --message Faulty'), /duel\.encounter\.yaml.*restde/s);
    }
  },
};
