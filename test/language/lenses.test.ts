import { describe, expect, it } from 'vitest';
import { LanguageService } from '../../src/language/service';
import { campaignOf } from '../support/campaign';
import { editing, sample } from './support';

function lensesOf(files, level = 'all', system = 'saint-seiya') {
  const { service, campaignFile } = editing(files, system);
  return service
    .lenses(campaignFile, level)
    .map((lens) => ({ ...lens, line: campaignFile.file.positionAt(lens.range.start).line }));
}

const titles = (...asked) => lensesOf(...asked).map(({ line, title }) => `${line} ${title}`);
const aethys = (before = '', after = before) => sample('aethys.character.yaml', before, after);

it('puts a lens on each attribute, skill, technique and named roll, and on no other line', () => {
  expect(lensesOf(aethys()).map(({ line }) => line)).toEqual([6, 7, 8, 9, 11, 12, 13, 14, 22, 26, 27]);
});

it('tells the command what to roll', () => {
  const rolls = lensesOf(aethys()).map(({ roll }) => roll);
  expect([rolls[0], rolls[6], rolls[8], rolls[10]]).toEqual([
    { character: 'Aethys', attribute: 'Vigueur' },
    { character: 'Aethys', skill: 'Mythologie' },
    { character: 'Aethys', technique: 'Pluie de Plumes' },
    { character: 'Aethys', expression: 'Vigueur vs 20', label: 'Soulever un rocher' },
  ]);
});

it('shows the chance of a roll that has a difficulty', () => {
  // 4 + 3 needs 8, 9 or 10. Vigueur 5 needs 15: a 10, then 5 or more.
  expect(titles(aethys(), 'rolls')).toEqual(['26 Roll vs 15 · 30%', '27 Roll vs 20 · 6%']);
});

it('never rounds a possible roll to 0%', () => {
  expect(titles(aethys('vs 20', 'vs 60'), 'rolls')[1]).toBe('27 Roll vs 60 · <1%');
});

it('names the rolls that share a line', () => {
  expect(titles(sample('morvax.character.yaml')).slice(0, 5)).toEqual([
    '4 Roll Vigueur',
    '4 Agilité',
    '4 Intelligence',
    '4 Psychisme',
    '5 Roll Arts martiaux',
  ]);
});

it('shows the chance of a skill in a game that rolls under it', () => {
  expect(titles(sample('brigand.character.yaml', '', '', 'forum-d100'), 'all', 'forum-d100')).toEqual([
    '6 Roll under 55 · 55%',
  ]);
});

it('keeps the lenses of a broken sheet in place, without chances that may be wrong', () => {
  expect(titles(aethys('Intelligence: 4', 'Intelligence: beaucoup'), 'rolls')).toEqual(['26 Roll', '27 Roll']);
});

it('puts none on a roll that does not parse or a technique that does not exist', () => {
  expect(titles(aethys('Vigueur vs 20', 'Vigueur +'), 'rolls')).toHaveLength(1);
  expect(lensesOf(aethys('- Pluie de Plumes', '- Rien')).map(({ line }) => line)).not.toContain(22);
});

it('offers a technique from its own sheet once a character knows it', () => {
  expect(lensesOf(sample('pluie-de-plumes.technique.yaml')).map(({ roll }) => roll)).toEqual([
    { technique: 'Pluie de Plumes' },
  ]);
  expect(titles({ 'x.technique.yaml': 'name: X\nuse: attack\ncost: 5\n' })).toEqual([]);
});

it('offers to start or simulate an encounter', () => {
  expect(lensesOf(sample('duel.encounter.yaml')).map(({ action, encounter }) => [action, encounter])).toEqual([
    ['fight', 'Duel au cap Sounion'],
    ['simulate', 'Duel au cap Sounion'],
  ]);
});

