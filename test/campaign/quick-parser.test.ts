import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from '../../src/campaign/yaml/parse';
import { parseQuickly } from '../../src/campaign/yaml/quick';
import { CAMPAIGNS, changes, mutate, runs } from './mutations';
import { sampleFiles } from '../support/campaign';

const parseFully = (text) => parseYaml(text, () => undefined);

const TEXTS = [
  ...CAMPAIGNS.flatMap((files) => Object.entries(files)).flatMap(([path, text]) =>
    path.endsWith('.yaml') ? text : [],
  ),
  '---\na: |\n  one\n  # two\nb: >-\n    three\n    four\n\nc:\n- d: "e"  # f\n  g: [h, { i: -1 }, ]\n- \'j\'\n---\n- k: l\n',
];

test('The quick parser takes every sample, with either kind of line end.', () => {
  for (const text of ['saint-seiya', 'scion', 'saga', 'forum-d100'].flatMap((id) => Object.values(sampleFiles(id)))) {
    expect(parseQuickly(text), text).toBeDefined();
    expect(parseQuickly(text.replaceAll('\n', '\r\n')), text).toBeDefined();
  }
  expect(parseQuickly(TEXTS.at(-1))).toHaveLength(2);
});

test('Whatever the quick parser accepts, the library reads as the same values at the same places, with no fault.', () => {
  let accepted = 0;
  const property = fc.property(fc.constantFrom(...TEXTS), changes, fc.boolean(), (original, list, windows) => {
    const text = mutate(windows ? original.replaceAll('\n', '\r\n') : original, list);
    const documents = parseQuickly(text);
    if (!documents) return;
    accepted++;
    expect(parseFully(text), JSON.stringify(text)).toEqual({ documents, findings: [], partial: false });
  });
  fc.assert(property, runs(2000));
  expect(accepted).toBeGreaterThan(300);
});

test('A text with slips reads the same, whichever parser takes it once they are mended.', () => {
  const slip = fc.constantFrom(
    [/: (?=\d)/, ':'],
    [/^name: .*/m, '$& : a'],
    [/^/, '```\n'],
    [/^ {2}/gm, '\t'],
    [/: /g, ':\u00a0'],
    [/$/, 'wea'],
    [/^ {2}\w.*\n/m, '$&  Agi\n'],
  );
  const property = fc.property(fc.constantFrom(...TEXTS), slip, changes, (original, [before, after], list) => {
    for (const text of [original, mutate(original, list)].map((one) => one.replace(before, after)))
      expect(parseYaml(text), JSON.stringify(text)).toEqual(parseFully(text));
  });
  fc.assert(property, runs(400));
});

test.each([
  ['at the top', 'name: Ikki\nwea\nrank: 3\n', 'wea', ['name', 'rank']],
  ['in a map', 'name: Ikki\nskills:\n  Nage: 1\n  Pri\nrank: 3\n', 'Pri', ['name', 'skills', 'rank']],
])('Around a half-typed key %s, the quick parser reads the rest of the sheet.', (_, text, typed, keys) => {
  const quickReadings = [];
  const { documents, findings, partial } = parseYaml(text, (part) => {
    quickReadings.push(parseQuickly(part));
    return quickReadings.at(-1);
  });
  expect(documents).toBe(quickReadings.at(-1));
  expect(documents[0].entries.map(({ key }) => key.text)).toEqual(keys);
  expect(findings.map(({ code, range }) => [code, text.slice(range.start, range.end)])).toEqual([['syntax', typed]]);
  expect(partial).toBe(true);
});

test.each([
  ['a line separator inside a value', 'name: Ikki\ntechniques: [Feu\u2028Glace]\n'],
  ['an end marker', 'name: Ikki\n...\n  rank: 3\n'],
  ['a colon on the line after its key', 'name: Ikki\nrank\n  : 3\n'],
])('A block with %s is no fault, since the library reads the whole text.', (_, text) => {
  expect(parseYaml(text).findings).toEqual([]);
});
