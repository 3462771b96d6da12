import { expect, test } from 'vitest';
import { faultFindings } from '../../src/campaign/check/faults';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf } from '../support/campaign';

const HEAD = 'system: saint-seiya\nname: Mur\nuse: attack\ncost: 10\n';

function unused(body: string, path: string[]) {
  const text = HEAD + body;
  const sheet = campaignOf({ 'mur.technique.yaml': text }).sheet('Mur');
  const [{ severity, range, fixes }] = faultFindings(sheet, { code: 'unused-field', path, message: '' });
  const mended = fixes.map(({ edits }) => applyEdits(text, edits).slice(HEAD.length));
  return [severity, text.slice(range.start, range.end), ...mended];
}

test.each([
  ['damage: 5\ntargets: 2\n', ['damage'], 'targets: 2\n'],
  ['effect: { value: 1, turns: 2 }\n', ['effect', 'turns'], 'effect: { value: 1 }\n'],
  ['effect:\n  turns: 2\n  value: 1\n', ['effect', 'turns'], 'effect:\n  value: 1\n'],
  ['effect:\n  value: 1\n  turns: 2\ndamage: 5\n', ['effect'], 'damage: 5\n'],
])('An unused field in %j is a warning on its key, and the fix removes it.', (body, path, after) => {
  expect(unused(body, path)).toEqual(['warning', path.at(-1), after]);
});

test('A key that comes through an alias is not removed, since others may use it.', () => {
  expect(unused('x-a: &a { value: 1, turns: 2 }\neffect: *a\n', ['effect', 'turns'])).toEqual(['warning', 'turns']);
});
