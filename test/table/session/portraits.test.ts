import { expect, test } from 'vitest';
import { readPortraits } from '../../../src/campaign/images/read';
import { png, uriOf } from '../../support/images';
import { looseDisk } from '../../support/loose-disk';
import { idle, RANGE, tableWith } from '../../support/session';

const IMAGES = { 'ana.png': png(1), 'garde.png': png(2), 'traitre.png': png(3) };

/** Puts these images on the disk, and reads them as the editor would. */
async function paint(table, images) {
  const { library } = table.session.host;
  for (const [name, bytes] of Object.entries(images)) table.memory.disk.set(`${table.root}/${name}`, bytes);
  library.touch(table.root);
  await readPortraits(library.campaigns()[0], looseDisk(Object.fromEntries(table.memory.disk)));
  await table.session.campaignsChanged();
  await idle();
}

async function fightAgainst(foes) {
  const table = await tableWith({
    ...RANGE,
    'ana.character.yaml': `${RANGE['ana.character.yaml']}portrait: ana.png\n`,
    'garde.character.yaml': `${RANGE['garde.character.yaml']}portrait: garde.png\n`,
    'autres.character.yaml': '- { name: Anatole, life: 9, portrait: traitre.png }\n- { name: Anne, life: 9 }\n',
    'e.encounter.yaml': `name: E\nsides: { Foes: [${foes}], PJ: [Ana] }\n`,
  });
  await paint(table, IMAGES);
  await table.start();
  return { table, panel: table.panel, players: await table.openPlayers() };
}

const marksOn = ({ shown }) =>
  Object.fromEntries((shown.fight ?? shown.view.fight).fighters.map(({ name, portrait }) => [name, portrait]));

test('A view names each image, and its bytes go only to the page that asks.', async () => {
  const { table, panel, players } = await fightAgainst('Garde x2, Anne');
  await panel.play({ do: 'damage', target: 'Ana', amount: 3 });
  await table.edit('ana.character.yaml', (text) => `${text}xp: 2\n`);
  const saved = await Promise.all((await table.saved()).map((name) => table.text(`fights/${name}`)));
  expect(saved.join()).toContain('Anne');
  expect(JSON.stringify([panel.updates, players.updates, saved])).not.toMatch(/base64|iVBOR/);
  expect(JSON.stringify(players.updates)).not.toContain('.png');

  for (const page of [panel, players]) {
    expect(await page.ask('image', { id: marksOn(page).Ana.image })).toBe(uriOf(png(1)));
    expect(await page.ask('image', { id: marksOn(page)['Garde 2'].image })).toBe(uriOf(png(2)));
    expect(marksOn(page).Anne).toEqual({ initials: 'An', hue: expect.any(Number) });
  }
  expect(await panel.ask('image', { id: `${table.root}/ana.png` })).toBeUndefined();
});

test('Those who share a portrait carry their number, or their initials when that is not enough.', async () => {
  const badges = async (foes) => Object.values(marksOn((await fightAgainst(foes)).panel)).map(({ badge }) => badge);
  expect(await badges('Garde x2')).toEqual(['1', '2', undefined]);
  expect(await badges('Garde x2, Loup')).toEqual(['1', '2', 'Lo', undefined]);
  expect(await badges('Garde x2, Loup x2')).toEqual(['G1', 'G2', 'L1', 'L2', undefined]);
});

test('The players get what they would if the hidden fighters were not there, until one is revealed.', async () => {
  const hidden = ['Anatole', 'Loup', 'Garde'].map((name) => `{ character: ${name}, hidden: true }`);
  const { panel, players } = await fightAgainst(`${hidden}, Garde, Anne`);
  expect(marksOn(players)).toEqual(marksOn((await fightAgainst('Garde, Anne')).players));
  expect(marksOn(panel).Anne).toEqual(marksOn(players).Anne);

  const id = marksOn(panel).Anatole.image;
  expect(await players.send('image', { id })).toEqual(await players.send('image', { id: 'none' }));
  expect(await players.ask('image', { id })).toBeUndefined();
  await panel.play({ do: 'reveal', target: 'Anatole' });
  expect(await players.ask('image', { id })).toBe(uriOf(png(3)));
  await panel.ask('undo');
  expect(await players.ask('image', { id })).toBeUndefined();
});

test('A fight follows an image that changes, and goes on without one that is spoiled.', async () => {
  const { table, panel, players } = await fightAgainst('Garde');
  await paint(table, { 'ana.png': png(4), 'garde.png': Buffer.from('texte') });
  expect(await players.ask('image', { id: marksOn(players).Ana.image })).toBe(uriOf(png(4)));
  expect(marksOn(panel).Garde).toEqual({ initials: 'Ga', hue: expect.any(Number) });
  expect(panel.shown.fight.changes).toBeNull();
  expect(panel.shown.sheets.find(({ name }) => name === 'Garde').drawn).toBeDefined();
});
