import assert from 'node:assert/strict';
import type { FrameLocator, Locator } from 'playwright-core';

/** By the label of each field: a text to type, an option to choose, or a box to tick. */
type Fields = Record<string, string | number | boolean>;

/**
 * A sheet's form, or one of its groups, used by what it shows. A gauge's label is that of its maximum, beside
 * `Life: Current`. Each call returns once the form shows the edit, and fails if the edit was refused.
 *
 *     await form.fill({ Rank: 4, Vigueur: 6, Life: 500, Armor: 'Armure du Lynx' });
 *     await form.add('Skills', 'Prière', 2);
 *     await form.add('Techniques', 'Griffe');
 *     await form.add('Effect', 'Aveuglé');
 *     await form.group('Effect', 'Aveuglé').fill({ Value: -5, 'Applies to': 'attack', Turns: 2 });
 */
export class FormPage {
  constructor(
    readonly frame: FrameLocator,
    readonly root: Locator = frame.locator('.sheet-form'),
  ) {}

  /** A list, a map or a card, by the names that lead to it. */
  group(...names: string[]): FormPage {
    const root = names.reduce((outer, name) => outer.getByRole('group', { name, exact: true }).first(), this.root);
    return new FormPage(this.frame, root);
  }

  control(name: string): Locator {
    return this.root.getByLabel(name, { exact: true }).and(this.frame.locator('input, select, textarea')).first();
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true }).first();
  }

  async fill(fields: Fields): Promise<void> {
    for (const [name, value] of Object.entries(fields)) {
      const control = await this.shown(this.control(name), name);
      if (typeof value === 'boolean') await control.setChecked(value);
      else if (await control.evaluate(({ tagName }) => tagName === 'SELECT'))
        await control.selectOption({ label: String(value) });
      else {
        await control.fill(String(value));
        await control.blur();
      }
      await this.settled();
    }
  }

  /** Adds an item to a list, or with `value` an entry to a map. A new card opens. */
  async add(group: string, name: string, value?: string | number): Promise<void> {
    await (await this.shown(this.control(`New in ${group}`), group)).fill(name);
    const last = this.control(value === undefined ? `New in ${group}` : `Value of the new one in ${group}`);
    if (value !== undefined) await last.fill(String(value));
    await last.press('Enter');
    await this.settled();
  }

  async click(name: string | RegExp): Promise<void> {
    await this.button(name).click();
    await this.settled();
  }

  /** Waits until every edit is made and shown. */
  async settled(): Promise<void> {
    await this.frame.locator('.sheet-form[aria-busy="false"]').waitFor();
    assert.deepEqual(await this.frame.locator('.form-foot .banner').allInnerTexts(), []);
  }

  /** Opens the card, and brings in the field if the form does not show it yet. */
  private async shown(control: Locator, name: string): Promise<Locator> {
    await this.root.waitFor();
    for (const closed of [':scope > .form-row > .form-fold', ':scope > .form-card-body > .form-offers > .link']) {
      const button = this.root.locator(`${closed}[aria-expanded="false"]`);
      if ((await control.count()) === 0 && (await button.count()) > 0) await button.click();
    }
    if ((await control.count()) === 0) await this.button(name.replace(/: .*/, '')).click();
    return control;
  }
}
