import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice';
import { readFight } from '../../src/table/saving/fight-file';
import { sampleFiles } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';

const example = 'examples/saint-seiya/worked-example.encounter.yaml';

test('the worked example ends with Aethys at 73 Cosmos', async () => {
  const { status, stdout } = await paravent(['play', example, '--json'], { cwd: '.' });
  // Morvax takes 260 + 2 × 4 and 70 + 2 × 33; Aethys takes 90 + 2 × 3.
  expect([status, JSON.parse(stdout).fighters]).toMatchObject([
    0,
    [
      { name: 'Aethys', life: 304, cosmos: 73 },
      { name: 'Morvax', life: 76, cosmos: 170 },
    ],
  ]);
});

test('its account gives the dice, marks the defaults and says what comes next', async () => {
  const { stdout } = await paravent(['play', example], { cwd: '.' });
  expect(stdout).toContain('48 vs 15: success by 33  (d10 [6] + Agilité 6 + Arts martiaux 5 + Cosmos 31) *');
  expect(stdout).toMatch(/\* Paravent's defaults, not the game's rules: initiative, .*damage/);
  expect(stdout).toMatch(/Roll initiative for turn 2\.\n$/);
});

test('a refused command is named by its line, after what was played', async () => {
  const text = 'system: saint-seiya\n' + readFileSync(example, 'utf8').replace('cosmos: 31', 'cosmos: 32');
  const line = text.split('\n').findIndex((row) => row.includes('cosmos: 32')) + 1;
  const cwd = folderWith({ ...sampleFiles('saint-seiya'), 'a.encounter.yaml': text });
  const { status, stdout, stderr } = await paravent(['play', 'a.encounter.yaml', '--json'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`a.encounter.yaml:${line}: Aethys has 31 left`)]);
  expect(JSON.parse(stdout)).toMatchObject({ fighters: [{ cosmos: 104 }, {}], refused: { line } });
});

test('a script starts from the current gauges, unless its encounter is rested', async () => {
  const files = sampleFiles('saint-seiya');
  const hurt = files['morvax.character.yaml'].replace('life: 480', 'life: { max: 480, current: 200 }');
  const rested = 'system: saint-seiya\n' + readFileSync(example, 'utf8');
  const folder = (text) => folderWith({ ...files, 'morvax.character.yaml': hurt, 'a.encounter.yaml': text });
  expect((await paravent(['validate'], { cwd: folder(rested) })).status).toBe(0);
  const { status, stdout } = await paravent(['validate'], { cwd: folder(rested.replace('rested: true', '')) });
  expect([status, stdout]).toEqual([1, expect.stringContaining('The fight is over. A script starts from the sheets')]);
});

const INITIATIVE = '{ do: initiative, dice: [7, 4, 6, 5] }';
const RAISES = [
  '{ do: raise, by: Aethys, rank: 4, cosmos: 10 }',
  '{ do: raise, by: Morvax, rank: 5, cosmos: 10 }',
  '{ do: raise, by: Aethys, rank: 7, cosmos: 9 }',
];
const OPENING = [INITIATIVE, ...RAISES, '{ do: attack, by: Aethys, target: Morvax }'];

/** A campaign whose `duel.encounter.yaml` has these steps, from line 5 on. */
function duel(steps, others = {}) {
  const head =
    'system: saint-seiya\nname: Le duel\nsides: { Athéna: [{ character: Aethys, armored: false }], Renégats: [Morvax] }\nscript:\n';
  const text = head + steps.map((step) => `  - ${step}\n`).join('');
  const cwd = folderWith({ ...sampleFiles('saint-seiya'), 'duel.encounter.yaml': text, ...others });
  const play = (...flags) => paravent(['play', 'duel.encounter.yaml', ...flags], { cwd });
  return {
    cwd,
    play,
    json: async (...flags) => JSON.parse((await play('--json', ...flags)).stdout),
    saved: (file) => readFight(readFileSync(join(cwd, file))),
  };
}

test.each([
  ['the defender of an attack', OPENING, 'Morvax'],
  ['nobody before initiative', ['{ do: note, text: Dawn }'], null],
  ['nobody once the fight is over', [INITIATIVE, '{ do: remove, target: Morvax }'], null],
])('waitingFor names %s', async (_title, steps, waitingFor) => {
  const result = await duel(steps).json();
  expect([result.refused, result.waitingFor]).toEqual([undefined, waitingFor]);
});

