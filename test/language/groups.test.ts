import { expect, test } from 'vitest';
import { editing, shown } from './support';

const FILES = {
  'paravent.yaml': 'system: saint-seiya\ngroups:\n  Duo: [Aethys, Morvax]\n',
  'g.encounter.yaml': `name: G
sides:
  Nous: [Duo]
  Eux: [{ character: Renard, name: Ombre, with: { skills: { Ruse: 9 } } }]
auto: [Duo, Ombre]
script: [{ do: heal, target: [Aethys, Ombre], amount: 1 }, { do: damage, target: Duo, amount: 1 }]
`,
  'ruse.character.yaml': 'name: Renard\nextends: Morvax\nskills: { Ruse: 2 }\n',
  'n.md': '`roll: Duo: Vigueur vs 12`\n',
};

const marked = (file, before, after) => editing({ ...FILES, [file]: FILES[file].replace(before, after) });

function renamed(editor, name) {
  const texts = editor.apply(editor.service.rename(editor.campaignFile, editor.offset, name).changes);
  expect(editor.findings()).toEqual([]);
  return texts;
}

test('a group is renamed on sides, in auto, in scripts and in notes', () => {
  const expected = Object.entries(FILES)
    .filter(([, text]) => text.includes('Duo'))
    .map(([file, text]) => [file, text.replaceAll('Duo', 'Paire')]);
  expect(renamed(marked('n.md', 'Duo', 'D|uo'), 'Paire')).toEqual(Object.fromEntries(expected));
});

test("a group cannot take a character's name, nor a character a group's", () => {
  expect(() => renamed(marked('n.md', 'Duo', 'D|uo'), 'Aethys')).toThrow(/already called/);
  expect(() => renamed(marked('paravent.yaml', 'Aethys', 'Ae|thys'), 'Duo')).toThrow(/would break/);
});

test('a member is renamed in its group, and in the script of an encounter that names only the group', () => {
  const texts = renamed(marked('paravent.yaml', 'Aethys', 'Ae|thys'), 'Éole');
  expect(texts['paravent.yaml']).toContain('Duo: [Éole, Morvax]');
  expect(texts['g.encounter.yaml']).toContain('target: [Éole, Ombre]');
});

test('a trait is renamed under “with”', () => {
  const texts = renamed(marked('g.encounter.yaml', 'Ruse:', 'Ru|se:'), 'Astuce');
  expect(texts['g.encounter.yaml']).toContain('{ Astuce: 9 }');
  expect(texts['ruse.character.yaml']).toContain('Astuce: 2');
});

test('a group leads to its list, shows its members and has a lens in a note', () => {
  const { service, campaignFile, offset } = marked('g.encounter.yaml', '[Duo]', '[D|uo]');
  expect(service.definition(campaignFile, offset).targets.map(shown)).toEqual(['paravent.yaml:3 Duo']);
  expect(service.hover(campaignFile, offset).markdown).toContain('Aethys, Morvax');
  const note = marked('n.md', 'Duo', 'D|uo');
  expect(note.service.lenses(note.campaignFile, 'all').map(({ title }) => title)).toEqual(['Roll Duo: Vigueur vs 12']);
});

test.each([
  ['g.encounter.yaml', '[Duo]', '[|]', ['Duo', 'Aethys']],
  ['g.encounter.yaml', '[Duo, Ombre]', '[|]', ['Nous', 'Eux', 'Duo', 'Ombre']],
  ['g.encounter.yaml', 'skills: { Ruse: 9 }', '|', ['life', 'cosmos', 'armor']],
  ['paravent.yaml', 'Morvax', '|', ['Morvax']],
  ['n.md', 'Duo: Vigueur vs 12', '|', ['Duo']],
])('%s: in place of %s, completion offers what may stand there', (file, before, after, labels) => {
  const { service, campaignFile, offset } = marked(file, before, after);
  expect(service.complete(campaignFile, offset).suggestions.map(({ label }) => label)).toEqual(
    expect.arrayContaining(labels),
  );
});
