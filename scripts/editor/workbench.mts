import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { root } from '../generate/files.mts';
import { eventually } from './patience.mts';

export const THEMES = {
  light: { id: 'Default Light Modern', label: 'Light Modern', className: 'vs' },
  dark: { id: 'Default Dark Modern', label: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { id: 'Default High Contrast', label: 'Dark High Contrast', className: 'hc-black' },
  'high-contrast-light': { id: 'Default High Contrast Light', label: 'Light High Contrast', className: 'hc-light' },
};
export type Theme = keyof typeof THEMES;

/** A window of the real editor, used as a person would. Files are named by their path from the open folder. */
export class Workbench {
  constructor(
    readonly page: Page,
    readonly folder: string,
    /** The editor's own data. */
    private readonly data: string,
  ) {}

  /** The first webview that was opened. */
  get panel(): FrameLocator {
    return this.webview(0);
  }

  webview(index: number): FrameLocator {
    return this.page.locator('iframe.webview').nth(index).contentFrame().frameLocator('#active-frame');
  }

  lens(text: string | RegExp): Locator {
    return this.page.locator('.codelens-decoration a', { hasText: text }).first();
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  underlines(severity: 'error' | 'warning' = 'error'): Locator {
    return this.page.locator(`.monaco-editor .squiggly-${severity}`);
  }

  /** The tab of `file`, once it is the one being edited. */
  tab(file: string): Locator {
    return this.page.locator(`.editor-group-container.active .tab.active[data-resource-name="${file}"]`);
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  /** Writes on the disk, as another program would. */
  write(file: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), content);
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction("performance.getEntriesByName('code/didLoadExtensions').length > 0");
  }

  /** By the editor's own command: reloading the page would forget the tabs opened in the last seconds. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  /** The editor copies an unsaved text a second after it changes. Until then it asks before it lets the window go. */
  async backedUp(words: string): Promise<void> {
    await eventually(() => {
      const entries = readdirSync(join(this.data, 'User', 'Backups'), { recursive: true, withFileTypes: true });
      const copies = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
      if (!copies.some((path) => readFileSync(path, 'utf8').includes(words)))
        throw new Error(`No unsaved text holds “${words}”.`);
    });
  }

  /** Opens a file, with the cursor at the start of `line` if one is given. */
  async open(file: string, line?: number): Promise<void> {
    const name = file.slice(file.lastIndexOf('/') + 1);
    await this.quickOpen(join(this.folder, file) + (line === undefined ? '' : `:${line}`), name);
    await this.tab(name).waitFor();
  }

  /** Runs a command by its title in the palette, such as `Paravent: Open Table`. */
  async command(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  /** Chooses in the quick pick that is open, or about to be. */
  async pick(text: string | RegExp): Promise<void> {
    await this.row(text).click();
  }

  /** Fills in the input box that shows `prompt`, and accepts it. */
  async answer(prompt: string | RegExp, text: string): Promise<void> {
    const box = this.page.locator('.quick-input-widget', { hasText: prompt }).locator('.quick-input-box input');
    await box.fill(text);
    await box.press('Enter');
  }

  async theme(theme: Theme): Promise<void> {
    await this.command('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').fill(THEMES[theme].label);
    await this.pick(THEMES[theme].label);
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
  }

  /** Saves the window as test-results/`name`.png, and gives that path. */
  async screenshot(name: string): Promise<string> {
    const path = join(root, 'test-results', `${name}.png`);
    await this.page.screenshot({ path });
    return path;
  }

  private row(text: string | RegExp): Locator {
    return this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first();
  }

  private async quickOpen(typed: string, shown: string): Promise<void> {
    const moment = { timeout: 10_000 };
    // The box closes whenever something takes the focus, and lists only what was there when it opened.
    await eventually(async () => {
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-box input').fill(typed, moment);
      await this.row(shown).locator('.label-name').first().click(moment);
    });
    // Left where it clicked, the pointer would raise a hover.
    await this.page.mouse.move(0, 0);
  }
}