describe('--seed', () => {
  test.each([0, 7, -3])('%i rolls the missing faces after the given ones, on from step to step', async (seed) => {
    const [first, second, third] = seededDice(seed).roll(3, 10);
    const steps = (ranks, later) => [
      `{ do: initiative, dice: [${ranks}] }`,
      '{ do: add, character: Morvax, side: Renégats }',
      `{ do: enter${later} }`,
    ];
    const written = await duel(steps([7, 4, 6, first], `, dice: [${second}, ${third}]`)).json();
    expect(written.refused).toBeUndefined();
    expect(await duel(steps([7, 4, 6], '')).json('--seed', String(seed))).toEqual(written);
  });

  test("keeps an attack's faces for its answer, and rolls only the defense", async () => {
    const [defense] = seededDice(7).roll(1, 10);
    const attack = '{ do: attack, by: Aethys, target: Morvax, dice: [9] }';
    const written = await duel([INITIATIVE, ...RAISES, attack, `{ do: parry, dice: [${defense}] }`]).json();
    expect(written.refused).toBeUndefined();
    expect(await duel([INITIATIVE, ...RAISES, attack, '{ do: parry }']).json('--seed', '7')).toEqual(written);
  });

  test.each([
    ['[7, 4, 6, 5, 3]', ['--seed', '1'], 'Too many dice: 3 would not be used.'],
    ['[11]', ['--seed', '1'], 'A d10 has no face 11.'],
    ['[7, 4, 6]', [], 'Too few dice: this needs 1 more d10.'],
  ])('the faces %s with %j are refused', async (dice, flags, message) => {
    const { status, stderr } = await duel([`{ do: initiative, dice: ${dice} }`]).play(...flags);
    expect([status, stderr]).toEqual([1, `duel.encounter.yaml:5: ${message}\n`]);
  });

  test('takes a whole number', async () => {
    const { status, stderr } = await duel(OPENING).play('--seed', '1.5');
    expect([status, stderr]).toEqual([2, expect.stringContaining('It must be a whole number.')]);
  });
});

