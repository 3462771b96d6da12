import { expect, onTestFinished } from 'vitest';
import { Library } from '../../src/campaign/library';
import { applyEdits } from '../../src/campaign/ranges';
import { seededDice } from '../../src/engine/dice/dice';
import { inThisThread } from '../../src/engine/simulation/batch';
import { renameSheet } from '../../src/language/rename/rename';
import { Session } from '../../src/table/session/session';
import { bytesOf, memoryDisk } from './memory-files';

/** All of a session's work in memory is done in promises, so it has ended by the next turn of the event loop. */
export const idle = () => new Promise((resolve) => setImmediate(resolve));

/** A page connected to a session. `shown` holds the last of each thing that it was sent, as the webview does. */
async function pageOn(connect) {
  const page = { updates: [], shown: { revision: 0, log: [] }, replies: new Map() };
  const client = connect((sent) => {
    const { type, ...update } = JSON.parse(JSON.stringify(sent));
    page.updates.push({ type, ...update });
    if (type === 'reply') page.replies.set(update.id, update.reply);
    else if (type !== 'fight') Object.assign(page.shown, update);
    else
      Object.assign(page.shown, update, { log: [...page.shown.log.slice(0, update.log.keep), ...update.log.entries] });
  });
  let lastId = 0;
  /** Gives the reply, whatever it is. */
  page.send = async (type, request = {}, revision = page.shown.seat?.part?.mark ?? page.shown.revision) => {
    const id = ++lastId;
    await client.receive({ id, revision, type, request });
    await idle();
    return page.replies.get(id);
  };
  /** The request must be accepted. */
  page.ask = async (type, request) => {
    const reply = await page.send(type, request);
    expect(reply.refusal, type).toBeUndefined();
    return reply.value;
  };
  page.play = async (...commands) => {
    for (const { dice, ...command } of commands) await page.ask('play', { command, ...(dice && { dice }) });
  };
  page.lines = () => (page.shown.view?.log ?? page.shown.log).flatMap(({ lines }) => lines).map(({ text }) => text);
  page.close = () => client.disconnect();
  await page.send('ready');
  return page;
}

/**
 * A session on a campaign in memory under `/campaign`, with no editor. Every file counts as open. The user picks the
 * first option and keeps what is ticked, unless `answers` holds the label to pick or the text to type.
 */
