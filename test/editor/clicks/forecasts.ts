import assert from 'node:assert/strict';
import { clickThrough } from '../support/clicks';
import { TablePage } from '../support/table-page';

const campaign = 'test/fixtures/temple';
const open = 'marches.encounter.yaml';
const settings = { 'paravent.realDice': true };

const FLAME = `name: Flamme
rank: 3
attributes: { Vigueur: 5, Agilité: 6, Intelligence: 4, Psychisme: 7 }
skills: { Arts martiaux: 5, Technique spéciale: 4 }
life: { max: 400, current: 100 }
cosmos: 200
actions: 1
damage: 70
techniques: [Brasier, Source claire]
`;

async function flamesTurn(editor, others) {
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  await table.play('Roll initiative', { dice: [[9, ...new Array(others).fill(1)]] });
  await table.play('No raises');
  return table;
}

clickThrough(
  'A technique on eight guards and a healing say what their figures are',
  {
    campaign,
    files: {
      'flamme.character.yaml': FLAME,
      [open]: 'name: Les marches\nsides: { Athéna: [Flamme], Gardes: [{ character: Garde, count: 8 }] }\n',
    },
    open,
    settings,
  },
  async (editor) => {
    const table = await flamesTurn(editor, 8);
    // Her roll of 11 succeeds on a 4, and all eight parries at 8 seldom beat it.
    const blaze = (await table.unfold(/Brasier/)).locator('.forecast-badge');
    await blaze.getByText('70% for 1+ of 8').waitFor();
    assert.match(await blaze.getAttribute('title'), /^70% to hit at least one of 8 targets, on average [\d.]+ land/);
    // 7 times in 10, 100 + 2d10.
    await (await table.unfold(/Source claire/)).getByText('70% · heals 78').waitFor();
    await editor.screenshot('forecasts');
  },
);

clickThrough(
  'A house rule that would divide by zero greys the attack, with its file and line',
  {
    campaign,
    files: {
      'flamme.character.yaml': FLAME,
      [open]: 'name: Les marches\nsides: { Athéna: [Flamme], Gardes: [Garde] }\n',
      'paravent.yaml':
        'system: saint-seiya\nconditions: [{ name: Gelé }]\nhouse-rules:\n  saint-seiya:\n    damage: base / protection\n',
    },
    open,
    settings,
  },
  async (editor) => {
    const table = await flamesTurn(editor, 1);
    await table.frame.getByText('“base / protection” divides by zero. See paravent.yaml, line 5.').first().waitFor();
    await editor.screenshot('failing-formula');
    await table.play(/Source claire/, { dice: [[9], [1, 1]] });
    await table.expectGauge('Flamme', 'Life', 202);
  },
);
