import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf, sampleFiles } from '../support/campaign';
import { CAMPAIGNS, changes, mutate, runs } from './mutations';

const ARMOR = 'system: saint-seiya\nname: Hostile\n';

describe('A hostile file gets a finding, and the others are still checked', () => {
  const laughs = Array.from({ length: 30 }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n');
  const stairs = Array.from({ length: 100 }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}]`).join('\n');
  test.each([
    ['a huge file', `${ARMOR}description: ${'a'.repeat(1_000_001)}`, 'limit-exceeded'],
    ['brackets nested 70 deep', `${ARMOR}x-a: ${'['.repeat(70)}${']'.repeat(70)}`, 'limit-exceeded'],
    ['brackets nested 100,000 deep', `${ARMOR}x-a: ${'['.repeat(1e5)}${']'.repeat(1e5)}`, 'limit-exceeded'],
    ['lists nested 20,000 deep', `${ARMOR}x-a:\n${'- '.repeat(2e4)}a`, 'limit-exceeded'],
    ['aliases that multiply', `${ARMOR}x-0: &a0 ha\n${laughs}`, 'limit-exceeded'],
    ['aliases that nest', `${ARMOR}x-0: &a0 ha\n${stairs}`, 'limit-exceeded'],
    ['an alias inside its own anchor', `${ARMOR}x-a: &a [*a]`, 'syntax'],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d), 'binary-file'],
    ['the key __proto__', `${ARMOR}__proto__: { protection: 5 }`, 'unknown-key'],
    ['the key constructor', `${ARMOR}constructor: 5`, 'unknown-key'],
    ['a line of prose', 'Une armure de bronze.', 'invalid-value'],
  ])('%s', (_, content, code) => {
    const files = { 'hostile.armor.yaml': content, 'other.armor.yaml': 'system: saga\nname: Autre\nprotection: -1' };
    expect(campaignOf(files).findings()).toMatchObject([
      { file: 'hostile.armor.yaml', code },
      { file: 'other.armor.yaml', code: 'invalid-value' },
    ]);
  });
});

test('A roll past the length limit gets a finding that states the limit.', () => {
  const text = `${sampleFiles('saga')['ilan.character.yaml']}rolls:\n  Long: ${'1 + '.repeat(300)}1\n`;
  expect(campaignOf({ ...sampleFiles('saga'), 'ilan.character.yaml': text }).findings()).toMatchObject([
    { code: 'bad-expression', message: expect.stringContaining('1000') },
  ]);
});

test('__proto__ and constructor are names like any other.', () => {
  const { campaign, sheet, findings } = campaignOf({
    'a.character.yaml': `system: saga\nname: __proto__\nlife: 9\narmor: constructor\nattributes: { __proto__: 2, constructor: 3, toString: 4 }\nrolls: { __proto__: __proto__ + constructor }`,
    'b.character.yaml': 'system: saga\nname: valueOf\nextends: __proto__\nattributes: { __proto__: 5 }',
    'c.armor.yaml': 'system: saga\nname: constructor',
    'd.encounter.yaml': 'system: saga\nname: D\nsides: { __proto__: __proto__, constructor: valueOf }',
  });
  expect(findings()).toEqual([]);
  expect(Object.entries(campaign.character(sheet('valueOf')).sheet.attributes)).toEqual([
    ['__proto__', 5],
    ['constructor', 3],
    ['toString', 4],
  ]);
  expect(campaign.encounter(sheet('D')).entrants.map(({ side }) => side)).toEqual(['__proto__', 'constructor']);
});

const mutation = fc.tuple(fc.nat(99), changes);

function mutated(files, [pick, list]) {
  const path = Object.keys(files)[pick % Object.keys(files).length];
  return [path, mutate(files[path], list)];
}

test('No mutated sheet throws, every range lies inside its file, and a sheet that cannot be played says why.', () => {
  const property = fc.property(fc.constantFrom(...CAMPAIGNS), mutation, (files, how) => {
    const [path, text] = mutated(files, how);
    const { findings, file, campaign } = campaignOf({ ...files, [path]: text });
    for (const found of findings()) {
      const { length } = file(found.file).text;
      for (const { start, end } of [
        found.range,
        ...found.fixes.flatMap(({ edits }) => edits.map(({ range }) => range)),
      ]) {
        expect(start >= 0 && start <= end && end <= length, JSON.stringify([text, found])).toBe(true);
      }
    }
    for (const sheet of campaign.sheets().filter(({ kind }) => kind === 'character' || kind === 'encounter')) {
      const playable = campaign.character(sheet) ?? campaign.encounter(sheet);
      expect(playable === undefined, JSON.stringify([text, sheet.name])).toBe(campaign.problems(sheet).length > 0);
    }
  });
  fc.assert(property, runs(400));
});

test('A sure fix removes the fault that it is for.', () => {
  let tried = 0;
  const property = fc.property(fc.constantFrom(...CAMPAIGNS), mutation, (files, how) => {
    const [path, text] = mutated(files, how);
    const findingsOf = (content) => campaignOf({ [path]: content }).findings();
    const before = findingsOf(text);
    for (const { code, fixes } of before.filter((found) => found.fixes[0]?.safe)) {
      tried++;
      const count = (list) => list.filter((found) => found.code === code).length;
      expect(count(findingsOf(applyEdits(text, fixes[0].edits))), JSON.stringify(text)).toBeLessThan(count(before));
    }
  });
  fc.assert(property, runs(900));
  expect(tried).toBeGreaterThan(10);
});

test('After any edits and deletions, the findings are those of a fresh reading, and each change was announced.', () => {
  const step = fc.tuple(mutation, fc.constantFrom('edit', 'edit', 'delete', 'restore', 'copy'));
  const property = fc.property(fc.constantFrom(...CAMPAIGNS), fc.array(step, { maxLength: 5 }), (original, steps) => {
    const files = { ...original };
    const live = campaignOf(files);
    const shown = new Map();
    const messages = (path) => live.library.findings(path).map(({ message }) => message);
    const publish = () => live.library.takeChanges().forEach((path) => shown.set(path, messages(path)));
    publish();
    const index = ({ library }) =>
      library
        .campaigns()
        .flatMap((campaign) =>
          campaign
            .sheets()
            .map((sheet) => [
              sheet.file.path,
              sheet.name,
              campaign.referrers(sheet).map((other) => other.sheet.file.path),
            ]),
        );
    for (const [how, action] of steps) {
      index(live);
      const [source, text] = mutated(original, how);
      const path = action === 'copy' ? `a/${source}` : source;
      if (action === 'delete') {
        delete files[path];
        live.library.remove(`/campaign/${path}`);
      } else live.library.set(`/campaign/${path}`, (files[path] = action === 'restore' ? original[path] : text));
      publish();
    }
    const fresh = campaignOf(Object.fromEntries(Object.entries(files).reverse()));
    expect(live.findings()).toEqual(fresh.findings());
    expect(index(live)).toEqual(index(fresh));
    for (const path of [...shown.keys(), ...live.library.files().map((file) => file.path)]) {
      expect(shown.get(path) ?? []).toEqual(messages(path));
    }
  });
  fc.assert(property, runs(120));
});
