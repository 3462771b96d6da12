import { expect, test } from 'vitest';
import { setValues } from '../../src/campaign/edit';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf } from '../support/campaign';

const HEAD = 'system: forum-d100\nname: A\n';

function edited(content, changes, name = 'A') {
  const { file, sheet } = campaignOf({ 'a.character.yaml': content });
  const source = file('a.character.yaml');
  return applyEdits(
    source.text,
    setValues(
      source,
      changes.map(([path, value]) => ({ sheet: sheet(name), path, value })),
    ),
  );
}

const CURRENT = ['life', 'current'];

test.each([
  [
    'a value keeps its comment and its alignment',
    'life:\n  max:     20\n  Current: 20   # ouch\n',
    [[CURRENT, 7]],
    'life:\n  max:     20\n  Current: 7   # ouch\n',
  ],
  [
    'a quoted number keeps its quotes',
    'life: { max: 20, current: "20" }',
    [[CURRENT, 7]],
    'life: { max: 20, current: "7" }',
  ],
  [
    'a value that is already right is not touched',
    'life: { max: 20, current: +7 }',
    [[CURRENT, 7]],
    'life: { max: 20, current: +7 }',
  ],
  [
    'an anchor stays on its number',
    'life: &n 20\ndodge: *n',
    [[CURRENT, 7]],
    'life: { max: &n 20, current: 7 }\ndodge: *n',
  ],
  ['a plain gauge opens', 'life: 20 # full\n', [[CURRENT, 7]], 'life: { max: 20, current: 7 } # full\n'],
  ['a key joins a flow map', 'life: {max: 20}', [[CURRENT, 7]], 'life: {max: 20, current: 7}'],
  [
    'a key joins a block',
    'life:\n    max: 20 # a\ndodge: 5',
    [[CURRENT, 7]],
    'life:\n    max: 20 # a\n    current: 7\ndodge: 5',
  ],
  ['an empty key is filled', 'life:\n  current:\n  max: 20', [[CURRENT, 7]], 'life:\n  current: 7\n  max: 20'],
  [
    'a key joins an item',
    'life: 9\nitems:\n- name: B\n  heals: 3\n',
    [[['items', 0, 'count'], 0]],
    'life: 9\nitems:\n- name: B\n  heals: 3\n  count: 0\n',
  ],
  [
    'an item joins a block',
    'life: 9\nconditions:\n  - a\n',
    [[['conditions', 1], 'b: c']],
    'life: 9\nconditions:\n  - a\n  - "b: c"\n',
  ],
  [
    'one name becomes a list',
    'life: 9\nconditions: a',
    [[['conditions', 1], '007']],
    'life: 9\nconditions: [a, "007"]',
  ],
  [
    'an item leaves a flow list',
    'life: 9\nconditions: [a, b, c]',
    [
      [['conditions', 2], undefined],
      [['conditions', 0], undefined],
    ],
    'life: 9\nconditions: [b]',
  ],
  [
    'an item leaves a block',
    'life: 9\nconditions:\n  - a\n  - b\n',
    [[['conditions', 0], undefined]],
    'life: 9\nconditions:\n  - b\n',
  ],
  ['the last item takes its key along', 'conditions:\n  - a\nlife: 9', [[['conditions', 0], undefined]], 'life: 9'],
  [
    'a list in a block is replaced',
    'conditions:\n- a\nlife: 9',
    [[['conditions'], ['b', 'c']]],
    'conditions:\n- b\n- c\nlife: 9',
  ],
  ['a block list is emptied', 'conditions:\n- a\nlife: 9', [[['conditions'], []]], 'life: 9'],
  [
    'several changes build on each other',
    'life: 20',
    [
      [['conditions', 0], 'a'],
      [CURRENT, 7],
      [['conditions', 1], { name: 'b', value: -1 }],
    ],
    'life: { max: 20, current: 7 }\nconditions: [a, { name: b, value: -1 }]',
  ],
  [
    'an alias gets a value of its own',
    'x-a: &g { max: 20 }\nlife: *g',
    [[CURRENT, 7]],
    'x-a: &g { max: 20 }\nlife: { max: 20, current: 7 }',
  ],
  [
    'a merged key is overridden',
    'x-a: &b { life: 20 }\n<<: *b',
    [[CURRENT, 7]],
    'x-a: &b { life: 20 }\n<<: *b\nlife: { max: 20, current: 7 }',
  ],
])('In an edit, %s.', (_, before, changes, after) => {
  expect(edited(HEAD + before, changes)).toBe(HEAD + after);
  const windows = (text) => (HEAD + text).replaceAll('\n', '\r\n');
  expect(edited(windows(before), changes)).toBe(windows(after));
});

test('A value that another character uses through an anchor is refused, and the other can still be changed.', () => {
  const text =
    '- { system: forum-d100, name: A, life: &life { max: 20 } }\n- { system: forum-d100, name: B, life: *life }';
  expect(() => edited(text, [[CURRENT, 7]])).toThrow('anchor');
  expect(edited(text, [[CURRENT, 7]], 'B')).toBe(text.replace('*life', '{ max: 20, current: 7 }'));
});

test('A sheet with errors, a value that the schema refuses, and a text that the encoding lacks are refused.', () => {
  expect(() => edited(`${HEAD}life: lots`, [[CURRENT, 7]])).toThrow('has errors');
  expect(() => edited(`${HEAD}life: 9`, [[CURRENT, -1]])).toThrow('cannot take this value');
  expect(() => edited(Buffer.from(`${HEAD}life: 9 # é`, 'latin1'), [[['conditions'], ['毒']]])).toThrow('UTF-8');
});
