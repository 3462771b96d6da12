import assert from 'node:assert/strict';
import type { FrameLocator, Locator } from 'playwright-core';
import { eventually, type Workbench } from './clicks';

type Name = string | RegExp;
/** By the label of each field: a number or a text to type, an option to choose, or a box to tick. */
type Fields = Record<string, string | number | boolean>;

interface Playing {
  readonly fields?: Fields;
  /** One list of faces for each time that the panel asks. Needs `realDice()`. */
  readonly dice?: number[][];
}

/** The table panel, or the players' view, used as a game master would: by what it shows. */
export class TablePage {
  constructor(readonly frame: FrameLocator) {}

  /** The webview with this audience that is `holding` some element, whatever the order in which they were opened. */
  static async of(
    editor: Workbench,
    audience: 'master' | 'players' | 'sheet-file' = 'master',
    holding = '> *',
  ): Promise<TablePage> {
    return eventually(async () => {
      const count = await editor.page.locator('iframe.webview').count();
      for (let index = 0; index < count; index++) {
        const frame = editor.webview(index);
        if ((await frame.locator(`html[data-audience="${audience}"] body ${holding}`).count()) > 0)
          return new TablePage(frame);
      }
      assert.fail(`The ${audience} panel is not open.`);
    });
  }

  get prompt(): Locator {
    return this.frame.locator('.prompt');
  }

  get log(): Locator {
    return this.frame.locator('.log:visible');
  }

  get refusal(): Locator {
    return this.frame.locator('.dock .banner.error:visible');
  }

  /** What the editor would show as a notification, if the panel were out of sight. */
  message(text: Name): Locator {
    return this.frame.locator('.messages .banner', { hasText: text });
  }

  button(name: Name, within: Locator | FrameLocator = this.frame): Locator {
    return within.getByRole('button', { name, exact: true }).first();
  }

  /** A tab of the panel (Sheets, Fight, Rolls, Simulator) or of its commands (Actions, More, Game master, Override). */
  async tab(name: string): Promise<void> {
    await this.frame.getByRole('tab', { name, exact: true }).click();
  }

  /** A fighter's card. A click on it aims at that fighter. */
  fighter(name: string): Locator {
    return this.frame.locator('.fighters').getByRole('listitem', { name, exact: true });
  }

  /** Waits until a gauge of a fighter shows `value`. In a crowd, only life is in sight until the card is opened. */
  async expectGauge(name: string, gauge: string, value: number): Promise<void> {
    await this.frame.locator('.fighters').waitFor();
    const isFolded = gauge !== 'Life' && (await this.frame.locator('.crowded .change').count()) > 0;
    if (isFolded) await this.change(name);
    const spec = this.fighter(name).getByRole('meter', { name: gauge, exact: true });
    await eventually(async () => assert.equal(await spec.getAttribute('aria-valuenow'), String(value)));
    if (isFolded) await this.tab('Actions');
  }

  /** Opens the game master's commands on a fighter, which also shows its whole card in a crowd. */
  async change(name: string): Promise<Locator> {
    await this.frame.locator('.fighters').waitFor();
    if ((await this.fighter(name).count()) === 0)
      await this.frame.locator('.fallen > .fold[aria-expanded="false"]', { hasText: name }).click();
    await this.fighter(name).locator('.change').click();
    return this.fighter(name);
  }

  /** The text may be among the dice of an exchange, which are folded. */
  async expectLog(text: Name): Promise<void> {
    await this.log.getByText(text).last().waitFor({ state: 'attached' });
  }

  /** The row of a command: `Attack`, `Attack · Sabre` with a variant, `Aethys · Raise` when it names its fighter. */
  offer(name: Name): Locator {
    return this.frame.locator('.offer').getByRole('group', { name, exact: true }).first();
  }

  async fill(form: Locator, fields: Fields): Promise<void> {
    await form.waitFor();
    for (const [name, value] of Object.entries(fields)) {
      const field = (role: Parameters<Locator['getByRole']>[0]): Locator => form.getByRole(role, { name, exact: true });
      const [chips, list, box] = [field('group'), field('combobox'), field('checkbox')];
      const typed = field('spinbutton').or(field('textbox'));
      const any = chips.or(list).or(box).or(typed);
      if ((await any.count()) === 0) await this.button('More options', form).click();
      await any.waitFor();
      if (typeof value === 'boolean') await this.tick(box, value);
      else if (await chips.count()) await this.choose(chips, String(value));
      else if (await list.count()) await list.selectOption({ label: String(value) });
      else await typed.fill(String(value));
    }
  }

  /** A command's row, after a click on its name if it shares the row with others. */
  async unfold(name: Name): Promise<Locator> {
    const row = this.offer(name);
    const short = (text: string): string => text.replace(/Technique · | \\\($/, '');
    const label = typeof name === 'string' ? short(name) : new RegExp(short(name.source));
    const chip = this.button(label, this.frame.locator('.siblings'));
    await row.or(chip).first().waitFor();
    if ((await row.count()) === 0) await chip.click();
    return row;
  }

  /** Fills in a command's row and clicks its button. Fails if the command is refused. */
  async play(name: Name, { fields = {}, dice = [] }: Playing = {}): Promise<void> {
    const row = await this.unfold(name);
    await this.fill(row, fields);
    await this.stepping(async () => {
      await row.locator('vscode-button').first().click();
      await this.throwDice(...dice);
    });
  }

  /** One of the game master's commands on a fighter. */
  async gm(fighter: string, name: Name, playing?: Playing): Promise<void> {
    await this.change(fighter);
    await this.play(name, playing);
  }

  async undo(): Promise<void> {
    await this.stepping(() => this.button('Undo').click());
  }

  async redo(): Promise<void> {
    await this.stepping(() => this.button('Redo').click());
  }

  async realDice(on = true): Promise<void> {
    await this.tick(this.frame.getByRole('checkbox', { name: 'Real dice' }), on);
  }

  /** The toolkit's checkbox shows its new state a frame after the click, which `setChecked` does not wait for. */
  async tick(box: Locator, on: boolean): Promise<void> {
    if ((await box.isChecked()) !== on) await box.click();
    await box.and(this.frame.getByRole('checkbox', { checked: on })).waitFor();
  }

  /** Answers the dialog of real dice, once for each list of faces. */
  async throwDice(...throws: number[][]): Promise<void> {
    const box = this.frame.getByRole('dialog').getByRole('textbox');
    for (const faces of throws) {
      await eventually(async () => assert.equal(await box.inputValue(), ''));
      await box.fill(faces.join(' '));
      await box.press('Enter');
    }
  }

  /** A lone option is shown as plain text, with nothing to click. */
  private async choose(chips: Locator, option: string): Promise<void> {
    if ((await chips.getByRole('button').count()) > 0) await this.button(option, chips).click();
    else assert.ok((await chips.innerText()).includes(option), `“${option}” is not offered.`);
  }

  /** Does something, then waits until the fight has moved. */
  async stepping(move: () => Promise<void>): Promise<void> {
    const before = await this.frame.locator('.fight').getAttribute('data-step');
    await move();
    const moved = this.frame.locator(`.fight:not([data-step="${before}"])`);
    await moved.or(this.refusal).first().waitFor();
    if ((await moved.count()) === 0) assert.fail(`Refused: ${await this.refusal.innerText()}`);
    await this.frame.getByRole('dialog').waitFor({ state: 'detached' });
  }
}
