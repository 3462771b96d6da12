import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '../src/engine/systems';
import { CODED_GAMES, EVERY_GAME } from './support/games';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

test('no code names a game, outside the games and their pictures', () => {
  const named = new RegExp(`['"/](${SYSTEMS.map(({ id }) => id).join('|')})['"/]`);
  const shared = [...filesIn('src'), ...filesIn('webview')].filter(
    (file) => /\.tsx?$/.test(file) && !/generated|systems|pictures/.test(file),
  );
  expect(shared.length).toBeGreaterThan(100);
  expect(shared.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('only what reads, edits or carries a game file can tell such a game from the others', () => {
  const tells = /(system\??|written)\.data\??\.|system\.data\b|systems\/custom|system\.family ===/;
  const above = [...filesIn('src'), ...filesIn('webview')].filter(
    (file) => /\.tsx?$/.test(file) && !/generated|systems|pictures/.test(file),
  );
  expect(above.filter((file) => tells.test(readFileSync(file, 'utf8'))).sort()).toEqual(
    [
      'campaign/checker.ts',
      'campaign/games.ts',
      'campaign/read/game.ts',
      'campaign/schema.ts',
      'engine/fight/apply.ts',
      'engine/fight/gm/changes.ts',
      'language/completion/game.ts',
      'language/game-words.ts',
      'language/mentions/game.ts',
      'table/journal/soundness.ts',
    ].map((file) => join('src', file)),
  );
});

/** The files of every game, with the exports that each must have. */
const SKELETON = {
  'index.ts': [],
  'game.ts': ['command', 'param'],
  'sheet/stats.ts': ['TRAITS', 'meters'],
  'sheet/rolls.ts': ['check', 'rolling', 'techniqueRoll'],
  'sheet/derive.ts': ['derive'],
  'sheet/inspect.ts': ['inspectCharacter'],
  'sheet/describe.ts': ['describeArmor', 'describeTechnique', 'describeEquipment'],
  'sheet/templates.ts': ['templates'],
  'fight/index.ts': ['fight'],
  'fight/turn.ts': ['waitingFor', 'actorOf'],
  'fight/seen.ts': ['seenStatus', 'seenBoard'],
  'fight/blow.ts': [],
  'fight/settle.ts': ['settle'],
  'fight/view.ts': ['prompt', 'notes', 'timeline'],
  'fight/facts.ts': ['FACTS'],
  'fight/tactics.ts': ['tactics'],
  'fight/forecasts.ts': ['forecasts'],
  'commands/index.ts': ['commands'],
  'commands/params.ts': [],
  'commands/upkeep.ts': ['upkeep'],
  'commands/attack.ts': ['attack'],
};

test('the guide lists the skeleton', () => {
  const guide = readFileSync('docs/adding-a-game.md', 'utf8');
  expect([...guide.matchAll(/^\| `(\S+\.ts)`/gm)].map(([, file]) => file)).toEqual(Object.keys(SKELETON));
});

describe.each(CODED_GAMES)('$id', ({ id }) => {
  const folder = `src/engine/systems/${id}`;

  test('follows the skeleton', async () => {
    expect(readdirSync(folder).sort()).toEqual(['commands', 'fight', 'game.ts', 'index.ts', 'sheet']);
    for (const [file, names] of Object.entries(SKELETON)) {
      expect(Object.keys(await import(resolve(folder, file))), file).toEqual(expect.arrayContaining(names));
    }
  });

  test('reads its sheets without its fight, and defines its commands in their folder', () => {
    const matching = (part, pattern) =>
      filesIn(`${folder}/${part}`).filter((file) => pattern.test(readFileSync(file, 'utf8')));
    expect(matching('sheet', /from '\.\.\/(fight|commands)/)).toEqual([]);
    expect(matching('fight', /\b(command|tableCommand)\(/)).toEqual([]);
  });
});

describe.each(EVERY_GAME)('$id', ({ id, family, fight, houseRules }) => {
  test('has a picture, and an example with a scripted fight', () => {
    const encounters = filesIn(`examples/${id}`).filter((file) => file.endsWith('.encounter.yaml'));
    expect(existsSync(`webview/pictures/${family}.tsx`)).toBe(true);
    expect(encounters.some((file) => /^script:/m.test(readFileSync(file, 'utf8')))).toBe(true);
  });

  test('has a page that names every command, house rule and tactic', () => {
    const page = readFileSync(`docs/games/${family}.md`, 'utf8');
    const names = [fight.commands, houseRules.schema.properties, fight.tactics].flatMap(Object.keys);
    expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});
