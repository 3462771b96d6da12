import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { LanguageService } from '../../src/language/service';
import { campaignOf } from '../support/campaign';
import { shown } from './support';
import { TEMPLE } from './temple';

/** `marked` is a part of the file whose name starts with `file`, with a bar for the cursor. It may replace `before`. */
function at(file: string, marked: string, before = marked.replace('|', '')) {
  const name = Object.keys(TEMPLE).find((path) => path.startsWith(file));
  expect(TEMPLE[name]).toContain(before);
  const offset = TEMPLE[name].indexOf(before) + marked.indexOf('|');
  const text = TEMPLE[name].replace(before, marked.replace('|', ''));
  const service = new LanguageService(campaignOf({ ...TEMPLE, [name]: text }).library);
  return { service, offset, text, here: service.campaignFile(`/campaign/${name}`) };
}

it('The campaign of these tests has no finding.', () => {
  expect(campaignOf(TEMPLE).findings()).toEqual([]);
});

describe('Completion', () => {
  function labels(file, before, marked) {
    const { service, here, offset } = at(file, marked, before);
    return service.complete(here, offset).suggestions.map(({ label }) => label);
  }

  it.each([
    ['temple', '  - Gelé', '  - |', ['Gelé', 'each-turn']],
    ['orsane', 'effect: Gelé', 'effect: |', ['Gelé']],
    ['selim', 'name: Gelé', 'name: G|', ['Gelé']],
    ['salamandre', '{ name: Écailles, traits: { Ruse: 1 } }', '|', ['Gelé', 'traits']],
    ['salamandre', 'Ruse: 1', '|', ['Ruse', 'Vigueur']],
    ['salamandre', 'regenerates: 20', '|', ['regenerates']],
    ['salamandre', '[Retour des cendres]', '[|]', ['Retour des cendres', 'Port royal']],
    ['salamandre', '1d6 + Ruse', '1d6 + R|', ['Ruse']],
    ['paravent', 'life: -30, Sens: -1', '|', ['life', 'armor', 'cosmos', 'Sens']],
    ['paravent', 'turns: 3', 'when: |', ['life', 'max-life', 'Sens', 'Ruse', 'if']],
    ['temple', '[defend]', '[|]', ['act', 'attack', 'defend', 'technique', 'move']],
    ['temple', 'targets: all', 'targets: |', ['all']],
    ['temple', 'use: support', 'use: |', ['support', 'passive']],
    ['temple', 'Vigueur * 10', 'Vi| * 10', ['Vigueur']],
    ['temple', 'Psychisme + Ruse', 'Psychisme + |', ['Ruse']],
    ['orsane', 'and Sens', 'and |', ['Sens', 'Ruse']],
    ['orsane', 'name: Salamandre', 'name: |', ['Salamandre']],
    ['selim', '{ Sens: 5 }', '{ | }', ['Sens']],
    ['escalier', 'name: Gelé', 'name: |', ['Gelé']],
    ['escalier', 'name: Gelé', 'name: X, |', ['traits', 'each-turn', 'prevents', 'when', 'held', 'stacks']],
    ['escalier', 'Ruse: 2', '|', ['Ruse']],
    ['escalier', 'Sens: 1', '|', ['life', 'Sens']],
    ['escalier', 'Sens > Ruse', 'Sens > |', ['Ruse', 'cosmos']],
    ['escalier', 'gauge: Sens', 'gauge: |', ['Sens']],
    ['escalier', 'end-effect, target: Orsane, name: Gelé', 'end-effect, target: Sélim, name: |', ['Élan']],
  ])('in %s, in the place of %j', (file, before, marked, offered) => {
    expect(labels(file, before, marked)).toEqual(expect.arrayContaining(offered));
  });

  it('leaves out what is there already, or cannot stand there', () => {
    expect(labels('temple', 'Sens: 1', '|')).toEqual(['life', 'armor', 'Sens']);
    expect(labels('orsane', 'Retour des cendres: 0', '|')).toEqual(['Retour des cendres']);
    expect(labels('paravent', 'name: Gelé', 'name: |')).toEqual([]);
  });
});

