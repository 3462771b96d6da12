import { Option, type Command } from 'commander';
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { kindOf } from '../campaign/file-kind';
import { FIGHT_PARTS, type FightPart } from '../table/export/excerpt';
import { fightPage } from '../table/export/fight-page';
import { FORMATS, render } from '../table/export/formats';
import type { Page } from '../table/export/page';
import { pageWithPortrait } from '../table/export/sheet-pages';
import type { Journal } from '../table/journal/journal';
import { isFightFile, readFight } from '../table/saving/fight-file';
import { Unreadable } from '../table/saving/lines';
import { messageOf } from '../table/saving/save-queue';
import { project } from '../table/viewer/projection';
import { sameName } from '../text/names';
import { t } from '../text/translate';
import { exportFolder, type FolderOptions } from './export-folder';
import { loadCharacter } from './load';
import { portraitOnDisk } from './portraits';
import { Exit, print, type Terminal } from './terminal';

interface Options extends FolderOptions {
  readonly part?: FightPart;
  readonly side?: string;
}

async function loadFight(terminal: Terminal, file: string): Promise<Journal> {
  const bytes = await readFile(resolve(terminal.cwd, file)).catch((error: unknown) => {
    throw new Exit(2, t('{file}: {problem}', { file, problem: messageOf(error) }));
  });
  try {
    const { journal, torn } = readFight(bytes);
    if (torn)
      print(terminal.stderr, t('The last save was cut short. The fight is back as it was just before that command.'));
    return journal;
  } catch (error) {
    if (error instanceof Unreadable) throw new Exit(1, `${file}:${error.line}: ${error.message}`);
    throw error;
  }
}

async function pageOfFight(
  terminal: Terminal,
  file: string,
  { name, part = 'fight', side, secrets }: Options,
): Promise<Page> {
  if (name !== undefined) throw new Exit(2, t('--name is for a file of sheets, not for a fight.'));
  const journal = await loadFight(terminal, file);
  const sides = [...new Set(journal.fight.fighters.map((fighter) => fighter.side))];
  if (side !== undefined && !sides.some((known) => sameName(known, side)))
    throw new Exit(2, t('This fight has no side “{side}”. It has: {sides}.', { side, sides: sides.join(', ') }));
  return fightPage(project(journal, { secrets: secrets ?? false, sides: side === undefined ? 'all' : [side] }), part);
}

async function pageOfSheet(terminal: Terminal, file: string, { name, secrets }: Options): Promise<Page> {
  if (kindOf(file) !== 'character')
    throw new Exit(
      2,
      t('“{file}” cannot be exported. Give a folder, or a file that ends in .character.yaml or .fight.jsonl.', {
        file,
      }),
    );
  return pageWithPortrait(await loadCharacter(terminal, file, name), secrets ?? false, portraitOnDisk);
}

export function addExport(program: Command, terminal: Terminal): void {
  program
    .command('export')
    .description(t('write a character sheet or a saved fight for a forum or for printing'))
    .argument('<path>', t('a character sheet, a folder for all its characters, or a saved fight'))
    .addOption(new Option('--to <format>', t('the format to write')).choices(FORMATS).default('markdown'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .addOption(
      new Option('--part <part>', t('the last action, the last turn, the whole fight or a short recap')).choices(
        FIGHT_PARTS,
      ),
    )
    .option('--side <side>', t("tell only what the players' view shows to this side"))
    .option('--secrets', t('include secrets, hidden fighters and secret rolls'))
    .action(async (file: string, options: Options) => {
      const isFolder = (await stat(resolve(terminal.cwd, file)).catch(() => undefined))?.isDirectory();
      const isFight = !isFolder && isFightFile(file);
      if (!isFight && (options.part ?? options.side) !== undefined)
        throw new Exit(2, t('--part and --side are for a saved fight.'));
      if (isFolder) return exportFolder(terminal, file, options);
      const page = await (isFight ? pageOfFight : pageOfSheet)(terminal, file, options);
      print(terminal.stdout, render(page, options.to).trimEnd());
    });
}
