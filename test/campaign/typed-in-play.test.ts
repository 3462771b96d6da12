import { describe, expect, test } from 'vitest';
import { offers } from '../../src/engine/fight/decide';
import { campaignOf } from '../support/campaign';
import { paravent } from '../support/cli';
import { encounter, fixed, HEROES, lensesIn, played, samples } from './rolling';

const forum = (files) =>
  campaignOf({
    'paravent.yaml': 'system: forum-d100\n',
    'a.character.yaml':
      '- {name: Ana, life: 20, skills: {Tir: 40%}}\n- {name: Loup, life: 9}\n- {name: Loup 2, life: 30}\n',
    ...files,
  });
const scripted = (...steps) => forum({ 'e.encounter.yaml': encounter('Ana', ...steps) });
const messages = ({ findings }) => findings().map(({ message }) => message);

describe('A percentage', () => {
  test('is its number in the percentage game’s rolls.', () => {
    const open = forum({
      'paravent.yaml': 'system: forum-d100\nhouse-rules: {forum-d100: {attack-roll: skill + 5%}}\n',
      'b.character.yaml': 'name: Bo\nextends: Ana\nrolls: {Visé: Tir + 10%}\n',
      'n.md': '`roll: Bo: Visé` `roll: Bo: Tir - 15 %`',
    });
    expect(open.findings()).toEqual([]);
    expect(lensesIn(open).map(({ title }) => title)).toEqual([
      expect.stringContaining('under 50'),
      expect.stringContaining('under 25'),
    ]);
  });

  test('is its number as a modifier in a step.', () => {
    const open = scripted(
      '{do: effect, target: Bo, name: Peur, value: -10%}',
      '{do: check, by: Bo, roll: Tir + 5%, dice: [1]}',
    );
    expect(played(open).rolls).toMatchObject([{ difficulty: 40 - 10 + 5 }]);
  });

  test('is refused where it would be a share of something.', () => {
    expect(messages(scripted('{do: damage, target: Bo, amount: 10%}'))).toEqual([
      expect.stringContaining('no percentage'),
    ]);
    for (const roll of ['skill * 50%', '50% * skill'])
      expect(
        forum({ 'paravent.yaml': `system: forum-d100\nhouse-rules: {forum-d100: {attack-roll: ${roll}}}` }).findings(),
      ).toMatchObject([{ text: '50%', message: expect.stringContaining('0.5 for half') }]);
  });

  test.each(['saint-seiya', 'scion', 'saga'])('is refused in %s.', (system) => {
    const open = samples(system, {
      'n.md': `\`roll: ${HEROES[system]}: 3 + 10%\``,
      'e.encounter.yaml': encounter(HEROES[system], '{do: effect, target: Bo, name: Peur, value: -10%}'),
    });
    expect(open.findings('n.md')).toMatchObject([{ text: '10%', message: expect.stringContaining('no percentage') }]);
    expect(open.findings('e.encounter.yaml')[0].message).toContain('no percentage');
  });
});

describe('A face of 0', () => {
  test('is ten on a d10 and a hundred on a d100, in a script.', () => {
    const open = scripted('{do: check, by: Ana, roll: 2d10 + 3d100, dice: [0, 08, 00, 07, 010]}');
    expect(open.findings()).toEqual([]);
    expect(played(open).rolls[0].thrown.flatMap(({ faces }) => faces)).toEqual([10, 8, 100, 7, 10]);
  });

  test('explodes as a ten, and is no face of a d6.', async () => {
    const rolled = await paravent(['roll', '1d10! + 1d100', '--dice', '0,07,00', '--json']);
    expect(JSON.parse(rolled.stdout)).toMatchObject({ total: 117, dice: [10, 7, 100] });
    expect((await paravent(['roll', '1d6', '--dice', '0'])).stderr).toContain('A d6 has no face 0.');
  });
});

describe('A copy’s number', () => {
  const wolves = (side, ...steps) =>
    forum({ 'e.encounter.yaml': `name: e\nsides: {A: [Ana], B: [${side}]}\nscript: [${steps.join(', ')}]\n` });

  test.each([
    ['{character: Loup, count: 3}, Loup 2', ['Loup 1', 'Loup 3', 'Loup 4', 'Loup 2']],
    ['Loup, Loup, {character: Ana, name: loup-1}', ['Loup 2', 'Loup 3', 'loup-1']],
    ['Loup 2, {character: Loup, count: 2}', ['Loup 2', 'Loup 1', 'Loup 3']],
  ])('leaves another fighter its name in %s.', (side, names) => {
    expect(played(wolves(side)).names).toEqual(['Ana', ...names]);
  });

  test('gives way to a newcomer of that name.', () => {
    const open = wolves('Loup, Loup', '{do: add, character: Loup 2}', '{do: damage, target: Loup 2, amount: 1}');
    const { names, fight } = played(open);
    expect(names).toEqual(['Ana', 'Loup 1', 'Loup 3', 'Loup 2']);
    expect(fight.fighters[3].gauges.life).toBe(29);
    expect(open.findings()).toMatchObject([{ code: 'doubtful-value', text: 'Loup 2' }]);
    expect(open.findings()[0].range.start).toBeGreaterThan(open.file('e.encounter.yaml').text.indexOf('target'));
  });

  test.each([
    ['Loup, Loup, Loup 2', []],
    ['Loup, Loup', ['{do: add, character: Loup 2}']],
  ])('stays, with a warning, for a script that counts on it in %s.', (side, steps) => {
    const open = wolves(side, ...steps, '{do: damage, target: Loup 2 1, amount: 1}');
    expect(open.findings()).toMatchObject([{ code: 'doubtful-value', severity: 'warning' }]);
    expect(played(open)).toMatchObject({ names: ['Ana', 'Loup 1', 'Loup 2', 'Loup 2 1'] });
    expect(played(open).refused).toBeUndefined();
  });
});

describe('The side of a newcomer', () => {
  const adding = (side) =>
    forum({
      'e.encounter.yaml': `name: e\nsides: {Héros: [Ana], Bandits: [Loup]}\nscript: [{do: add, character: Ana, ${side}}]`,
    });
  const sideOf = (open) => played(open).fight.fighters[2].side;

  test('is warned of when it is nearly another, and plays as it is written.', () => {
    const open = adding('side: Bandit');
    expect(open.findings()).toMatchObject([{ code: 'doubtful-value', severity: 'warning', text: 'Bandit' }]);
    expect(sideOf(open)).toBe('Bandit');
    fixed(open, 'e.encounter.yaml');
    expect([open.findings(), sideOf(open)]).toEqual([[], 'Bandits']);
  });

  test.each([
    ['side: heros', 'Héros'],
    ['side: Gardes', 'Gardes'],
    ['new-side: Bandit', 'Bandit'],
  ])('passes with %s.', (written, side) => {
    const open = adding(written);
    expect([open.findings(), sideOf(open)]).toEqual([[], side]);
  });

  test('is picked in the panel among those of the fight.', () => {
    const add = offers(played(adding('side: Héros')).fight, { tiers: ['gm'] }).find(
      ({ command }) => command.do === 'add',
    );
    expect(add.fields.find(({ key }) => key === 'side')).toMatchObject({
      type: 'choice',
      options: [{ value: 'Héros' }, { value: 'Bandits' }],
    });
  });
});
