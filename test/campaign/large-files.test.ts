import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCollection, isPair, parseAllDocuments } from 'yaml';
import { applyEdits } from '../../src/campaign/ranges';
import { parseDocuments } from '../../src/campaign/yaml/documents';
import { campaignOf } from '../support/campaign';
import { CAMPAIGNS, changes, mutate, runs } from './mutations';

const PATH = 'a.character.yaml';
const HEAD = 'system: scion\nname: Noa\nattributes: { Wits: 2 }\n';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const codes = (findings) => findings.map(({ code }) => code);

describe('A file lists 200 findings at most', () => {
  test.each([
    ['incomplete weapons', `weapons:\n${lines(5000, (n) => `  - name: W${n}`)}`, 'missing-field'],
    ['misspelled traits', `rolls:\n${lines(300, (n) => `  R${n}: Wiits`)}`, 'unknown-trait'],
    ['unknown skills', `weapons:\n${lines(300, (n) => `  - { name: W${n}, skill: Z, speed: 4 }`)}`, 'unknown-trait'],
    ['unknown keys', lines(300, (n) => `k${n}: 1`), 'unknown-key'],
    ['unknown techniques', `techniques:\n${lines(300, (n) => `  - T${n}`)}`, 'unknown-reference'],
    ['broken sheets', lines(1500, (n) => `---\nsystem: scion\nname: N${n}`), 'missing-field'],
  ])('of %s, and says that there are more', (_, text, code) => {
    const { findings, campaign, file } = campaignOf({ [PATH]: HEAD + text });
    expect(codes(findings())).toEqual([...Array(200).fill(code), 'too-many-findings']);
    expect(campaign.character(file(PATH).sheets.at(-1))).toBeUndefined();
  });

  test('and says nothing more of exactly 200', () => {
    const { findings } = campaignOf({ [PATH]: HEAD + lines(200, (n) => `k${n}: 1`) });
    expect(codes(findings())).toEqual(Array(200).fill('unknown-key'));
  });

  test('with its errors first, however late they stand', () => {
    const text = `${HEAD}skills:\n${lines(300, (n) => `  x-s${n}: 1`)}legend: 99\n`;
    const found = codes(campaignOf({ [PATH]: text }).findings());
    expect([found.length, found.at(-1)]).toEqual([201, 'invalid-value']);
  });

  test('not counting those that the campaign turns off', () => {
    const { findings, campaign, sheet } = campaignOf({
      'paravent.yaml': 'severity: { unknown-key: off }',
      [PATH]: HEAD + lines(5000, (n) => `k${n}: 1`),
    });
    expect(findings()).toEqual([]);
    expect(campaign.character(sheet('Noa'))).toBeDefined();
  });

  test('while the sure fixes mend them all', () => {
    const text = `${HEAD}skills:\n${lines(500, (n) => `  S${n}:1`)}`;
    const edits = campaignOf({ [PATH]: text })
      .library.sureFixes(`/campaign/${PATH}`)
      .flatMap((fix) => fix.edits);
    expect(applyEdits(text, edits)).toBe(`${HEAD}skills:\n${lines(500, (n) => `  S${n}: 1`)}`);
  });
});

test('A fault after a long block is found on its own line, and the block is still read.', () => {
  const skills = `skills: &all\n${lines(3000, (n) => `  S${n}: 1`)}`;
  const { findings, sheet } = campaignOf({ [PATH]: `${HEAD}${skills}armor: "Cuir\n` });
  expect(findings()).toMatchObject([{ code: 'syntax', text: '"Cuir' }]);
  expect(Object.keys(sheet('Noa').data.skills)).toHaveLength(3000);
});

test('Composing as it goes gives the values, the places and the verdict that the library gives at the end.', () => {
  const plain = (node) => {
    if (isPair(node)) return [plain(node.key), plain(node.value)];
    if (isCollection(node)) return { start: node.range[0], anchor: node.anchor, items: node.items.map(plain) };
    return node && { source: node.source, range: node.range.slice(0, 2), anchor: node.anchor, tag: node.tag };
  };
  const texts = [
    ...CAMPAIGNS.flatMap((files) => Object.entries(files)).flatMap(([path, text]) =>
      path.endsWith('.yaml') ? text : [],
    ),
    'a: &l [b, &c c, { d: e, f, g: , h: i, j: k }, l: m, *c, # n\n  [o, p, q, r, s], "t", u, v\n]\n? w\n: x\ny:\n- 1\n-\n- - 2\n  - 3\n  - 4\n  - 5\n# z\n- 6\n- 7\n',
  ];
  let sound = 0;
  const slips = fc.oneof(changes, fc.constant([]));
  const text = fc.oneof(fc.constantFrom(...texts), fc.constant(texts.at(-1)));
  const property = fc.property(text, slips, fc.integer({ min: 1, max: 30 }), (original, list, tokensAtOnce) => {
    const written = mutate(original, list);
    const [ours, theirs] = [
      parseDocuments(written, tokensAtOnce),
      parseAllDocuments(written, { schema: 'failsafe', uniqueKeys: false }),
    ];
    const isSound = (documents) => documents.every(({ errors }) => errors.length === 0);
    expect(isSound(ours), JSON.stringify(written)).toBe(isSound(theirs));
    if (!isSound(theirs)) return;
    sound++;
    expect(ours.map(({ contents }) => plain(contents))).toEqual(theirs.map(({ contents }) => plain(contents)));
  });
  fc.assert(property, runs(600));
  expect(sound).toBeGreaterThan(300);
});
