import { describe, expect, test } from 'vitest';
import { campaignOf, sampleFiles } from '../support/campaign';
import { encounter, lensesIn, played, samples } from './rolling';

const ANA = 'name: Ana\nlife: 20\nskills: {Tir: 40, "Art: Chant": 30}\nrolls: {Tir posé: Tir + 10}\n';
const forum = (files) => campaignOf({ 'paravent.yaml': 'system: forum-d100\n', 'a.character.yaml': ANA, ...files });

describe('A note', () => {
  test('rolls a named roll, and a trait whose name holds a colon.', () => {
    const open = forum({ 'n.md': '`roll: Ana: tir pose`\n\n`roll: Ana: Art: Chant`' });
    expect(open.findings()).toEqual([]);
    expect(lensesIn(open)).toMatchObject([
      {
        title: 'Roll Ana: tir pose under 50 · 50%',
        roll: { character: 'Ana', expression: 'Tir + 10', label: 'Tir posé' },
      },
      { title: 'Roll Ana: Art: Chant under 30 · 30%', roll: { character: 'Ana', expression: 'Art: Chant' } },
    ]);
  });

  test('takes the longest name that is a character’s.', () => {
    const open = forum({
      'b.character.yaml': ANA.replace('Ana', '"Ana: la Rousse"').replace('30', '70'),
      'n.md': '`roll: Ana: la Rousse: Art: Chant`\n\n`roll: Anna: Art: Chant`',
    });
    expect(lensesIn(open)).toMatchObject([{ title: expect.stringContaining('70%') }]);
    expect(open.findings()).toMatchObject([{ code: 'unknown-reference', text: 'Anna' }]);
  });

  test.each([
    ['saint-seiya', 'Aethys', 'Pluie de Plumes'],
    ['scion', 'Maëlle', 'Trait de foudre'],
    ['forum-d100', 'Lysandre', 'Vertige'],
  ])('rolls a technique in %s.', (system, character, technique) => {
    const open = samples(system, { 'n.md': `\`roll: ${character}: ${technique.toLowerCase()}\`` });
    expect(open.findings('n.md')).toEqual([]);
    expect(lensesIn(open)).toMatchObject([{ roll: { character, technique } }]);
  });

  test('rolls a maneuver in SAGA.', () => {
    const open = campaignOf({
      'paravent.yaml': 'system: saga\n',
      ...sampleFiles('saga'),
      'b.character.yaml': 'name: Bo\nextends: Ilan\ntechniques: [Botte]\n',
      'b.technique.yaml': 'name: Botte\ndice: 1\n',
      'n.md': '`roll: Bo: Botte`',
    });
    expect(open.findings()).toEqual([]);
    expect(lensesIn(open)).toMatchObject([{ roll: { character: 'Bo', technique: 'Botte' } }]);
  });

  test('is not told to add to the sheet what is on it.', () => {
    const { findings } = forum({ 'n.md': '`roll: Ana: Tir posé + 10` `roll: Ana: Tir pauzé`' });
    expect(findings().map(({ message }) => message)).toEqual([
      '“Tir posé” is a roll or a technique of the sheet, so it cannot be part of another roll.',
      '“Tir pauzé” is not a known word. Did you mean “Tir posé”?',
    ]);
  });

  test('does not repeat the fault of a named roll or of a missing technique.', () => {
    const { findings } = forum({
      'a.character.yaml': `${ANA.replace('Tir + 10', 'Tir +')}techniques: [Vertige]\n`,
      'n.md': '`roll: Ana: Tir posé` `roll: Ana: Vertige`',
    });
    expect(findings().map(({ file }) => file)).toEqual(['a.character.yaml', 'a.character.yaml']);
  });
});

describe('“check”', () => {
  test('rolls a named roll, and a trait whose name holds a colon.', () => {
    const steps = ['Tir posé', '"Art: Chant"'].map((roll) => `{do: check, by: Ana, roll: ${roll}, dice: [45]}`);
    const open = forum({ 'e.encounter.yaml': encounter('Ana', ...steps) });
    expect(open.findings()).toEqual([]);
    expect(played(open).rolls).toMatchObject([
      { difficulty: 50, success: true },
      { difficulty: 30, success: false },
    ]);
  });

  test('keeps to an expression when a roll is named like it.', () => {
    const open = forum({
      'a.character.yaml': ANA.replace('Tir posé: Tir + 10', 'Tir - 5: 2d6'),
      'e.encounter.yaml': encounter('Ana', '{do: check, by: Ana, roll: Tir - 5, dice: [45]}'),
    });
    expect(played(open).rolls).toMatchObject([{ difficulty: 35 }]);
  });

  test('pays for a technique.', () => {
    const open = samples('saint-seiya', {
      'pluie-de-plumes.technique.yaml': 'name: Pluie de Plumes\nuse: attack\ncost: 25%\nroll: Vigueur vs 10\n',
      'e.encounter.yaml': encounter('Aethys', '{do: check, by: Aethys, roll: Pluie de Plumes, dice: [6]}'),
    });
    const { fight, rolls } = played(open);
    expect(rolls).toMatchObject([{ total: 5 + 6, success: true }]);
    expect(fight.fighters[0].gauges.cosmos).toBe(228 - 228 / 4);
  });
});
