// Plays docs/first-evening.md step by step, by the labels of one language, and takes its pictures on the way.
import type { Locator, Page } from 'playwright-core';
import frenchManifest from '../../package.nls.fr.json' with { type: 'json' };
import englishManifest from '../../package.nls.json' with { type: 'json' };
import { FormPage } from '../../test/editor/support/form-page.ts';
import { showSideBar, treeItem } from '../../test/editor/support/side-bar.ts';
import { TablePage } from '../../test/editor/support/table-page.ts';
import { withWorkbench } from '../editor/launch.mts';
import { PATIENCE } from '../editor/patience.mts';
import type { Workbench } from '../editor/workbench.mts';
import { frenchMessages } from '../translations.mts';
import { takePicture, type Area } from './picture.mts';

const LANGUAGES = {
  en: { manifest: englishManifest, catalog: [], title: 'Thursday', seat: 'Seat' },
  fr: { manifest: frenchManifest, catalog: frenchMessages(), title: 'Le jeudi', seat: 'Place' },
};
type Language = keyof typeof LANGUAGES;

const SETUP = {
  settings: { 'breadcrumbs.enabled': false, 'workbench.hover.delay': 60_000 },
  machineSettings: { 'paravent.server.port': 0 },
};
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, colorScheme: 'dark' } as const;
/** The ranks of Ioné's three actions and of Kaelo's two. Paravent rolls the rest of the fight. */
const INITIATIVE = [10, 6, 3, 8, 4];

async function areaOf(element: Locator): Promise<Area> {
  const area = await element.boundingBox();
  if (!area) throw new Error(`${element.toString()} is not in sight.`);
  return area;
}

class Evening {
  private readonly own;

  constructor(
    private readonly editor: Workbench,
    private readonly language: Language,
  ) {
    this.own = LANGUAGES[language];
  }

  async play(): Promise<void> {
    await this.startCampaign();
    await this.writeCharacters();
    const { table, phone } = await this.invite();
    await this.askForRoll(table, phone);
    await this.startFight(table);
    await this.fight(table, phone);
    await this.endFight(table);
    await this.rest(table);
  }

  private async startCampaign(): Promise<void> {
    const { editor, own } = this;
    await editor.resize(1300, 700);
    await showSideBar(editor);
    await editor.page.getByRole('button', { name: own.manifest['command.newCampaign'] }).click();
    await editor.page.locator('.quick-input-list').getByText('Saint Seiya').waitFor();
    await this.take('campaign', { x: 0, y: 0, width: 965, height: 360 });
    await editor.pick('Saint Seiya');
    await editor.answer(this.say("The campaign's title"), own.title);
  }

  private async writeCharacters(): Promise<void> {
    const { editor, own } = this;
    await editor.resize(1100, 700);
    const hero = await this.openForm(this.say('Hero'));
    await hero.fill({ [this.say('Name')]: 'Ioné', [this.say('Player')]: `${own.seat} 1`, Vigueur: 6 });
    await this.save();
    await treeItem(editor, 'Ioné').waitFor();
    await hero.control(this.say('Name')).scrollIntoViewIfNeeded();
    await this.take('form', { x: 0, y: 35, width: 1100, height: 500 });

    await this.command('command.newCharacter');
    await editor.answer(this.say('Its name'), 'Kaelo');
    await (await this.formOf('Kaelo')).fill({ [this.say('Player')]: `${own.seat} 2` });
    await this.save();
  }

  private async invite(): Promise<{ table: TablePage; phone: Page }> {
    const { editor } = this;
    await this.command('command.invitePlayers');
    // The one choice that keeps to loopback.
    await editor.pick(this.say('Through this remote window'));
    const table = await TablePage.of(editor);
    await editor.resize(1320, 700);
    const card = (name: string): Locator => table.frame.getByRole('listitem', { name });

    const browser = editor.page.context().browser();
    if (!browser) throw new Error('The editor has no browser.');
    const phone = await browser.newPage({ ...PHONE, locale: this.language });
    phone.setDefaultTimeout(PATIENCE);
    await phone.goto(await card('Ioné').getByRole('textbox').inputValue());
    await card('Ioné').getByText(this.say('Connected'), { exact: true }).waitFor();
    const [first, second] = [await areaOf(card('Ioné')), await areaOf(card('Kaelo'))];
    await this.take('links', { ...first, width: second.x + second.width - first.x });
    return { table, phone };
  }

  private async askForRoll(table: TablePage, phone: Page): Promise<void> {
    await table.tab(this.say('Sheets'));
    await table.button(this.say('Party')).click();
    await table.fill(table.frame.getByRole('group', { name: this.say('Roll for the party') }), {
      [this.say('Attribute')]: 'Agilité',
      [this.say('Skill')]: 'Esquive',
      [this.say('Difficulty')]: 15,
    });
    await table.button(this.say('Ask the players')).click();
    const roll = phone.getByRole('group', { name: 'Agilité + Esquive' }).getByRole('button');
    await roll.waitFor();
    await this.take('phone-roll', { x: 0, y: 0, width: PHONE.viewport.width, height: 420 }, phone);
    await roll.click();
    await table.frame
      .getByRole('region', { name: this.say('Results') })
      .getByText('Esquive 3')
      .waitFor();
    await table.button(this.say('Roll for them')).click();
  }

