import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
