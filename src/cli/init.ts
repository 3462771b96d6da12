import { mkdir, readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { obstacles, starterCampaign, tidy } from '../campaign/scaffold';
import { STARTING_GAMES } from '../campaign/starters';
import { createFiles } from '../node/write';
import { t } from '../text/translate';
import { Exit, print, type Terminal } from './terminal';

const GAMES = STARTING_GAMES.map(({ id }) => id);

function asArgument(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`;
}

async function init(terminal: Terminal, dir: string, options: { system?: string; name?: string }): Promise<void> {
  const game = STARTING_GAMES.find(({ id }) => id === options.system);
  if (!game) throw new Exit(2, t('Name the game with --system: {games}.', { games: GAMES.join(', ') }));
  const folder = resolve(terminal.cwd, dir);
  const starter = starterCampaign(game, tidy(options.name ?? basename(folder)));
  const unwritable = (error: unknown): never => {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Exit(2, t('Cannot write a campaign in {folder}: {reason}', { folder, reason }));
  };

  await mkdir(folder, { recursive: true }).catch(unwritable);
  const files = obstacles(starter, await readdir(folder).catch(unwritable)).join(', ');
  if (files) {
    throw new Exit(
      2,
      t('{folder} already holds {files}. Nothing was written: choose another folder.', { folder, files }),
    );
  }
  try {
    createFiles(starter.files.map(({ name, text }) => ({ path: join(folder, name), bytes: Buffer.from(text) })));
  } catch (error) {
    unwritable(error);
  }
  for (const { name } of starter.files) print(terminal.stdout, t('Created {file}', { file: join(dir, name) }));
  print(terminal.stdout, `\n${t('Open the folder in VS Code, or try:')}`);
  print(terminal.stdout, `  paravent show ${asArgument(join(dir, starter.character))}`);
  print(terminal.stdout, `  paravent simulate ${asArgument(join(dir, starter.encounter))}`);
}

export function addInit(program: Command, terminal: Terminal): void {
  program
    .command('init')
    .description(t('write a small campaign to start from, without overwriting anything'))
    .argument('[dir]', t('its folder, which is created if needed'), '.')
    .addOption(new Option('--system <id>', t('the game to play')).choices(GAMES))
    .option('--name <title>', t("the campaign's title, if not the folder's name"))
    .action((dir: string, options: { system?: string; name?: string }) => init(terminal, dir, options));
}
