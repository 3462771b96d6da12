import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test, vi } from 'vitest';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { yamlDocument, yamlService } from '../bench/support/yaml-service.mts';
import { sampleFiles } from './support/campaign';
import { CODED_GAMES } from './support/games';

const KINDS = [
  'character',
  'armor',
  'technique',
  'encounter',
  'campaign',
  'game',
  'custom-character',
  'custom-armor',
  'custom-technique',
];
const published = (kind) =>
  JSON.parse(readFileSync(new URL(`../schemas/${kind}.schema.json`, import.meta.url), 'utf8'));
const validators = Object.fromEntries(KINDS.map((kind) => [kind, new Ajv().compile(published(kind))]));

test.each(CODED_GAMES.map(({ id }) => id))(
  'In a plain Ajv, the published schemas take the samples of %s and refuse an unknown key.',
  (system) => {
    for (const [name, text] of Object.entries(sampleFiles(system))) {
      const validate = validators[name.split('.').at(-2)];
      const sheet = parse(text);
      expect(
        [sheet, { ...sheet, 'x-own': 1 }, { ...sheet, unknown: 1 }].map((data) => validate(data)),
        name,
      ).toEqual([true, true, false]);
    }
    expect(
      [{}, { unknown: 1 }].map((rules) => validators.campaign({ system, 'house-rules': { [system]: rules } })),
    ).toEqual([true, false]);
  },
);

test.each(KINDS)('A plain Ajv compiles the %s schema without a warning.', (kind) => {
  const warn = vi.fn();
  new Ajv({ logger: { ...console, warn } }).compile(published(kind));
  expect(warn.mock.calls).toEqual([]);
});

const EXAMPLES = join(import.meta.dirname, '..', 'examples');
const isCoded = (system) => CODED_GAMES.some(({ id }) => id === system);

function kindOf(path) {
  const kind = path.endsWith('paravent.yaml') ? 'campaign' : path.split('.').at(-2);
  return !isCoded(path.split(/[\\/]/)[0]) && KINDS.includes(`custom-${kind}`) ? `custom-${kind}` : kind;
}

const examples = readdirSync(EXAMPLES, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.yaml'))
  .map((path) => ({
    path,
    system: path.split(/[\\/]/)[0],
    kind: kindOf(path),
    text: readFileSync(join(EXAMPLES, path), 'utf8'),
  }));
const documents = (text) => parseAllDocuments(text).map((document) => document.toJS());

const services = Object.fromEntries(KINDS.map((kind) => [kind, yamlService(published(kind))]));
const diagnostics = (kind, text) => services[kind].doValidation(yamlDocument(text), false);

describe.each([
  ['a plain Ajv', async (kind, text) => documents(text).every((data) => validators[kind](data))],
  ['yaml-language-server', async (kind, text) => (await diagnostics(kind, text)).length === 0],
])('In %s', (_tool, accepts) => {
  test('every example passes as it is written.', async () => {
    expect(new Set(examples.map(({ kind }) => kind))).toEqual(new Set(KINDS));
    for (const { path, kind, text } of examples) expect(await accepts(kind, text), path).toBe(true);
  });

  test('a mistake in any example sheet is flagged, whether the sheet names its game or not.', async () => {
    const mistakes = [{ nmae: ['Garde'] }, { name: undefined }, { description: ['Un garde'] }, { system: ['saga'] }];
    for (const { path, system, kind, text } of examples.filter(({ kind }) => kind !== 'campaign' && kind !== 'game')) {
      for (const sheet of documents(text).flatMap((written) => [written, { ...written, system }])) {
        expect(await accepts(kind, stringify(sheet)), path).toBe(true);
        for (const mistake of mistakes) {
          const faulty = stringify({ ...sheet, ...mistake });
          expect(await accepts(kind, faulty), faulty).toBe(false);
        }
      }
    }
  });

  test.each([
    ['a variant needs only its name', 'character', '{ name: Capitaine, extends: Garde }', true],
    ['so does one that names its game', 'character', '{ system: scion, name: Capitaine, extends: Garde }', true],
    ["a variant's own values are checked", 'character', '{ name: Capitaine, extends: Garde, life: -3 }', false],
    ['any other character needs more', 'character', '{ name: Garde }', false],
    ['a named game asks for its own fields', 'character', '{ system: saga, name: Garde, life: 8 }', false],
    ['a named game refuses those of another', 'armor', '{ system: scion, name: Cotte, encumbrance: 1 }', false],
    ['a sheet cannot mix two games', 'character', '{ name: A, extends: B, cosmos: 40, legend: 2 }', false],
    ['any other game may have any gauge', 'character', '{ system: donjon, name: Garde, mana: 3 }', true],
    ['which must be a gauge', 'character', '{ system: donjon, name: Garde, mana: beaucoup }', false],
    ['a game file needs its id', 'game', '{ name: Donjon }', false],
    ['its attack needs outcomes', 'game', '{ id: donjon, fight: { attack: { roll: 1d20 } } }', false],
    ['an encounter needs its sides', 'encounter', '{ name: Duel }', false],
    ['a file may be a list of sheets', 'armor', '[{ name: Cotte }, { name: Broigne, protection: 2 }]', true],
    ['each sheet of a list is checked', 'armor', '[{ name: Cotte }, { name: Broigne, protetcion: 2 }]', false],
  ])('%s.', async (_title, kind, text, sound) => {
    expect(await accepts(kind, text)).toBe(sound);
  });
});

test.each([
  ['rnak: 3', /rnak is not allowed/],
  ['actions: deux', /Expected "integer"/],
])('With no game named, yaml-language-server still points to `%s` alone.', async (line, message) => {
  const found = await diagnostics('character', `name: Garde\nrank: 1\nattributes: { Vigueur: 4 }\n${line}\n`);
  expect(found).toMatchObject([{ range: { start: { line: 3 } }, message: expect.stringMatching(message) }]);
});

test.each(KINDS)('Every field of the %s schema is described.', (kind) => {
  const schema = published(kind);
  const describes = (node) =>
    node.description !== undefined || (node.$ref && describes(schema.definitions[node.$ref.split('/').at(-1)]));
  const bare = [];
  JSON.stringify(schema, (key, node) => {
    // A condition only picks the game.
    if (key === 'if') return undefined;
    if (key === 'properties') bare.push(...Object.keys(node).filter((name) => !describes(node[name])));
    return node;
  });
  expect(bare).toEqual([]);
});
