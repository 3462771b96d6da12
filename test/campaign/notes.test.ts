import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { rollsInNotes } from '../../src/campaign/read/notes';
import { fixed, lensesIn, samples } from './rolling';

const note = (text) => samples('saint-seiya', { 'n.md': text });
const spans = (text) => rollsInNotes(text).map(({ range }) => text.slice(range.start, range.end));

test.each([
  ['a fence in a list item', '- ```\n  `roll: x`\n  ```'],
  ['a fence in a quote', '> ~~~\n> `roll: x`\n> ~~~'],
  ['indented code', 'Texte\n\n    `roll: x`'],
  ['an HTML comment', '<!--\n\n`roll: x`\n\n-->'],
  ['a comment in a sentence', 'Texte <!-- `roll: x` --> suite'],
  ['an attribute', 'Un <a title="`roll: x`">lien</a>'],
  ['a link’s title', '[a](b "`roll: x`")'],
  ['escaped backticks', '\\`roll: x\\`'],
  ['a longer span over two lines', '`` a\n`roll: x` ``'],
  ['backticks in two paragraphs', '`roll: x\n\ny`'],
])('Nothing rolls in %s.', (_, text) => {
  expect(spans(text)).toEqual([]);
});

test.each([
  ['after a fence that its quote closed', '> ```\n> a\n\n`roll: 1d6`'],
  ['after a fence in a list item', '- ```\n  a\n  ```\n\n`roll: 1d6`'],
  ['in an indented item', '1. a\n\n    `roll: 1d6`'],
  ['after an escaped backslash', '\\\\`roll: 1d6`'],
  ['after an escaped backtick', '\\``roll: 1d6`'],
  ['in a heading', '## `a` `roll: 1d6` ##'],
  ['in a link', '[r]: <`>\n[`roll: 1d6`][r]'],
  ['in a table', '| a | b |\n|---|---|\n| `c` | `roll: 1d6` |'],
  ['after tabs, a NUL and an emoji', '-\ta\r\n\r\n\t\0🎲 `roll: 1d6`'],
])('A roll is found %s.', (_, text) => {
  expect(spans(text)).toEqual(['`roll: 1d6`']);
});

test.each(['\n', '\r\n', '\r'])('A roll may run over two lines of a quoted list, ended by %j.', (end) => {
  const text = '# Titre\n\n> - `roll: Aethys: Intelligence +\n>   Mythologe vs 15`\n'.replaceAll('\n', end);
  const open = note(text);
  expect(open.findings()).toMatchObject([{ code: 'unknown-trait', severity: 'warning', text: 'Mythologe' }]);
  expect(fixed(open, 'n.md')).toBe(text.replace('Mythologe', 'Mythologie'));
  expect(lensesIn(open)).toMatchObject([{ title: 'Roll Aethys: Intelligence + Mythologie vs 15 · 30%' }]);
});

test('A fault is an error only where reading line by line finds the roll too.', () => {
  const { findings } = note('`roll: Nul: 1d6`\n\n\\\\`roll: Nul: 1d6`\n\n`  roll: Nul: 1d6`\n\n`roll:\nNul: 1d6`');
  expect(findings().map(({ severity, text }) => `${severity} ${text}`)).toEqual([
    'error Nul',
    'warning Nul',
    'warning Nul',
    'warning Nul',
  ]);
});

test('A leading quote is underlined where it is.', () => {
  expect(note('`roll: "1d6"`').findings()).toMatchObject([{ range: { start: 7, end: 8 } }]);
});

test('Warnings by the thousand do not hide an error.', () => {
  const { findings } = note(`${'`roll:\n1d0`\n\n'.repeat(1500)}\`roll: 1d0\``);
  expect(findings().filter(({ severity }) => severity === 'error')).toHaveLength(1);
});

test.each([
  ['nested lists', `${'- '.repeat(5000)}a`],
  ['lazy quotes', '> # a\nb\n'.repeat(5000)],
])('A roll after %s that are too tangled to parse is still found.', (_, tangle) => {
  expect(spans(`${tangle}\n\n\`roll: 1d6\``)).toEqual(['`roll: 1d6`']);
});

test('The rolls are the code spans that markdown-it draws, each in its place.', () => {
  const markdown = markdownIt('commonmark');
  const pieces = [
    '`roll: a`',
    '`roll: b',
    '`',
    '``',
    '```',
    '\n',
    '\n',
    '\r\n',
    '> ',
    '- ',
    '1. ',
    '  ',
    '\t',
    '\\',
    '<!--',
    '-->',
    '[',
    '](u)',
    '*',
    '# ',
    'x',
  ];
  const words = (text) => text.replace(/[\s>]+/g, '');
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }), (parts) => {
      const text = parts.join('');
      const drawn = markdown
        .parse(text, {})
        .flatMap(({ children }) => children ?? [])
        .filter(({ type, content }) => type === 'code_inline' && /^\s*roll:/.test(content));
      expect(spans(text).map(words)).toEqual(drawn.map(({ markup, content }) => words(markup + content + markup)));
    }),
    { numRuns: 2000 },
  );
});
