import { expect, it } from 'vitest';
import { yamlDocument, yamlService } from '../../bench/support/yaml-service.mts';
import characterSchema from '../../schemas/character.schema.json';
import { editing, sample } from './support';

/** Paravent's codes with and without Red Hat's real language service beside it, and how much that one reports. */
async function beside(before, after, schema = undefined) {
  const { service, campaignFile, text } = editing(sample('aethys.character.yaml', before, after));
  const theirs = await yamlService(schema).doValidation(yamlDocument(text), false);
  const reports = theirs.map(({ source, range }) => ({
    source,
    firstLine: range.start.line + 1,
    lastLine: range.end.line + 1,
  }));
  const codes = (given) => service.findings(campaignFile, given).map(({ code }) => code);
  return { alone: codes([]), together: codes(reports), theirs: theirs.length };
}

it.each([
  ['tab-indent', '  Agilité', '\tAgilité'],
  ['unquoted-text', 'rank:', 'description: Or : massif\nrank:'],
  ['missing-space', 'Agilité: 6', 'Agilité:6'],
  ['duplicate-key', 'damage: 70', 'damage: 70\ndamage: 71'],
  ['merge-conflict', 'damage: 70', '<<<<<<< HEAD\ndamage: 70\n=======\ndamage: 71\n>>>>>>> main'],
  ['syntax', 'current: 400 }', 'current: 400'],
  ['syntax', 'name: Aethys', 'name: "Aethys'],
  ['syntax', '  Agilité', ' Agilité'],
])('leaves a fault of kind %s to the YAML extension when it shows it: %j', async (code, before, after) => {
  const { alone, together, theirs } = await beside(before, after);
  expect(alone).toEqual([code]);
  expect(theirs).toBeGreaterThan(0);
  expect(together).toEqual([]);
});

it('still shows what only Paravent can see', async () => {
  const { together } = await beside('armor: Armure de la Colombe', 'armor: Heaume\ncolour: red\nx-note: a : b');
  expect(together).toEqual(['unknown-reference', 'unknown-key']);
});

it.each([
  ['unknown-key', 'damage:', 'colour:'],
  ['invalid-value', 'rank: 3', 'rank: 30'],
  ['missing-field', 'rank: 3\n', ''],
])('leaves %s to the YAML extension when the user gave it the schema', async (code, before, after) => {
  expect(await beside(before, after, characterSchema)).toMatchObject({ alone: [code], together: [] });
});
