import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../../scripts/editor/browser.mts';
import { PATIENCE } from '../../../scripts/editor/patience.mts';
import { serveTable } from '../../../scripts/served-table.mts';
import { TablePage } from '../../editor/support/table-page';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const DESK = { viewport: { width: 1200, height: 900 }, permissions: ['clipboard-read', 'clipboard-write'] };

const knight = (name, lines) => `name: ${name}
rank: 1
attributes: { Vigueur: 4, Agilité: 9, Intelligence: 7, Psychisme: 3 }
skills: { Arts martiaux: 6 }
life: 100
cosmos: 50
${lines}
`;

/**
 * No outcome depends on the host's dice. An attack is 9 + 6 + 1d10 against 15, so it always succeeds, and it does the
 * attacker's damage.
 */
const AMBUSH = {
  'paravent.yaml': 'system: saint-seiya\nhouse-rules:\n  saint-seiya: { damage: base }\n',
  'ana.character.yaml': knight('Ana', 'actions: 2\ndamage: 30\nplayer: Alice'),
  'bo.character.yaml': knight('Bo', 'actions: 1\ndamage: 25\nplayer: Bruno'),
  'ogre.character.yaml': knight('Ogre', 'actions: 1\ndamage: 20'),
  'ambush.encounter.yaml': 'name: Ambush\nsides: { Heroes: [Ana, Bo], Foes: [Ogre] }\n',
};
export const FIGHT = ['--fight', 'ambush.encounter.yaml'];

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** A served page. It has the panel's components, and so is used in the same way. */
export class ServedPage extends TablePage {
  constructor(readonly page) {
    super(page);
  }

  get turn() {
    return this.page.locator('.your-turn');
  }

  get trouble() {
    return this.page.locator('.line-trouble .banner');
  }

  /** A player's command, which need not move the fight at once. */
  async give(name, fields = {}) {
    const row = await this.unfold(name);
    await this.fill(row, fields);
    await row.locator('vscode-button').first().click();
  }

  /** Ticks one of the game master's rules for the players, and comes back to the fight. */
  async allow(rule) {
    await this.tab('Players');
    await this.tick(this.page.getByRole('checkbox', { name: rule }), true);
    await this.tab('Fight');
  }
}

/** The real `paravent serve`, until the test ends, on a copy of an example, on some files or else on the ambush. */
export async function openTable({ example = '', files = AMBUSH, args = [] } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'paravent-'));
  const [folder, home] = [join(scratch, 'Épopée du jeudi'), join(scratch, 'home')];
  mkdirSync(folder);
  if (example) cpSync(join('examples', example), folder, { recursive: true });
  else for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const [contexts, servers, faults] = [[], [], []];
  onTestFinished(async () => {
    for (const context of contexts) await context.close();
    for (const server of servers) await server.stop();
    rmSync(scratch, { recursive: true, force: true });
    expect([...faults, ...servers.map((server) => server.errors()).filter(Boolean)]).toEqual([]);
  });
  const start = async (more) => servers[servers.push(await serveTable({ folder, home, args: more })) - 1];
  const links = await start(args);

  /** `prepare` is given the page before it loads. */
  const open = async (url, { prepare = undefined, ...options } = {}) => {
    const context = await browser.newContext({ locale: 'en-US', ...options });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    context.on('weberror', (fault) => faults.push(fault.error().message));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url);
    return new ServedPage(page);
  };
  const linkOf = (name) => links.players.find(({ character }) => character === name).url;
  return {
    links,
    linkOf,
    open,
    phone: (name, options = {}) => open(linkOf(name), { ...PHONE, ...options }),
    master: (options = {}) => open(links.master, { ...DESK, ...options }),
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    stop: (signal) => servers.at(-1).stop(signal),
    restart: () => start(['--port', new URL(links.master).port]),
  };
}

/** The game master throws the initiative: the order is the Ogre, Ana twice, then Bo. */
export async function startTurn(master) {
  await master.tab('Fight');
  await master.realDice();
  await master.play('Roll initiative', { dice: [[7, 6, 5, 9]] });
  await master.realDice(false);
  await master.play('No raises');
}

/** Plays the ambush up to Ana's first action. The Ogre passes. */
export async function reachAna(master) {
  await startTurn(master);
  await master.play('Pass');
}