describe('--save', () => {
  test.each([
    example,
    'examples/scion/cale.encounter.yaml',
    'examples/saga/sentinelle.encounter.yaml',
    'examples/forum-d100/fourgon.encounter.yaml',
  ])('keeps every event of %s, in a new folder, and prints the same', async (encounter) => {
    const file = join(folderWith({}), 'new', 'folder', 'a.fight.jsonl');
    const plain = await paravent(['play', encounter, '--json']);
    expect(await paravent(['play', encounter, '--json', '--save', file])).toEqual({ ...plain, status: 0, stderr: '' });
    const { opening, entries, undone } = readFight(readFileSync(file)).journal;
    expect([opening, ...entries].flatMap(({ events }) => events)).toEqual(JSON.parse(plain.stdout).events);
    expect(undone).toEqual([]);
  });

  test("gives the fight the encounter's name and the local time", async () => {
    vi.stubEnv('TZ', 'America/St_Johns');
    vi.setSystemTime('2025-01-02T01:00:00Z');
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
    const { play, saved } = duel(OPENING);
    await play('--save', 'a.fight.jsonl');
    const { journal, started } = saved('a.fight.jsonl');
    expect([journal.opening.title, started]).toEqual(['Le duel', '2025-01-01T21:30:00-03:30']);
  });

  test.each([
    ['true', 'false'],
    ['yes', 'no'],
    ['Oui', 'faux'],
    ['"true"', ''],
    ['peut-être', 'NON'],
  ])("keeps a step with `secret: %s` out of the players' export, and not one with `%s`", async (yes, no) => {
    const { cwd, play } = duel([
      `{ do: note, text: A trapdoor, secret: ${yes} }`,
      `{ do: note, text: Rain, secret: ${no} }`,
    ]);
    await play('--save', 'a.fight.jsonl');
    const notes = async (...flags) =>
      (await paravent(['export', 'a.fight.jsonl', ...flags], { cwd })).stdout.match(/A trapdoor|Rain/g);
    expect([await notes(), await notes('--secrets')]).toEqual([['Rain'], ['A trapdoor', 'Rain']]);
  });

  test('lets a script hide a fighter that it added in secret', async () => {
    const add = '{ do: add, character: Morvax, name: Guetteur, secret: true }';
    const { cwd, play } = duel([add, '{ do: hide, target: Guetteur }']);
    expect((await play('--save', 'a.fight.jsonl')).status).toBe(0);
    expect((await paravent(['export', 'a.fight.jsonl'], { cwd })).stdout).not.toContain('Guetteur');
  });

  test('keeps the steps before a refused one', async () => {
    const { play, saved } = duel([...OPENING, '{ do: dance }', '{ do: note, text: Rain }']);
    const { status, stdout } = await play('--save', 'a.fight.jsonl', '--json');
    expect([status, JSON.parse(stdout).refused.line]).toEqual([1, 10]);
    expect(
      saved('a.fight.jsonl')
        .journal.entries.map(({ command }) => command.do)
        .join(' '),
    ).toBe('initiative raise raise raise attack');
  });

  test('replaces an empty file, or an earlier fight', async () => {
    const first = duel(OPENING, { 'a.fight.jsonl': '' });
    expect((await first.play('--save', 'a.fight.jsonl')).status).toBe(0);
    const second = duel([INITIATIVE], { 'a.fight.jsonl': readFileSync(join(first.cwd, 'a.fight.jsonl')) });
    expect((await second.play('--save', 'a.fight.jsonl')).status).toBe(0);
    expect([first, second].map(({ saved }) => saved('a.fight.jsonl').journal.entries.length)).toEqual([5, 1]);
  });

  test.each([
    ['notes.md', '# Notes\n'],
    ['notes.fight.jsonl', '# Notes\n'],
    ['damaged.fight.jsonl', '{"paravent":"fight","format":1}\n<<<<<<< HEAD\n'],
    ['newer.fight.jsonl', '{"paravent":"fight","format":99}\n'],
  ])('leaves %s alone', async (file, text) => {
    const { cwd, play } = duel(OPENING, { [file]: text });
    const stderr = expect.stringContaining(`“${file}” exists, and is not a fight`);
    expect(await play('--save', file, '--json')).toEqual({ status: 2, stdout: '', stderr });
    expect(readFileSync(join(cwd, file), 'utf8')).toBe(text);
  });

  test.each([
    ['notes', '“notes” exists, and is not a fight'],
    ['fights/', '--save takes the name of a file, such as fights/duel.fight.jsonl.'],
    ['', '--save takes the name of a file, such as duel.fight.jsonl.'],
    ['notes/a.md/a.fight.jsonl', 'Cannot save the fight in “notes/a.md/a.fight.jsonl”'],
  ])('cannot write to “%s”', async (file, message) => {
    const { cwd, play } = duel(OPENING, { 'notes/a.md': 'Rain' });
    const before = readdirSync(cwd, { recursive: true });
    expect(await play('--save', file)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  });

  test('writes under another suffix, and says that the file will not open', async () => {
    const { play, saved } = duel(OPENING);
    const { status, stdout, stderr } = await play('--save', 'duel.txt', '--json', '--lang', 'fr');
    expect([status, stderr]).toEqual([0, expect.stringContaining('un nom qui finit par .fight.jsonl.')]);
    expect([JSON.parse(stdout).waitingFor, saved('duel.txt').journal.entries.length]).toEqual(['Morvax', 5]);
  });
});

describe('automatic fighters', () => {
  const duel = (weapons) =>
    folderWith({
      'paravent.yaml': 'system: forum-d100\n',
      'a.character.yaml': `name: Garde\nlife: 20\nskills: { Dague: 60 }\nweapons: [${weapons}]\n`,
      'e.encounter.yaml': 'name: E\nsides: { A: [Garde], B: [Garde] }\nauto: [Garde]\n',
    });

  test('play to the end with a seed, and the recap of that fight names its winner', async () => {
    const cwd = duel('{ name: Dague, skill: Dague, damage: 5 }');
    const { status, stdout } = await paravent(['play', 'e.encounter.yaml', '--seed', '1', '--save', 'f.fight.jsonl'], {
      cwd,
    });
    const [winner] = /Winner: [AB]/.exec(stdout);
    const recap = await paravent(['export', 'f.fight.jsonl', '--part', 'recap'], { cwd });
    expect([status, recap.stdout]).toEqual([0, expect.stringContaining(winner)]);
  });

  test('stop at the turn limit when nobody can win, and say so', async () => {
    const { stdout } = await paravent(['play', 'e.encounter.yaml', '--seed', '1', '--json'], { cwd: duel('') });
    expect(JSON.parse(stdout).stopped).toMatch(/turn limit/);
  });
});