describe('A hover', () => {
  it.each([
    [
      'temple',
      '- Ge|lé',
      /^\*\*Gelé\*\* · Condition\n\nLe givre brûle\.\n\n.*Life −30 each turn.*actions −1.*turns: 3/,
    ],
    // Orsane: 100 + 6 × 10 + 5. Sélim: 100 + 4 × 10 + 5.
    ['temple', '1|00 + Vigueur', /\*\*165\*\* · Orsane\n\n\*\*145\*\* · Sélim/],
    ['temple', '2|00 + 2d10', /\*\*Average: 211\*\* · Orsane$/],
    // Her armor raises Ruse to 3.
    ['orsane', 'Ruse * 1|0', /\*\*30\*\* · Orsane/],
    ['orsane', 'life < 1|00', /\*\*True now\*\* · Orsane/],
    ['temple', 'Se|ns: 1', /\*\*Sens 4\/5\*\* · Orsane\n\n\*\*Sens 5\/5\*\* · Sélim/],
    ['orsane', 'Sala|mandre', /life 150.*regenerates 20.*Écailles.*Griffe.*Retour des cendres/],
    ['selim', 'Sou|ffle', /145.*all targets.*resisted by Psychisme \+ Ruse.*Gelé \(.*Life −30 each turn/],
    ['salamandre', 'Ret|our', /heals 200 \+ 2d10.*revives/],
    ['temple', 'rev|ives', /who is out/],
  ])('in %s, on %j', (file, marked, expected) => {
    const { service, here, offset } = at(file, marked);
    expect(service.hover(here, offset).markdown).toMatch(expected);
  });

  it('says nothing of a test on a target, who may be anyone', () => {
    const { service, here, offset } = at('temple', 'Ruse < |3');
    expect(service.hover(here, offset)).toBeUndefined();
  });
});

it.each([
  ['temple', '- Ge|lé', ['paravent.yaml:3 Gelé']],
  ['escalier', 'condition: Ge|lé', ['paravent.yaml:3 Gelé']],
  ['orsane', 'and Se|ns', ['orsane.character.yaml:12 Sens']],
  ['temple', 'max-Se|ns', ['orsane.character.yaml:12 Sens', 'selim.character.yaml:9 Sens']],
  ['orsane', 'Re|tour', ['temple.technique.yaml:11 Retour des cendres']],
  ['salamandre', '1d6 + Ru|se', ['orsane.character.yaml:4 Ruse']],
])('In %s, %j leads to its definition.', (file, marked, places) => {
  const { service, here, offset } = at(file, marked);
  expect(service.definition(here, offset).targets.map(shown)).toEqual(places);
});

describe.each([
  ['temple', '- Ge|lé', 'Gelé', 'Transi'],
  ['paravent', 'Se|ns', 'Sens', 'Éveil pur'],
  ['selim', 'Ru|se', 'Ruse', 'Malice'],
  ['salamandre', 'Ret|our', 'Retour des cendres', 'Renaissance'],
  ['orsane', 'Sala|mandre', 'Salamandre', 'Phénix'],
])('From %s, %j', (file, marked, old, name) => {
  it('has a reference wherever it is written', () => {
    const { service, here, offset } = at(file, marked);
    const written = Object.values(TEMPLE).join().split(old).length - 1;
    expect(service.references(here, offset, true)).toHaveLength(written);
  });

  it('is renamed in all of these, and nothing else changes', () => {
    const { service, here, offset } = at(file, marked);
    const { changes, warnings } = service.rename(here, offset, name);
    const texts = changes.map(({ file: { path, text }, edits }) => [path.split('/').at(-1), applyEdits(text, edits)]);
    const expected = Object.entries(TEMPLE).map(([path, text]) => [path, text.replaceAll(old, name)]);
    expect({ ...TEMPLE, ...Object.fromEntries(texts) }).toEqual(Object.fromEntries(expected));
    expect(warnings).toEqual([]);
  });
});

it.each([
  ['paravent', 'Se|ns', 'vie', 'already called'],
  ['paravent', 'Se|ns', 'Ruse', 'already called'],
  ['paravent', 'Se|ns', 'Sens (7)', 'would break'],
  ['paravent', 'Ge|lé', 'aucun', 'aucun'],
  ['selim', 'Ru|se', 'cosmos', 'cosmos'],
])('In %s, %j cannot be renamed to %j.', (file, marked, name, reason) => {
  const { service, here, offset } = at(file, marked);
  expect(() => service.rename(here, offset, name)).toThrow(reason);
});

it('An armor’s techniques have lenses, on it and on its wearer. A passive technique has none.', () => {
  const rolled = (file) => {
    const { service, here } = at(file, '|name');
    return service
      .lenses(here, 'all')
      .flatMap((lens) => ('roll' in lens && 'technique' in lens.roll ? [[lens.roll.technique, lens.title]] : []));
  };
  expect(rolled('orsane')).toEqual([
    ['Retour des cendres', expect.stringMatching(/^Roll Retour des cendres/)],
    ['Souffle boréal', expect.stringMatching(/^Roll/)],
  ]);
  expect(rolled('salamandre')).toEqual([['Retour des cendres', 'Roll']]);
  expect(rolled('temple').map(([name]) => name)).toEqual(['Souffle boréal', 'Retour des cendres']);
});

it('A rename asks first when it makes a condition one of the game’s own.', () => {
  const text = 'system: forum-d100\nconditions: [{ name: Venin, value: -5 }]';
  const service = new LanguageService(campaignOf({ 'paravent.yaml': text }).library);
  const { warnings } = service.rename(service.campaignFile('/campaign/paravent.yaml'), text.indexOf('Venin'), 'Poison');
  expect(warnings).toEqual([expect.stringContaining('will start to follow its rules')]);
});
