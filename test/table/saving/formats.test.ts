import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import campaignSchema from '../../../schemas/campaign.schema.json';
import savedSchema from '../../../schemas/saved.schema.json';
import { isPending } from '../../../src/engine/fight/fight';
import { Links } from '../../../src/server/links';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { storageName } from '../../../src/table/saving/folders';
import { FORMAT } from '../../../src/table/saving/lines';
import { folderWith } from '../../support/cli';
import { playToEnd } from '../../support/journal';
import { bytesOf, textOf } from '../../support/memory-files';
import { tableWith } from '../../support/session';

// Each folder is what a version left on the disk after an evening: the campaign with its saved files, and those that
// it kept in private. If a test fails, mend the code: never the files.
const FOLDER = 'test/fixtures/evenings';

function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(`${folder}/${path}`).isFile());
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`${folder}/${path}`, 'utf8')]),
  );
}

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const ending = (files, end) => Object.entries(files).filter(([path]) => path.endsWith(end));

/** The `properties` of a schema that describe a value: its own, and those that it takes in. */
function shapesOf(schema, value) {
  if (schema.$ref) return shapesOf(savedSchema.definitions[schema.$ref.split('/').at(-1)], value);
  const event = schema.oneOf?.filter(({ properties }) => properties.type.const === value.type);
  return [
    schema,
    ...[schema.allOf, schema.anyOf, event].flatMap((parts = []) => parts.flatMap((part) => shapesOf(part, value))),
  ];
}

/** Adds to `used` the schema of each key that `value` has, at any depth. */
function noteKeys(schema, value, used) {
  if (typeof value !== 'object' || value === null) return;
  for (const { properties = {}, items, additionalProperties = {} } of shapesOf(schema, value)) {
    for (const [key, inner] of Object.entries(value)) {
      used.add(properties[key]);
      noteKeys(properties[key] ?? items ?? additionalProperties, inner, used);
    }
  }
}

/** Every key that a schema allows, as its place and its own schema. */
function declaredKeys(schema, place = '') {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([key, inner]) => [
    ...(place.endsWith('/properties') && inner !== false ? [[`${place}/${key}`, inner]] : []),
    ...declaredKeys(inner, `${place}/${key}`),
  ]);
}

describe('the fixtures', () => {
  const saved = ending(filesUnder('test/fixtures'), '.jsonl').map(([, text]) => linesOf(text));
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

  it.each(['fight', 'tasks', 'rolls'])('have a file of %s in each format', (kind) => {
    const headers = ending(filesUnder(FOLDER), '.jsonl').map(([, text]) => linesOf(text)[0]);
    const formats = headers.filter(({ paravent }) => paravent === kind).map(({ format }) => format);
    expect(new Set(formats)).toEqual(new Set(upTo(FORMAT)));
  });

  it('have a campaign in each format', () => {
    const formats = ending(filesUnder(FOLDER), 'paravent.yaml').flatMap(
      ([, text]) => /^format: (\d+)/m.exec(text)?.[1] ?? [],
    );
    expect(new Set(formats.map(Number))).toEqual(new Set(campaignSchema.properties.format.enum));
  });

  // An optional key leaves `format` alone, and must stay readable all the same.
  it('use every key that a saved file may have', () => {
    const { definitions } = savedSchema;
    const lineSchemas = { fight: 'fight-entry', rolls: 'logged-roll', tasks: 'task' };
    const used = new Set();
    for (const [header, ...lines] of saved) {
      if (header.paravent === 'fight') noteKeys(definitions['fight-header'], header, used);
      for (const line of lines) noteKeys(definitions[lineSchemas[header.paravent]], line, used);
    }
    expect(declaredKeys(definitions).flatMap(([place, schema]) => (used.has(schema) ? [] : place))).toEqual([]);
  });
});