it('rolls from notes, but not from a code block or a roll with a fault', () => {
  const notes =
    '`roll: Aethys: Intelligence + Mythologie vs 15` ou `roll: 2d6-1`\n```\n`roll: 1d6`\n```\n`roll: Nul: 1d6`\n`roll: 1d4 contre 4`';
  expect(titles({ 'n.md': notes })).toEqual([
    '1 Roll Aethys: Intelligence + Mythologie vs 15 · 30%',
    '1 2d6-1',
    '6 Roll 1d4 vs 4 · 25%',
  ]);
});

it('shows none when the setting says so', () => {
  expect(titles(aethys(), 'none')).toEqual([]);
  expect(titles(sample('duel.encounter.yaml'), 'none')).toEqual([]);
});

it('leaves alone the notes of a folder that holds no campaign', () => {
  const service = new LanguageService(campaignOf({ 'README.md': '`roll: 1d6`' }).library);
  expect(service.campaignFile('/campaign/README.md')).toBeUndefined();
});

describe('Gathered lenses', () => {
  const gathered = (text, system = 'saga') => lensesOf({ 'a.character.yaml': text }, 'gathered', system);
  const lines = (...asked) => gathered(...asked).map(({ line, title }) => `${line} ${title}`);

  it('stand on the “attributes” and “skills” lines, and leave techniques and named rolls their own', () => {
    const found = lensesOf(aethys(), 'gathered');
    expect([...new Set(found.map(({ line }) => line))]).toEqual([5, 10, 22, 26, 27]);
    expect(found.slice(0, 4).map(({ title }) => title)).toEqual([
      'Roll Vigueur',
      'Agilité',
      'Intelligence',
      'Psychisme',
    ]);
    expect(found.map(({ roll }) => roll)).toEqual(lensesOf(aethys()).map(({ roll }) => roll));
    expect(titles(sample('pluie-de-plumes.technique.yaml'), 'gathered')).toHaveLength(1);
  });

  it('name the first of twenty skills, and lead to a list of them all', () => {
    const skills = Array.from({ length: 20 }, (_, index) => `  Métier ${String.fromCharCode(65 + index)}: 1\n`);
    const found = gathered(`name: A\nlife: 5\nskills:\n${skills.join('')}`);
    expect(found.map(({ title }) => title).join(' | ')).toBe(
      'Roll Métier A | Métier B | Métier C | Métier D | Métier E | 15 more…',
    );
    expect(found.at(-1)).toMatchObject({ line: 3, roll: { character: 'A', among: 'skill' } });
  });

  it('name a lone trait, and leave out the user’s own keys', () => {
    expect(lines('name: A\nlife: 5\nskills:\n  Lance: 2\n  x-note: 1\nattributes: {}\n')).toEqual(['3 Roll Lance']);
  });

  it('show each chance in a game that rolls under the trait', () => {
    expect(lines('name: A\nlife: 5\nskills: { Tir: 60, Nage: 35% }\n', 'forum-d100')).toEqual([
      '3 Roll Tir · 60%',
      '3 Nage · 35%',
    ]);
  });

  it('offer inherited traits after the sheet’s own, or from its “extends” when it lists none', () => {
    const base = 'name: A\nlife: 5\nattributes: { Force: 2 }\nskills: { Lance: 2 }\n';
    expect(lines(`${base}---\nname: B\nextends: A\nskills: { Filet: 3 }\n`).slice(2)).toEqual([
      '7 Roll: Attributes…',
      '8 Roll Filet',
      '8 Lance',
    ]);
  });

  it('put none on Epic dots or Virtues, which go with another roll', () => {
    const text = 'name: A\nlegend: 2\nvirtues: { Courage: 2 }\nattributes: { Force: 3 }\nepic: { Force: 1 }\n';
    expect(lines(text, 'scion')).toEqual(['4 Roll Force']);
  });

  it('stay while a score is being retyped', () => {
    expect(lines('name: A\nlife: 5\nskills:\n  Lance: deux\n  Filet: 1\n')).toEqual(['3 Roll Lance', '3 Filet']);
  });
});
