import { describe, expect, test } from 'vitest';
import { Ruleset } from '../../../../src/engine/ruleset';
import { inspectCharacter } from '../../../../src/engine/sheet/inspect';
import { scion } from '../../../../src/engine/systems/scion';
import { aegis, bolt, brute, cuirass, derived, flame, maelle, omen, onSheet, pistol, spear } from './characters';

const titan = (dots, changes = {}) =>
  brute({ legend: 12, attributes: { Dextérité: 5, Vigueur: 5 }, epic: { Vigueur: dots }, ...changes });

describe('Dodge DV', () => {
  test('is (Dexterity + Athletics + Legend) / 2 plus Epic Dexterity, less the mobility penalty of armor', () => {
    expect(derived(maelle()).dodgeDv).toBe(7);
    expect(derived(maelle(), {}, false).dodgeDv).toBe(8);
  });

  test('rounds its half up whatever `half-rounding` says, and adds Epic successes, not dots', () => {
    const swift = maelle({ legend: 5, epic: { Dextérité: 4 } });
    expect(derived(swift, { 'half-rounding': 'down' }, false).dodgeDv).toBe(7 + 7);
  });

  test('says how it comes about', () => {
    expect(scion.derive(...onSheet(maelle()))[0].how).toBe(
      '(Dextérité 4 + Sports 4 + Legend 3) / 2 + Epic Dexterity 2 − Mobility penalty 1',
    );
  });

  test("takes the sheet's modifiers to defense, and never falls under 0", () => {
    expect(derived(brute({ modifiers: [{ name: 'Bouclier', value: 2, to: 'defense' }] })).dodgeDv).toBe(4);
    expect(derived(brute({ modifiers: [{ name: 'Rage', value: 2, to: 'attack' }] })).dodgeDv).toBe(2);
    expect(derived(brute({}, { armor: { ...cuirass, 'mobility-penalty': 5 } })).dodgeDv).toBe(0);
  });

  test('is lowered by wounds only under `wounds-lower-dv`', () => {
    const hurt = maelle({ wounds: { lethal: 6 } });
    expect(derived(hurt)).toMatchObject({ dodgeDv: 7, parryDv: 7 });
    expect(derived(hurt, { 'wounds-lower-dv': true })).toMatchObject({ dodgeDv: 4, parryDv: 4 });
  });
});

describe('Parry DV', () => {
  test("is (Dexterity + Melee + the weapon's Defense) / 2 plus Epic Dexterity, whatever the armor", () => {
    expect(derived(maelle()).parryDv).toBe(5 + 2);
  });

  test('uses Brawl and bare hands when no weapon can parry, which is marked as a default', () => {
    const gunner = maelle({ weapons: [{ ...pistol, defense: 9 }] });
    expect(scion.derive(...onSheet(gunner))[1]).toMatchObject({ value: 4 + 2, rule: 'unarmed' });
    expect(derived(gunner, { unarmed: { defense: 4 } }).parryDv).toBe(5 + 2);
  });
});

describe('Soak', () => {
  test('is Stamina, half of it, or Epic dots, with Epic successes and armor', () => {
    expect(derived(maelle())).toMatchObject({ 'soak.bashing': 7, 'soak.lethal': 5, 'soak.aggravated': 3 });
    expect(derived(titan(4))).toMatchObject({ 'soak.bashing': 12, 'soak.lethal': 10, 'soak.aggravated': 4 });
  });

  test('rounds half Stamina as `half-rounding` says', () => {
    expect(derived(maelle(), { 'half-rounding': 'down' })['soak.lethal']).toBe(4);
  });
});

describe('Health', () => {
  const penalties = (dots, marked) => marked.map((lethal) => derived(titan(dots, { wounds: { lethal } })).woundPenalty);

  test('has the levels −0, −1, −1, −2, −2, −4, and the worst one marked is the wound penalty', () => {
    expect(penalties(0, [0, 1, 2, 3, 4, 5, 6])).toEqual([0, 0, 1, 1, 2, 2, 4]);
  });

  test('Epic Stamina 1, 2 and 3 cancels 1, 2 and 4 of the penalty', () => {
    expect([1, 2, 3].map((dots) => penalties(dots, [2, 4, 6]))).toEqual([
      [0, 1, 3],
      [0, 0, 2],
      [0, 0, 0],
    ]);
  });

  test('from 4 dots, Epic Stamina adds as many levels as its successes', () => {
    expect([3, 4, 5].map((dots) => derived(titan(dots)).healthLevels)).toEqual([7, 14, 18]);
  });

  test('boxes show the three kinds of damage, the worst first', () => {
    const boxes = scion.healthTrack(...onSheet(brute({ wounds: { bashing: 2, lethal: 1, aggravated: 1 } })));
    expect(boxes.map(({ label }) => label)).toEqual(['−0', '−1', '−1', '−2', '−2', '−4', 'Inc.']);
    expect(boxes.flatMap(({ mark }) => mark?.meaning ?? [])).toEqual(['aggravated', 'lethal', 'bashing', 'bashing']);
  });
});