export async function tableWith(files) {
  const memory = memoryDisk();
  const table = {
    memory,
    root: '/campaign',
    remembered: new Map(),
    settings: { realDice: false },
    time: Date.parse('2026-03-14T20:30:00Z'),
    wait: async () => {},
    answers: [],
    asked: [],
    notified: [],
    clipboard: '',
    savedTexts: [],
    keeps: ({ doubt }) => doubt === undefined,
    text: (file) => memory.text(`${table.root}/${file}`),
    key: (file, index = 0) => `${table.root}/${file}#${index}`,
    saved: (folder = `${table.root}/fights`) => memory.files.list(folder),
  };
  for (const [file, text] of Object.entries(files)) memory.disk.set(`${table.root}/${file}`, bytesOf(text));

  const faults = [];
  onTestFinished(() => expect(faults).toEqual([]));
  let library;
  const put = (path, text) => {
    memory.disk.set(path, bytesOf(text));
    library.set(path, text);
  };
  const readCampaign = () => {
    library.layout.open(table.root);
    for (const [path, bytes] of memory.disk) if (path.startsWith(`${table.root}/`)) library.set(path, bytes);
  };
  const write = async (edits) => {
    if ([...edits.keys()].some((file) => library.file(file.path)?.text !== file.text)) return 'stale';
    for (const [file, changes] of edits) put(file.path, applyEdits(file.text, changes));
    await table.session.campaignsChanged();
    return 'written';
  };
  table.dice = seededDice(1);
  const host = {
    settled: async () => {},
    files: () => memory.files,
    storageFolder: '/storage',
    memory: { get: (key) => table.remembered.get(key), update: (key, value) => table.remembered.set(key, value) },
    settings: {
      realDice: () => table.settings.realDice,
      setRealDice: async (on) => void (table.settings.realDice = on),
      playersDiceOnly: () => table.settings.playersDice === true,
      setPlayersDiceOnly: async (on) => void (table.settings.playersDice = on),
      saving: () => table.settings,
    },
    dice: () => table.dice,
    clock: { now: () => new Date(table.time), wait: () => table.wait() },
    prompts: {
      notify: async (_tone, text) => !table.notified.push(text),
      confirm: async () => table.answers.shift() === true,
      async choose(question) {
        table.asked.push(question);
        const label = table.answers.shift();
        return question.options.find((option) => label === undefined || option.label === label);
      },
      async askText(question) {
        table.asked.push(question);
        const text = table.answers.shift();
        return text === undefined || question.problem(text) ? undefined : text;
      },
      chooseChanges: async (_title, { changes }) => changes.filter(table.keeps),
    },
    editor: {
      openFiles: () => library.files(),
      activeFile: () => undefined,
      write,
      edit: write,
      save: async (path) => void table.savedTexts.push(library.file(path)?.text),
      copy: async (text) => void (table.clipboard = text),
    },
    renaming: renameSheet,
    workers: { cores: 1, startWorker: inThisThread },
    report: (error) => faults.push(error),
  };

  /** Starts again on the same disk and memory, as after a reload of the window. */
  table.reload = async () => {
    table.session?.dispose();
    library = new Library();
    readCampaign();
    table.session = new Session({ ...host, library });
    await table.session.campaignsChanged();
    table.panel = await table.openPanel();
  };
  table.openPanel = () => pageOn((post) => table.session.connectMaster(post));
  table.openPlayers = () => pageOn((post) => table.session.connectPlayers(post));
  table.openScreen = (spoken = 'en') =>
    pageOn((post) => table.session.connectPlayers(post, { root: table.root, spoken }));
  /** The own page of one player character's player. */
  table.openSeat = (name, spoken = 'en') => {
    const seat = table.session.seatsIn(table.root).find(({ character }) => character === name);
    return pageOn((post) => table.session.connectSeat(post, seat, spoken));
  };
  table.edit = async (file, change) => {
    put(`${table.root}/${file}`, change(table.text(file)));
    await table.session.campaignsChanged();
    await idle();
  };
  table.renameFolder = async (root) => {
    memory.move(table.root, root);
    library.close(table.root);
    table.root = root;
    readCampaign();
    await table.session.campaignsChanged();
    await idle();
  };
  table.start = (file = 'e.encounter.yaml') =>
    table.panel.ask('encounter', { sheet: table.key(file), action: 'start' });
  table.copy = async (part, secrets = false) => {
    await table.panel.ask('copy', { part, format: 'markdown', secrets });
    return table.clipboard;
  };
  await table.reload();
  return table;
}

/** Ana (20 life, shoots at 60 for 7) against a guard (20 life), in the forum game. */
export const RANGE = {
  'paravent.yaml': 'system: forum-d100',
  'ana.character.yaml':
    'name: Ana\nlife: 20\nskills: { Tir: 60 }\nweapons: [{ name: Arc, skill: Tir, damage: 7, range: ranged }]\n',
  'garde.character.yaml':
    'name: Garde\nlife: 20\nskills: { Tir: 45 }\nweapons: [{ name: Fronde, skill: Tir, damage: 3, range: ranged }]\n',
  'loup.character.yaml': 'name: Loup\nextends: Garde\n',
  'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana], Foes: [{ character: Garde, position: 2 }] }\n',
};

export const WORKSHOP = {
  'paravent.yaml': 'system: saga',
  'ana.character.yaml': 'name: Ana\nlife: 10\nattributes: { Force: 2, Réaction: 1, Encaissement: 2, Stress: 3 }\n',
  'garde.character.yaml': 'name: Garde\nlife: 10\nattributes: { Force: 2, Réaction: 1, Encaissement: 2 }\n',
  'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana], Foes: [Garde] }\n',
};