describe.each(readdirSync(FOLDER))('the evening in %s', (name) => {
  const files = filesUnder(`${FOLDER}/${name}/campaign`);
  const rollLog = readFileSync(`${FOLDER}/${name}/private/rolls.jsonl`, 'utf8');
  const ROLL_LOG = `/storage/${storageName('/campaign')}/rolls.jsonl`;

  async function reopened() {
    const table = await tableWith(files);
    table.memory.disk.set(ROLL_LOG, bytesOf(rollLog));
    await table.reload();
    return table;
  }

  it('has no error in its campaign', async () => {
    const { library } = (await reopened()).session.host;
    const paths = ending(files, '.yaml').map(([path]) => `/campaign/${path}`);
    expect(paths.filter((path) => !library.file(path))).toEqual([]);
    expect(paths.flatMap((path) => library.findings(path)).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it('shows each roll of its log, and adds one under them', async () => {
    const table = await reopened();
    const [, ...entries] = linesOf(rollLog);
    const { rolls } = table.panel.shown;
    expect(rolls.map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
    expect(rolls.flatMap(({ lines }) => lines.map(({ text }) => text)).join('\n')).not.toMatch(/[{}]|undefined|NaN/);
    await table.panel.ask('freeRoll', { expression: '1d6', dice: [4] });
    expect(linesOf(table.memory.text(ROLL_LOG)).slice(1)).toMatchObject([
      ...entries,
      { rolls: [{ roll: { total: 4 } }] },
    ]);
  });

  it.each(ending(files, 'tasks.jsonl'))('goes on with %s', async (path, text) => {
    const table = await reopened();
    const [, first, ...others] = linesOf(text);
    expect(table.session.tasks.list(table.root)).toEqual([first, ...others]);
    await table.panel.ask('tickTask', { sheet: table.key(first.file), task: first.id, ticked: first.ticked + 1 });
    expect(linesOf(table.text(path)).slice(1)).toEqual([{ ...first, ticked: first.ticked + 1 }, ...others]);
  });

  describe.each(ending(files, '.fight.jsonl'))('%s', (path, text) => {
    const [played] = text.split('{"undone":true}');
    const [, , ...entries] = linesOf(played);

    it('is written back byte for byte', () => {
      expect(textOf(writeFight(readFight(bytesOf(text))))).toBe(text);
    });

    it('is resumed in mid-action, with its gauges and its whole log', async () => {
      const table = await reopened();
      await table.panel.ask('resume', { uri: `/campaign/${path}` });
      const { fight } = table.session.fights.current.journal;
      expect([isPending(fight), table.notified]).toEqual([true, []]);
      expect(table.panel.shown.fight).toMatchObject({ step: entries.length, notices: [] });
      expect(table.panel.lines().join('\n')).not.toMatch(/[{}]|undefined|NaN/);
      const moves = entries
        .filter((_, index) => !entries[index + 1]?.overrides)
        .flatMap(({ events }) => events.filter(({ type }) => type === 'gauge'));
      const last = [...new Map(moves.map((move) => [`${move.fighter} ${move.gauge}`, move])).values()];
      expect(last).not.toEqual([]);
      expect(last.filter(({ fighter, gauge, to }) => fight.fighters[fighter].gauges[gauge] !== to)).toEqual([]);
    });

    it('is played to its end in the same file, and opens again', async () => {
      const table = await reopened();
      await table.panel.ask('resume', { uri: `/campaign/${path}` });
      const open = table.session.fights.current;
      playToEnd(open.journal);
      await open.save();
      await table.reload();
      expect(table.panel.shown.fight.over).toBe(true);
      expect(linesOf(table.text(path)).slice(2, 2 + entries.length)).toEqual(entries);
    });
  });
});

it('keeps the links that were given out', async () => {
  const home = folderWith({});
  cpSync(`${FOLDER}/temple/private/links.json`, `${home}/links.json`);
  const { master, screen, seats } = JSON.parse(readFileSync(`${home}/links.json`, 'utf8'));
  const table = await tableWith(filesUnder(`${FOLDER}/temple/campaign`));
  const links = new Links(home, table.root);
  const party = table.session.seatsIn(table.root);
  links.follow(party);
  expect(party).toHaveLength(5);
  expect(['master', 'screen', ...party].map((holder) => links.keyOf(holder))).toEqual([
    master,
    screen,
    ...seats.map(({ key }) => key),
  ]);
});