test('Legend points are Legend squared, and a mortal has no such gauge', () => {
  expect(onSheet(maelle())[1].gauges).toMatchObject({ 'legend-points': 9, deeds: 3, willpower: 6 });
  expect(Object.keys(onSheet(brute())[1].gauges)).toEqual(['bashing', 'lethal', 'aggravated']);
});

test('Armor, powers and weapons are each described in a line', () => {
  const [rules, state] = onSheet(maelle());
  expect(scion.describeArmor(cuirass, rules)).toBe('Soak 3 bashing, 2 lethal · mobility −1');
  expect(scion.describeTechnique(rules, bolt)).toBe(
    'Attack · 2 Legend · Astuce + Vigilance · damage +4 lethal · Speed 6',
  );
  expect(scion.describeTechnique(rules, aegis)).toBe('Added to a defense · 1 Willpower · DV +2 · soak +3');
  expect(scion.describeEquipment(rules, state)[0].lines).toEqual([
    { name: 'Lance', text: '9d · damage +3 lethal · Speed 5 · Parry DV 7' },
    { name: 'Bare hands', text: "7d · damage +0 bashing · Speed 4 · Parry DV 6 · Paravent's default" },
  ]);
});

describe('Checks across fields', () => {
  const rules = new Ruleset(scion);
  const listed = (faults) => faults.map(({ code, path }) => `${code} ${path.join('.')}`);

  test.each([
    ['nothing on the sample', {}, []],
    ['Epic dots above Legend − 1', { epic: { Dextérité: 3 } }, ['epic-above-limit epic.Dextérité']],
    ['Epic dots above the attribute', { legend: 6, epic: { Force: 4, Vigueur: 3 } }, ['epic-above-limit epic.Force']],
    ['Epic dots on a mortal', { legend: 0, epic: { Force: 1, Vigueur: 0 } }, ['epic-above-limit epic.Force']],
    ['an Epic ability', { epic: { Sports: 1 } }, ['unknown-trait epic.Sports']],
    ['too many Legend points', { 'legend-points': { current: 10 } }, ['above-maximum legend-points.current']],
    ['Legend points written as a maximum', { 'legend-points': 4 }, ['game-rule legend-points']],
    ['Willpower with no maximum', { willpower: { current: 2 } }, ['missing-field willpower.max']],
    ['more wounds than levels, once', { wounds: { bashing: 8, lethal: 1 } }, ['above-maximum wounds']],
    ['a misspelled ability', { weapons: [{ ...spear, skill: 'Mélé' }] }, ['unknown-trait weapons.0.skill']],
    ['a weapon named like a power', { weapons: [{ ...spear, name: 'foudre' }] }, ['game-rule weapons.0.name']],
    ['two weapons with one name', { weapons: [spear, spear] }, ['game-rule weapons.1.name']],
  ])('find %s', (_title, changes, expected) => {
    expect(listed(inspectCharacter(rules, maelle(changes)))).toEqual(expected);
  });

  test.each([
    ['nothing in sound powers', [bolt, flame, aegis, omen], []],
    ['an attack with no roll', [{ ...bolt, roll: undefined }], ['missing-field roll']],
    [
      'an attack with its own dice or difficulty',
      [
        { ...bolt, roll: '2d6' },
        { ...bolt, roll: 'Astuce vs 2' },
      ],
      ['game-rule roll', 'game-rule roll'],
    ],
    ['a field that the use ignores', [{ ...bolt, soak: 2 }], ['unused-field soak']],
  ])('find %s', (_title, powers, expected) => {
    expect(listed(powers.flatMap((power) => scion.inspectTechnique(rules, power)))).toEqual(expected);
  });
});