  private async startFight(table: TablePage): Promise<void> {
    await treeItem(this.editor, this.say('First duel')).click();
    await this.editor.lens(this.say('Start the fight')).waitFor();
    const encounter = await this.openForm(this.say('First duel'));
    const side = encounter.control(this.say('New in {field}').replace('{field}', this.say('Heroes')));
    await side.fill('Kaelo');
    await side.press('Enter');
    await encounter.settled();
    await this.save();
    await encounter.frame.getByRole('button', { name: this.say('Start the fight') }).click();
    await table.button(this.say('Give the table the whole window')).click();
    await this.editor.resize(1040, 600);
    await this.leaveToItself(table, 'Opponents');

    const realDice = table.frame.getByRole('checkbox', { name: this.say('Real dice') });
    await table.tick(realDice, true);
    await table.play(this.say('Roll initiative'), { dice: [INITIATIVE] });
    await table.tick(realDice, false);
    await table.play(this.say('No raises'));
  }

  private async fight(table: TablePage, phone: Page): Promise<void> {
    const attack = this.say('Attack');
    const lead = table.frame.locator('.commands vscode-button[appearance="primary"]').first();
    const offered = table.button(attack, phone.locator('.offer').getByRole('group', { name: attack, exact: true }));
    while (
      (await table.offer(attack).count()) === 0 ||
      (await table.fighter('Ioné').getAttribute('aria-current')) !== 'true'
    )
      await table.stepping(() => lead.click());
    await offered.waitFor();
    await this.take('phone-fight', undefined, phone);
    await table.stepping(() => offered.click());
    await table.stepping(() => table.button(this.say('Undo')).click());
    await table.stepping(() => offered.click());

    for (let moves = 0; moves < 3 || (await lead.innerText()) !== attack; moves++)
      await table.stepping(() => lead.click());
    await table.offer(attack).getByText('%').first().waitFor();
    await table.frame.getByText(this.say('Saved'), { exact: true }).waitFor();
    await this.take('fight', await areaOf(table.frame.locator('body')));
  }

  private async endFight(table: TablePage): Promise<void> {
    const { page } = this.editor;
    await this.leaveToItself(table, 'Heroes');
    const list = page.locator('.quick-input-widget');
    const confirm = async (): Promise<void> => {
      await list.getByRole('button', { name: 'OK' }).click();
      await list.waitFor({ state: 'hidden' });
    };
    await table.button(this.say('Apply to sheets')).click();
    await this.editor.pick('Rival');
    await this.take('apply', await areaOf(list));
    await confirm();

    await table.frame.locator('.commands').getByRole('spinbutton').fill('2');
    await table.button(this.say('Give experience')).click();
    await confirm();
    await table.frame.getByText(this.say('Given'), { exact: true }).waitFor();
    await table.button(this.say('Copy the recap')).click();
    await table.button(this.say('Close the fight')).click();
  }

  private async rest(table: TablePage): Promise<void> {
    await table.tab(this.say('Sheets'));
    await table.tab(this.say('Rest'));
    await this.editor.resize(1300, 430);
    await this.take('party', await areaOf(table.frame.locator('body')));
    await table.button(this.say('Full rest')).click();
  }

  private async leaveToItself(table: TablePage, side: string): Promise<void> {
    const list = table.frame.getByRole('combobox', { name: this.say(side) });
    await table.stepping(async () => {
      await list.selectOption({ label: this.say('Plays by itself') });
    });
  }

  /** Turns the sheet that is shown as text into its form. */
  private async openForm(name: string): Promise<FormPage> {
    const actions = this.editor.page.locator('.editor-actions');
    await actions.getByRole('button', { name: this.own.manifest['command.openForm'] }).click();
    return this.formOf(name);
  }

  private async formOf(name: string): Promise<FormPage> {
    return new FormPage((await TablePage.of(this.editor, 'sheet-file', `article[aria-label="${name}"]`)).frame);
  }

  private async save(): Promise<void> {
    await this.editor.command('File: Save All');
    await this.editor.page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
  }

  private command(key: keyof typeof englishManifest): Promise<void> {
    return this.editor.command(`Paravent: ${this.own.manifest[key]}`);
  }

  private say(english: string): string {
    return this.own.catalog.find(({ text }) => text === english)?.french ?? english;
  }

  private take(name: string, area?: Area, page = this.editor.page): Promise<void> {
    return takePicture(page, `${this.language}/${name}`, area);
  }
}

export function takeFirstEvening(language: Language): Promise<void> {
  return withWorkbench({ ...SETUP, ...(language === 'fr' && { language }) }, (editor) =>
    new Evening(editor, language).play(),
  );
}
