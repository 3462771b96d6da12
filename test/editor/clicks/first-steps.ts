import assert from 'node:assert/strict';
import { clickThrough } from '../support/clicks';
import { clickOnItem, showSideBar, treeItem } from '../support/side-bar';

clickThrough('A newcomer goes from an empty folder to a fight, by the side bar', {}, async (editor) => {
  const { page } = editor;
  await showSideBar(editor);
  await page.getByRole('button', { name: 'New Campaign' }).waitFor();
  await editor.screenshot('first-steps-welcome');
  await page.getByRole('button', { name: 'New Campaign' }).click();
  await editor.pick('Scion');
  await editor.answer("The campaign's title", 'Les Héritiers');
  await editor.tab('hero.character.yaml').waitFor();
  assert.match(editor.read('paravent.yaml'), /^name: Les Héritiers\nsystem: scion$/m);

  await editor.command('Paravent: New Character');
  await editor.answer('Its name', 'HERO');
  await page.locator('.quick-input-message', { hasText: 'already has a sheet named' }).waitFor();
  await editor.answer('already has a sheet named', '007');
  await editor.tab('007.character.yaml').waitFor();

  await editor.command('Paravent: New Encounter');
  await editor.answer('Its name', 'Acte 1 : le quai');
  for (const [side, fighter] of Object.entries({ Heroes: '007', Opponents: 'Rival' })) {
    await page.getByPlaceholder(`${side}: tick`).waitFor();
    await editor.pick(fighter);
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  }
  await editor.tab('acte-1-le-quai.encounter.yaml').waitFor();

  const armor = editor.read('old-armor.armor.yaml');
  editor.write('old-armor.armor.yaml', armor.replace('name:', 'description: [\nname:'));
  await treeItem(editor, /^Rival.*errors/).waitFor();
  await editor.screenshot('first-steps-broken');
  editor.write('old-armor.armor.yaml', armor);
  await treeItem(editor, /^Rival$/).waitFor();

  await clickOnItem(editor, 'Acte 1', 'Start Fight');
  await editor.panel.getByText('007 joins the fight').first().waitFor();
  await treeItem(editor, 'Saved fights').waitFor();
  await editor.screenshot('first-steps-fight');
});

clickThrough('In French, the walkthrough leads to a French campaign', { language: 'fr' }, async (editor) => {
  await showSideBar(editor);
  await editor.page.getByText('Suivez la visite en quatre étapes').click();
  await editor.page.locator('.getting-started-step', { hasText: 'Mener un combat' }).waitFor();
  await editor.panel.getByRole('heading', { name: 'Une campagne est un dossier' }).waitFor();
  await editor.screenshot('first-steps-walkthrough-fr');
  await editor.page.locator('.getting-started-step').getByRole('button', { name: 'Nouvelle campagne' }).click();
  await editor.pick('Saint Seiya');
  await editor.answer('Le titre de la campagne', 'Le Sanctuaire');
  await editor.tab('heros.character.yaml').waitFor();
  await treeItem(editor, 'Personnages').waitFor();
  await editor.lens(/contre 15/).waitFor();
  await editor.screenshot('first-steps-fr');
});

// The editor asks its experiment service about each walkthrough before it lists it. This stands for a slow network.
const slowToLoad = { settings: { 'experiments.overrideDelay': 600_000 } };

clickThrough('One click opens the walkthrough, even when the editor is slow to load it', slowToLoad, async (editor) => {
  await showSideBar(editor);
  await editor.page.getByText('Take the four-step tour').click();
  const steps = editor.page.locator('.getting-started-step .step-title');
  await steps.first().waitFor();
  assert.deepEqual(await steps.allInnerTexts(), [
    'Start a campaign',
    'Write a character',
    'Roll from the sheet',
    'Run a fight',
  ]);
});
