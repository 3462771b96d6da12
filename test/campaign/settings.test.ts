import { expect, test } from 'vitest';
import { AETHYS, altered, underlined, withAethys } from './aethys';

const withSettings = (text, sheet = AETHYS) => withAethys(sheet, { 'paravent.yaml': text });
const houseRules = (rules, sheet = AETHYS) => withSettings(`house-rules:\n  saint-seiya: { ${rules} }`, sheet);

test('A sheet may leave its game to paravent.yaml.', () => {
  const { campaign, sheet } = withSettings('system: Saint Seiya', altered(['system: saint-seiya', 'x-system: dnd']));
  expect(campaign.character(sheet('Aethys')).sheet.system).toBe('saint-seiya');
});

test('A fault in that game is reported once, and the sheets that need it point there.', () => {
  const { campaign, sheet, findings } = withSettings('system: dnd', altered(['system: saint-seiya\n', '']));
  expect(underlined(findings())).toEqual(['invalid-value: dnd']);
  expect(campaign.problems(sheet('Aethys')).map(({ file }) => file.path)).toEqual(['/campaign/paravent.yaml']);
});

test('A house rule reaches the ruleset, and may stand in for a field.', () => {
  const { campaign, findings } = houseRules('max-cosmos: Psychisme * 30, Flurry: Free', altered(['cosmos: 228\n', '']));
  expect(findings()).toEqual([]);
  expect(campaign.rules('saint-seiya').get('flurry')).toBe('free');
});

test.each([
  ['flury: free', 'unknown-house-rule: flury', 'Did you mean “flurry”'],
  ['critical-hits: yes', 'unknown-house-rule: critical-hits', 'initiative'],
  ['flurry: sometimes', 'invalid-value: sometimes', 'no-technique, free'],
  ['initiative: 1d10 +', 'bad-expression: +', 'missing at the end'],
  ['initiative: 1d10 + Agilitté', 'unknown-trait: Agilitté', 'Did you mean “Agilité”'],
])('The house rule “%s” gets its finding, and the sheets and the other rules stay.', (rule, fault, advice) => {
  const { campaign, sheet, findings } = houseRules(`${rule}, grappled: free`);
  expect(underlined(findings())).toEqual([fault]);
  expect(findings()[0].message).toContain(advice);
  expect(campaign.character(sheet('Aethys'))).toBeDefined();
  expect(['flurry', 'grappled'].map((name) => campaign.rules('saint-seiya').get(name))).toEqual([
    'no-technique',
    'free',
  ]);
});

test('A field that a broken house rule would give is not reported as missing.', () => {
  expect(underlined(houseRules('max-cosmos: Psychisme *', altered(['cosmos: 228\n', ''])).findings())).toEqual([
    'bad-expression: *',
  ]);
});

test('A house rule may use a trait of the table’s own, once some sheet has it.', () => {
  expect(
    houseRules('initiative: 1d10 + Réflexes', altered(['Prière: 2', 'Prière: 2\n  Réflexes: 1'])).findings(),
  ).toEqual([]);
});

test('A severity is changed by code, and a sheet whose errors became warnings can be played.', () => {
  const text = altered(['rank: 3', 'rank: 7\nbirthplace: Grèce']);
  const { campaign, sheet, findings } = withSettings(
    'severity: { seventh-sense-required: warning, unknown-key: off }',
    text,
  );
  expect(findings()).toMatchObject([{ code: 'seventh-sense-required', severity: 'warning' }]);
  expect(campaign.character(sheet('Aethys')).sheet.rank).toBe(7);
});

test('Turning a finding off does not make a value that cannot be read playable.', () => {
  const { campaign, sheet, findings } = withSettings(
    'severity: { invalid-value: off }',
    altered(['rank: 3', 'rank: x']),
  );
  expect([findings(), campaign.character(sheet('Aethys'))]).toEqual([[], undefined]);
  expect(campaign.problems(sheet('Aethys'))).toMatchObject([{ finding: { code: 'invalid-value' } }]);
});

test.each([
  ['severity: { unknown-kee: off }', 'unknown-key: unknown-kee'],
  ['format: 2\nplanets: [Mars]', 'newer-format: 2'],
  ['house-rules: { dnd: {} }', 'unknown-key: dnd'],
  ['ignore: [a, { b: c }]', 'invalid-value: { b: c }'],
  ['- scion', 'invalid-value: - scion'],
])('The settings %j get one finding.', (text, fault) => {
  expect(underlined(withSettings(text).findings())).toEqual([fault]);
});

test('A second settings file in a folder is told that it is not read.', () => {
  const { campaign, findings } = withAethys(AETHYS, { 'paravent.yml': 'name: B', 'paravent.yaml': 'name: A' });
  expect([campaign.title, findings()]).toMatchObject(['A', [{ file: 'paravent.yml', code: 'duplicate-name' }]]);
});
