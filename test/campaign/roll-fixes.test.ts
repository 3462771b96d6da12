import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaignOf } from '../support/campaign';
import { fixed, HEROES, samples } from './rolling';

const SKILLS = `{"Tir à l'arc": 2, "Art: Chant": 2, "Dit \\"Non\\"": 1, "Lancer, viser": 1, "Nage #2": 1, Esquive: 3}`;
const sheet = (system, rest = '') => `name: X\nextends: ${HEROES[system]}\nskills: ${SKILLS}\n${rest}`;
const saint = (files) => samples('saint-seiya', { 'x.character.yaml': sheet('saint-seiya'), ...files });

test.each([
  ['Vigueur + vs 15', 'Vigueur vs 15'],
  ['Vigueur +vs 15', 'Vigueur vs 15'],
  ['Vigueur Esquive vs 15', 'Vigueur + Esquive vs 15'],
  ['Vigueur + + 2', 'Vigueur + 2'],
  ['Vigueur -', 'Vigueur'],
  ['Vigeur + Esqive + vs 15', 'Vigueur + Esquive vs 15'],
])('“%s” is fixed to “%s”, in a sheet and in a note.', (typed, meant) => {
  const open = saint({
    'x.character.yaml': sheet('saint-seiya', `rolls:\n  R: ${typed}\n`),
    'n.md': `\`roll: X: ${typed}\``,
  });
  expect(fixed(open, 'x.character.yaml')).toContain(`R: ${meant}\n`);
  expect(fixed(open, 'n.md')).toBe(`\`roll: X: ${meant}\``);
  expect(open.findings()).toEqual([]);
});

test('A bare number may be a bonus or the difficulty.', () => {
  const [{ fixes }] = saint({ 'n.md': '`roll: X: Vigueur 15`' }).findings();
  expect(fixes.map(({ title }) => title)).toEqual(['Change to “Vigueur + 15”', 'Change to “Vigueur vs 15”']);
});

test.each([
  ["'Tir a larc + 1'", "Tir à l'arc + 1"],
  ['Art Chant + 1', 'Art: Chant + 1'],
  ['"Lancer visr"', 'Lancer, viser'],
  ['Dit Non', 'Dit "Non"'],
])('A suggestion for %s is quoted as YAML needs.', (typed, meant) => {
  const open = saint({ 'x.character.yaml': sheet('saint-seiya', `rolls: {R: ${typed}}\n`) });
  fixed(open, 'x.character.yaml');
  expect(open.campaign.character(open.sheet('X')).sheet.rolls.R).toBe(meant);
});

test('There is no fix when it would only uncover another error.', () => {
  const open = campaignOf({
    'paravent.yaml': 'system: forum-d100\n',
    'a.character.yaml': 'name: A\nlife: 9\nskills: {Tir: 40}\nrolls: {R: Tir + vs 15}\n',
  });
  expect(open.findings()).toMatchObject([{ code: 'bad-expression', fixes: [] }]);
});

const WORDS = [
  'Esquive',
  'Esqive',
  'Tir a larc',
  'Art Chant',
  'Dit Non',
  'Lancer visr',
  'Nage',
  'Zzzzzz',
  '2',
  '10%',
  '2d10',
  '1d100',
  '2d6',
  '1d',
];
const rolls = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' + ', ' + ', ' - ', '+', ' ', ' + + ')), {
      maxLength: 2,
    }),
    fc.constantFrom(...WORDS),
    fc.constantFrom('', '', ' +', ' vs 15', ' + vs 15', ' contre 2'),
  )
  .map((parts) => parts.flat(2).join(''));
const folded = (roll, indent) => roll.replace(/ (?=\p{L})/u, `\n${indent}`);
const SPELLINGS = [
  (roll) => roll,
  (roll) => `'${roll}'`,
  (roll) => `"${roll}"`,
  (roll) => `"${roll.replace('E', '\\u0045')}"`,
  (roll) => folded(roll, '      '),
  (roll) => `>-\n      ${folded(roll, '      ')}`,
];
const PLACES = [
  (system, roll, spell) => ['x.character.yaml', sheet(system, `rolls:\n  R: ${spell(roll)}\nx-end: 1\n`)],
  (system, roll) => ['x.character.yaml', sheet(system, `rolls: {R: ${roll}, S: 1d4}\n`)],
  (system, roll) => ['n.md', `Un \`roll: X: ${roll}\`.`],
  (system, roll) => ['n.md', `> - Un \`roll: X: ${folded(roll, '>   ')}\`.`.replaceAll('\n', '\r\n')],
  (system, roll) => ['n.md', `\`roll: ${roll}\``],
  (system, roll, spell) => [
    't.technique.yaml',
    `name: T\nuse: attack\n${system === 'scion' ? 'damage' : 'cost'}: 5\nroll: ${spell(roll)}\n`,
  ],
  (system, roll, spell) => [
    'paravent.yaml',
    `system: ${system}\nhouse-rules:\n  ${system}:\n    attack-roll: ${spell(roll)}\n`,
  ],
];

test('No fix on an expression leaves a new error in its place.', () => {
  const cases = fc.tuple(
    fc.constantFrom(...Object.keys(HEROES)),
    rolls,
    fc.constantFrom(...SPELLINGS),
    fc.constantFrom(...PLACES),
  );
  let tried = 0;
  fc.assert(
    fc.property(cases, ([system, roll, spell, place]) => {
      const [path, text] = place(system, roll, spell);
      const open = samples(system, { 'x.character.yaml': sheet(system), [path]: text });
      const faults = () =>
        open.findings(path).flatMap(({ code, message }) => (code === 'plain-dice' ? [] : `${code} ${message}`));
      const before = faults();
      const rollCount = open.file(path).rolls.length;
      for (const { code, fixes } of open.findings(path)) {
        for (const fix of ['bad-expression', 'unknown-trait', 'plain-dice'].includes(code) ? fixes : []) {
          tried++;
          const after = fixed(open, path, fix);
          expect(before, after).toEqual(expect.arrayContaining(faults()));
          expect(faults().length, after).toBeLessThanOrEqual(before.length - Number(code !== 'plain-dice'));
          expect(open.file(path).rolls, after).toHaveLength(rollCount);
          open.library.set(`/campaign/${path}`, text);
        }
      }
    }),
    { numRuns: 600 },
  );
  expect(tried).toBeGreaterThan(50);
}, 120_000);
