import { expect, test } from 'vitest';
import { SHEET_KINDS } from '../../../src/campaign/file-kind';
import { branchOf, schemaAt, schemaFor } from '../../../src/campaign/schema';
import { SYSTEMS, systemWithId } from '../../../src/engine/systems';
import { setLanguage } from '../../../src/text/translate';
import { formOf, partsOf } from './support';

const KNIGHT =
  'name: Ana\nrank: 3\nattributes: { Vigueur: 5, Agilité: 5, Intelligence: 5, Psychisme: 7 }\nlife: 400\ncosmos: 200\nactions: 2\n';
const knight = (text, others = {}) => formOf('saint-seiya', { 'a.character.yaml': text, ...others });
const labels = (form, place) => form.view.names[place].map(({ label }) => label);

/** Gives a field a value through its control and takes it away again. A list or a map gets a row, which is tried too. */
async function tryOut(form, schema, field) {
  const { path, control, label, help } = field;
  const id = path.join('.');
  const map = branchOf(schemaAt(schema, path), 'map');
  expect([label, help], id).toEqual([expect.stringMatching(/^[^-]+$/), expect.stringMatching(/\S/)]);
  if (control.type === 'flag') {
    await form.set(id, String(!control.on));
    expect(form.field(id).control.on, id).toBe(!control.on);
  } else if (control.type === 'choice' || control.type === 'text') {
    const text = control.options?.at(-1).value ?? (control.size === 'number' ? '1' : '2d6');
    await form.set(id, text);
    expect(form.field(id), id).toMatchObject({ origin: 'own', control: { text } });
  } else {
    if (control.fields.length > 0)
      expect(control.fields.map((part) => part.path.at(-1)).sort(), id).toEqual(Object.keys(map.properties).sort());
    for (const part of control.fields) await tryOut(form, schema, form.field(part.path.join('.')));
    expect(control.fields.length > 0 || control.adder !== undefined, id).toBe(true);
    if (control.adder && control.fields.length === 0) {
      await form.add(id, control.adder.value ? '1' : '', control.adder.key && 'Row');
      await tryOut(form, schema, partsOf(form.field(id)).at(-1));
    }
  }
  if (path.length === 1) await form.remove(id);
}

test.each(SYSTEMS.flatMap(({ id }) => SHEET_KINDS.map((kind) => [id, kind])))(
  'every field of a %s %s has a label, help and a control that writes it',
  async (system, kind) => {
    const form = await formOf(system, { [`a.${kind}.yaml`]: 'name: A\n' });
    const schema = schemaFor(kind, systemWithId(system));
    expect(form.view.fields.map(({ key }) => key).sort()).toEqual(Object.keys(schema.properties).sort());
    for (const field of form.view.fields.filter(({ key }) => key !== 'name')) await tryOut(form, schema, field);
    expect(form.text()).toBe('name: A\n');
  },
);

test('labels, choices and help are in French', async () => {
  setLanguage('fr');
  const form = await formOf('saint-seiya', { 't.technique.yaml': 'name: T\nuse: soutien\neffect: { to: attack }\n' });
  expect(['use', 'effect.0.to', 'weak-point'].map((path) => form.field(path).label)).toEqual([
    'Usage',
    'S’applique à',
    'Point faible',
  ]);
  expect(form.field('use').control).toMatchObject({
    text: 'support',
    options: expect.arrayContaining([{ value: 'support', label: 'Soutien' }]),
  });
  expect(form.field('weak-point').help).toContain('adversaire');
});

test('a faulty value shows as typed, with its finding, and the sheet stays editable', async () => {
  const form = await knight(`${KNIGHT.replace('rank: 3', 'rank: trois')}god: peut-être\nskills: [a, b]\nxp:\n- 1\n`);
  for (const [path, text] of [
    ['rank', 'trois'],
    ['god', 'peut-être'],
    ['skills', '[a, b]'],
    ['xp', '- 1'],
  ])
    expect(form.field(path), path).toMatchObject({
      control: { type: 'text', text },
      findings: [{ severity: 'error' }],
    });
  await form.set('life.max', '500');
  await form.set('rank', '4');
  await form.set('god', 'non');
  await form.set('xp', '2');
  await form.remove('skills');
  expect(form.text()).toBe(`${KNIGHT.replace('3', '4').replace('400', '500')}god: false\nxp: 2\n`);
  expect(form.messages()).toEqual([]);
});

test('a missing field is shown, with its finding', async () => {
  const form = await formOf('forum-d100', { 'a.character.yaml': 'name: A\nweapons: [{ name: Arc, damage: 1 }]\n' });
  for (const path of ['life', 'weapons.0.skill'])
    expect(form.field(path), path).toMatchObject({
      shown: true,
      findings: [{ message: expect.stringContaining('is missing') }],
    });
  expect([form.field('name').findings, form.field('dodge').shown]).toEqual([[], false]);
});

test('an unknown key has its finding at the top, and can be removed once', async () => {
  const form = await knight(`${KNIGHT}couleur: bleu\nx-mine: 1\n`);
  const [{ message, fixes }] = form.view.findings;
  expect(message).toContain('“couleur” is not a known key');
  const request = { file: form.view.file, fix: fixes.find(({ title }) => title === 'Remove “couleur”').id };
  await form.table.panel.ask('fixSheet', request);
  expect((await form.table.panel.send('fixSheet', request)).refusal).toContain('has changed');
  expect(form.text()).toBe(`${KNIGHT}x-mine: 1\n`);
});

test('a sheet that does not parse gives its line', async () => {
  const { view } = await knight('name: Ana\nrank: 3\nskills: { a: [\n');
  expect(view).toMatchObject({ type: 'unreadable', problems: [{ file: '/campaign/a.character.yaml', line: 3 }] });
});

test('the errors of a sheet that it needs are told', async () => {
  const form = await knight(`${KNIGHT}armor: Fer\n`, { 'f.armor.yaml': 'name: Fer\nprotection: x\n' });
  expect(form.view.elsewhere).toMatchObject([{ fileName: 'f.armor.yaml', line: 2 }]);
});

test('a derived value stands beside its field, and follows', async () => {
  const form = await knight(`${KNIGHT}armor: Fer\n`, { 'f.armor.yaml': 'name: Fer\nextra-actions: 1\n' });
  const actions = () => form.view.derived.find(({ beside }) => beside === 'actions').value;
  expect(actions()).toBe('3');
  await form.set('actions', '4');
  expect(actions()).toBe('5');
});

test('names come from the campaign, without those that are taken', async () => {
  const form = await knight(`${KNIGHT}techniques: [Un]\nskills: { Dodge: 2 }\n`, {
    'b.character.yaml': `${KNIGHT.replace('Ana', 'Bob')}skills: { Nage: 1 }\n`,
    't.technique.yaml': 'name: Un\nuse: attack\n---\nname: Deux\nuse: attack\n',
    'f.armor.yaml': 'name: Fer\n',
  });
  expect(labels(form, form.field('extends').control.names)).toEqual(['Bob']);
  expect(labels(form, form.field('armor.name').control.names)).toEqual(['Fer']);
  expect(labels(form, form.field('techniques').control.adder.value.names)).toEqual(['Deux']);
  const skills = labels(form, form.field('skills').control.adder.key.names);
  expect(['Nage', 'Prière', 'Prayer', 'Esquive'].filter((name) => skills.includes(name))).toEqual(['Nage', 'Prière']);
});
