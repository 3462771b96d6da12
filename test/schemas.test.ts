import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SYSTEMS } from '../src/engine/systems';
import { sampleFiles } from './support/campaign';

const KINDS = ['character', 'armor', 'technique', 'encounter', 'campaign'];
const published = (kind) =>
  JSON.parse(readFileSync(new URL(`../schemas/${kind}.schema.json`, import.meta.url), 'utf8'));
const validators = Object.fromEntries(KINDS.map((kind) => [kind, new Ajv().compile(published(kind))]));

test.each(SYSTEMS.map(({ id }) => id))(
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
