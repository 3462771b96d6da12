import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const campaign = 'test/fixtures/temple';
const BRONZES = 'bronzes.character.yaml';
const open = 'salle.encounter.yaml';
const settings = { 'paravent.realDice': true };

clickThrough(
  'The temple is played in the panel, from a support technique to rising again, and written back after a reload',
  {
    campaign,
    files: { [open]: 'name: La salle\nsides: { Athéna: [Orsane, Tiberan, Kaelo, Sélim], Or: [Vaurane] }\n' },
    open,
    settings,
  },
  async (editor) => {
    const { page } = editor;
    await editor.lens('Start the fight').click();
    let table = await TablePage.of(editor);
    await table.expectGauge('Tiberan', 'Armor', 90);
    await table.play('Roll initiative', { dice: [[9, 3, 1, 2, 2, 1, 5, 4, 1, 8, 3, 1, 7, 6, 1, 1, 1]] });
    await table.play('No raises');

    await (await table.unfold(/Pluie d'étoiles/)).getByText('Cent coups en une seconde.').waitFor();
    await editor.screenshot('temple-techniques');
    // 2 + Psychisme 6 + Technique spéciale 5 falls 2 short of 15. The technique costs 20% of 220.
    await table.play(/Flamme intérieure \(/, { dice: [[2]] });
    await editor.screenshot('temple-near-miss');
    await table.play(/^Spend 2 Cosmos to succeed/);
    await table.expectGauge('Orsane', 'Cosmos', 220 - 44 - 2);
    await table.fighter('Orsane').getByText('Cosmos ardent').waitFor();
    const orsane = await table.change('Orsane');
    await orsane.getByText('Psychisme +2 · Turns left: 3').waitFor();
    await orsane.getByText('6 → 8').waitFor();
    await table.tab('Actions');

    await table.play('Pass');
    await table.play(/Raz-de-marée/);
    await editor.screenshot('temple-cover');
    await table.play(/^Kaelo · .*Ronde des mailles/);
    await table.expectLog('Kaelo steps in for Orsane.');
    await table.play('No defense');
    await table.play('No defense');
    // 2 + 9 + 7 succeeds by 3, so the wave does 170 + 2 × 3, less each armor's protection. Kaelo stops it for Orsane.
    await table.play('No defense', { dice: [[2, 9]] });
    await table.expectGauge('Orsane', 'Life', 400);
    await table.expectGauge('Tiberan', 'Life', 440 - (176 - 30));
    await table.expectGauge('Tiberan', 'Armor', 90 - 30);
    await table.expectGauge('Sélim', 'Armor', 150 - 20);

    await table.gm('Tiberan', 'Set a gauge', { fields: { Gauge: 'Armor', Value: 0 } });
    await (await table.change('Tiberan')).getByText('Broken').waitFor();
    await table.gm('Kaelo', 'Add an effect', { fields: { Condition: 'Gelé', 'Outlasts the fight': true } });
    await table.gm('Sélim', 'Deal damage', { fields: { Amount: 400 } });
    const tip = table.frame.getByRole('tooltip');
    const frozen = (await table.change('Kaelo')).locator('.term', { hasText: 'Gelé' });
    await frozen.hover();
    await tip.getByText('Le givre ralentit et brûle.').waitFor();
    await editor.screenshot('temple-fallen');
    await table.frame.locator('.toolbar h2').hover();
    await tip.waitFor({ state: 'detached' });
    await frozen.focus();
    await tip.getByText('Le givre ralentit et brûle.').waitFor();

    await table.frame.getByText('Saved', { exact: true }).waitFor();
    await editor.reload();
    table = await TablePage.of(editor);
    await table.play(/^Sélim · .*Retour des cendres/, { dice: [[7]] });
    await table.expectGauge('Sélim', 'Life', 200);

    await editor.command('Paravent: Apply to Sheets');
    await page.locator('.quick-input-list', { hasText: 'Armor 90 → 0' }).waitFor();
    await page.keyboard.press('Enter');
    await eventually(() => {
      const text = editor.read(BRONZES);
      assert.match(text, /\narmor: \{ name: Armure de la Tortue, life: 0 \}\n/);
      assert.match(text, /\narmor: \{ name: Armure de la Salamandre, life: 130 \}\n/);
      assert.match(text, /\nuses: \{ Retour des cendres: 0 \}\n/);
      assert.match(text, /\nconditions: \[Gelé\]\n/);
    });

    await editor.command('Paravent: Full Rest');
    await page.locator('.quick-input-list', { hasText: 'Rest mends no armor.' }).waitFor();
    await editor.screenshot('temple-rest');
    await page.keyboard.press('Enter');
    // The editor empties a file as it saves it, so both checks are on one reading.
    await eventually(() => {
      const text = editor.read(BRONZES);
      assert.doesNotMatch(text, /uses:|Gelé/);
      assert.match(text, /Tortue, life: 0 /);
    });
  },
);

const MASTER = `name: Maîtresse
extends: Orsane
armor: { name: Armure de la Tortue, life: 0 }
techniques: [Pluie d'étoiles, Souffle boréal, Source claire, Nasse, Mirage, Brasier]
conditions: [{ name: Ferveur, description: Athéna l'a entendue., traits: { Psychisme: 2 } }]
notes: "Cherche son **frère**. <img src=x>"
secrets: Elle garde le troisième temple.
`;

clickThrough(
  'In French, a sheet shows its notes and its secrets, and six techniques share one row that asks for the right targets',
  {
    campaign,
    files: {
      'maitresse.character.yaml': MASTER,
      [open]: 'name: La salle\nsides: { Athéna: [Maîtresse, Sélim], Or: [Vaurane, Garde] }\n',
    },
    open: 'maitresse.character.yaml',
    settings,
    language: 'fr',
    theme: 'light',
  },
  async (editor) => {
    await editor.command('Paravent: Ouvrir la table');
    const table = await TablePage.of(editor);
    const notes = table.frame.getByRole('region', { name: 'Notes' });
    await notes.getByText('<img src=x>').waitFor();
    assert.equal(await notes.locator('strong').innerText(), 'frère');
    await editor.screenshot('temple-fr-sheet');
    await table.frame.getByText('Elle garde le troisième temple.').scrollIntoViewIfNeeded();
    await editor.screenshot('temple-fr-notes');

    await editor.open(open);
    await editor.lens('Lancer le combat').click();
    await table.play(/initiative/, { dice: [[9, 3, 2, 2, 1, 7, 6, 1, 1, 1, 1]] });
    await table.stepping(() => table.frame.locator('.plain vscode-button').first().click());
    const techniques = table.frame.getByRole('group', { name: 'Technique', exact: true });
    const targetsOf = async (technique) => {
      await table.button(technique, techniques).click();
      const row = table.offer(new RegExp(technique));
      await row.waitFor();
      return row.getByRole('group', { name: 'Cible' }).locator('.chip').allInnerTexts();
    };
    assert.deepEqual(await targetsOf('Source claire'), ['Maîtresse', 'Sélim']);
    assert.deepEqual(await targetsOf('Brasier'), []);
    assert.deepEqual(await targetsOf('Mirage'), ['Vaurane', 'Garde', 'Sélim']);
    await table
      .offer(/Mirage/)
      .getByText("Frappe l'esprit.")
      .waitFor();
    await table
      .offer(/Mirage/)
      .locator('.chance')
      .getByText('%')
      .waitFor();
    await editor.screenshot('temple-fr-techniques');
    await table.play(/Mirage/);
    await table.expectLog(/Maîtresse .*Vaurane .*Mirage/);
  },
);
