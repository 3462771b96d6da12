import { describe, expect, test } from 'vitest';
import { prepareRoll } from '../../src/table/rolls/prepared-roll';
import { sampleFiles } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';
import { idle, tableWith } from '../support/session';
import { encounter, fixed, HEROES, played, samples } from './rolling';

const withRoll = (system, roll, files = {}) =>
  samples(system, { 'x.character.yaml': `name: X\nextends: ${HEROES[system]}\nrolls:\n  R: ${roll}\n`, ...files });
const d10s = (count) => [{ count, sides: 10 }];

describe('The game’s dice, typed out', () => {
  test.each([
    ['scion', '7d10 vs 3', '7d vs 3', { reading: 'successes', dice: d10s(7), difficulty: 3 }],
    ['scion', 'Astuce + Vigilance + 2d10 vs 3', 'Astuce + Vigilance + 2d vs 3', { dice: d10s(3 + 2 + 2) }],
    ['scion', 'Force - 1d10', 'Force - 1d', { reading: 'successes', dice: d10s(3 - 1) }],
    ['forum-d100', '1d100 vs 40', '40', { reading: 'under', difficulty: 40 }],
    ['forum-d100', 'd100 + 10 contre 40%', '40 + 10', { reading: 'under', difficulty: 50 }],
    ['saint-seiya', '1d10 + Vigueur vs 15', 'Vigueur vs 15', { dice: [{ explodes: true }], bonus: 5, difficulty: 15 }],
    ['saint-seiya', '1d10 + 12 vs 15', '1d10! + 12 vs 15', { dice: [{ explodes: true }], bonus: 12 }],
    ['saga', 'Force + 2d6 vs 10', 'Force + 2d vs 10', { dice: [{ count: 3 + 2, sides: 6 }], bonus: 0 }],
  ])('in %s, %s is warned of, and %s is the game’s roll.', (system, typed, form, check) => {
    const open = withRoll(system, typed);
    expect(open.findings()).toMatchObject([
      { code: 'plain-dice', severity: 'warning', text: typed, message: expect.stringContaining(`write “${form}”`) },
    ]);
    fixed(open, 'x.character.yaml');
    expect(open.findings()).toEqual([]);
    const character = open.campaign.character(open.sheet('X'));
    const by = { rules: open.campaign.rules(system), character };
    expect(prepareRoll({ by, roll: { expression: character.sheet.rolls.R } }).check).toMatchObject(check);
  });

  test.each(['1d100 + Tir', '1d100 - Tir', 'Tir + 1d100 vs 100'])('%s means under Tir.', (typed) => {
    const open = samples('forum-d100', {
      'x.character.yaml': `name: X\nlife: 9\nskills: {Tir: 40}\nrolls: {R: ${typed}}`,
    });
    expect(open.findings()[0].message).toContain('write “Tir”');
  });

  test.each([
    ['scion', '1d10'],
    ['scion', '2d6 + Force vs 8'],
    ['forum-d100', '1d100'],
    ['saint-seiya', '1d10! + Vigueur vs 15'],
    ['saint-seiya', '2d10 vs 11'],
    ['saga', '3d6 vs 10'],
  ])('in %s, %s is left alone.', (system, typed) => {
    expect(withRoll(system, typed).findings()).toEqual([]);
  });

  test('follow the table’s die in SAGA, and are its own choice in a house rule.', () => {
    const settings = 'system: saga\nhouse-rules:\n  saga: {die: 8, reading: successes, soak: 2d8 + armor}\n';
    const { findings } = withRoll('saga', '3d8 vs 2', { 'paravent.yaml': settings });
    expect(findings()).toMatchObject([{ file: 'x.character.yaml', message: expect.stringContaining('“3d vs 2”') }]);
  });

  test('are warned of in a technique, a note and a script, which still plays.', () => {
    const open = samples('scion', {
      'p.technique.yaml': 'name: P\nuse: action\nroll: 5d10 vs 2\n',
      'n.md': '`roll: Maëlle: 7d10 vs 3` `roll: 7d10 vs 3`',
      'e.encounter.yaml': encounter('Maëlle', '{do: check, by: Bo, roll: 2d10 vs 3, dice: [2, 2]}'),
    });
    const said = (path) => open.findings(path).map(({ code, text, fixes }) => [code, text, fixes.length]);
    expect(said('p.technique.yaml')).toEqual([['plain-dice', '5d10 vs 2', 1]]);
    expect(said('e.encounter.yaml')).toEqual([['plain-dice', '2d10 vs 3', 0]]);
    expect(said('n.md')).toEqual([
      ['plain-dice', '7d10 vs 3', 1],
      ['plain-dice', '7d10 vs 3', 0],
    ]);
    expect(open.findings('n.md')[1].message).toContain('have a character roll “7d vs 3”');
    expect(played(open).rolls).toMatchObject([{ total: 4, success: true }]);
  });

  test('keep their result on the command line, with a warning.', async () => {
    const cwd = folderWith({ 'a.character.yaml': 'system: forum-d100\nname: Ana\nlife: 20\nskills: {Tir: 40}\n' });
    const run = (...args) => paravent([...args, '--sheet', 'a.character.yaml', '--json'], { cwd });
    const warnings = [expect.stringContaining('write “40”')];
    const rolled = await run('roll', '1d100 vs 40', '--dice', '30');
    expect(rolled).toMatchObject({ status: 0, stderr: warnings[0] });
    expect(JSON.parse(rolled.stdout)).toMatchObject({ total: 30, success: false, warnings });
    expect(JSON.parse((await run('odds', '1d100 vs 40')).stdout)).toMatchObject({ probability: 0.61, warnings });
    const advised = await run('roll', '40', '--dice', '30');
    expect([advised.stderr, JSON.parse(advised.stdout)]).toMatchObject(['', { success: true, warnings: [] }]);
  });

  test('are warned of by “Paravent: Roll”, which takes a named roll, and still after a reload.', async () => {
    const table = await tableWith({
      'paravent.yaml': 'system: forum-d100\n',
      'a.character.yaml': 'name: Ana\nlife: 20\nrolls: {Chance: 1d100 vs 40}\n',
    });
    const [campaign] = table.session.host.library.campaigns();
    await table.session.quickRolls.typed(campaign, campaign.characterNamed('Ana'), 'chance');
    await idle();
    expect(table.notified).toEqual([expect.stringMatching(/Ana, Chance · .* write “40”/)]);
    await table.reload();
    await idle();
    expect(table.panel.shown.rolls[0].lines[1].text).toContain('write “40”');
  });

  test('are warned of in the panel’s form and in its log.', async () => {
    const { panel, key } = await tableWith({ 'paravent.yaml': 'system: scion\n', ...sampleFiles('scion') });
    const roller = { sheet: key('maelle.character.yaml'), roll: { expression: '2d10 vs 3' } };
    expect((await panel.ask('preview', { roller })).warnings).toEqual([expect.stringContaining('write “2d vs 3”')]);
    await panel.ask('roll', { roller, dice: [2, 2] });
    await panel.ask('freeRoll', { expression: '2d10 vs 3', dice: [2, 2] });
    expect(panel.shown.rolls.map(({ lines }) => lines.map(({ kind }) => kind))).toEqual([
      ['roll', 'warning'],
      ['roll', 'warning'],
    ]);
  });
});
