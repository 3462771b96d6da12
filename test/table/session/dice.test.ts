import { describe, expect, it } from 'vitest';
import { lenses } from '../../../src/language/lenses';
import { RANGE, tableWith } from '../../support/session';

const ANA = `${RANGE['ana.character.yaml']}attributes: { Force: 2, DF: 7, Or: 3, Agilité: 4 }\nrolls: { Force/Agilité: 1d4 }\n`;

async function rolling(files = {}) {
  const table = await tableWith({ ...RANGE, 'ana.character.yaml': ANA, ...files });
  table.last = () =>
    table.panel.shown.rolls
      .at(-1)
      .lines.map(({ text, breakdown }) => `${text} | ${breakdown}`)
      .join('\n');
  table.roll = async (expression, dice, settings) => {
    await table.panel.ask('roll', {
      roller: { sheet: table.key('ana.character.yaml'), roll: { expression, ...settings } },
      dice,
    });
    return table.last();
  };
  return table;
}

describe('everyday dice, from a sheet', () => {
  it.each([
    ['(Force + 1)d6', [1, 2, 4], 'Ana, (Force + 1)d6: 7 | 7 ((Force + 1)d6: d6 [1, 2, 4])'],
    ['1d100 <= Tir # guet', [60], 'Ana, guet: 60 vs 60: success by 0 | d100 [60] under Tir 60'],
    [
      '1d6 + DF + Or >= Force * 6',
      [1],
      'Ana, 1d6 + DF + Or >= Force * 6: 11 vs 12: failure by 1 | d6 [1] + DF 7 + Or 3',
    ],
  ])('%s', async (expression, faces, line) => {
    expect(await (await rolling()).roll(expression, faces)).toBe(line);
  });

  it('take a bonus on the side that helps, and a difficulty in place of their own', async () => {
    const table = await rolling();
    expect(await table.roll('3d6 <= 10', [4, 4, 4], { modifier: 2 })).toMatch(
      /12 vs 12: success.*under 10 \+ Modifier 2$/,
    );
    expect(await table.roll('3d6 <= 10', [4, 4, 4], { difficulty: 14 })).toMatch(/12 vs 14: success by 2/);
  });

  it('are saved whole, between fights and in one, where a ruling keeps their faces', async () => {
    const table = await rolling();
    const line = await table.roll('4dFkh3 + 2d6r1*2', [-1, 0, 1, 1, 1, 3, 5]);
    await table.start();
    await table.panel.play({ do: 'check', by: 'Ana', roll: '3dFr<0kh2 >= 2 # équilibre', dice: [-1, 1, 0, 0] });
    await table.panel.ask('override', { roll: 0, ruling: 'success' });
    await table.reload();
    expect(table.last()).toBe(line);
    expect(table.panel.shown.log.at(-1).lines.at(-1)).toMatchObject({
      text: "Ana, équilibre: 2 vs 2: success by 0 (game master's ruling; the dice gave 1)",
      breakdown: 'dF [−1 rerolled, +1, 0, 0 dropped]',
    });
  });

  it('leave a named roll that reads as arithmetic its meaning', async () => {
    const table = await rolling();
    await table.start();
    await table.panel.play({ do: 'check', by: 'Ana', roll: 'Force/Agilité', dice: [3] });
    expect(table.panel.shown.log.at(-1).lines.at(-1).breakdown).toBe('d4 [3]');
  });

  it('give a weapon its damage, and its forecast', async () => {
    const table = await rolling({ 'ana.character.yaml': ANA.replace('damage: 7', 'damage: (Force)d6r1kh1') });
    await table.start();
    const command = { do: 'attack', by: 'Ana', weapon: 'Arc', target: 'Garde' };
    // The higher of two dice that show 2 to 6 is k with a chance of (2k − 3) / 25.
    const mean = [2, 3, 4, 5, 6].reduce((sum, face) => sum + (face * (2 * face - 3)) / 25, 0);
    expect((await table.panel.ask('forecast', { command, detailed: false })).damage).toBeCloseTo(0.6 * mean, 9);
    await table.panel.play({ ...command, dice: [10, 1, 3, 5] }, { do: 'take' });
    expect(table.panel.lines()).toContain('Garde, Life: 20 → 15');
  });
});

describe('a random table', () => {
  const table = (heading, ...rows) =>
    [`| ${heading} |`, `|${heading.replace(/[^|]+/g, '---')}|`, ...rows.map((row) => `| ${row} |`), ''].join('\n');
  const ROAD = table(
    '2d6 | Rencontre',
    '2-4 | `roll: 1d4+1` loups',
    '5–8 | **Rien**',
    '9, 10 | 2d6 × 10 pièces',
    '11+ | `roll: Ana: Tir`',
  );

  async function noted(text) {
    const at = await rolling({ 'n.md': text });
    const { library } = at.session.host;
    const file = library.file('/campaign/n.md');
    const findings = library.findings(file.path).map(({ code, severity, range, message }) => {
      expect([code, severity]).toEqual(['random-table', 'warning']);
      return `${file.positionAt(range.start).line}: ${message}`;
    });
    const found = lenses({ campaign: at.session.campaign, file }, 'gathered').filter(({ roll }) => roll.table);
    const click = async (index, ...faces) => {
      at.settings.realDice = true;
      at.answers.push(...faces);
      at.time += 1000;
      await at.session.quickRolls.fromLens(file.path, found[index].roll);
      await at.panel.send('ready');
      return at.last().split(' | ')[0];
    };
    return { at, findings, titles: found.map(({ title }) => title), click };
  }

  it('has a lens, and goes to the log with its cell’s own rolls', async () => {
    const { at, findings, titles, click } = await noted(ROAD);
    expect([findings, titles]).toEqual([[], ['Roll Rencontre: 2d6']]);
    expect(await click(0, '1 2', '3')).toBe('Rencontre: 3 → 4 (1d4+1) loups');
    expect(await click(0, '4 4')).toBe('Rencontre: 8 → Rien');
    expect(await click(0, '6 6')).toBe('Rencontre: 12 → `roll: Ana: Tir`');
    expect(await click(0, '5 5', '1 6')).toBe('Rencontre: 10 → 70 (2d6 × 10) pièces');
    await at.reload();
    expect(at.last()).toBe('Rencontre: 10 → 70 (2d6 × 10) pièces | d6 [5, 5]');
  });

  it('takes its section’s title when it has several columns, and 00 for a hundred', async () => {
    const weather = table('d% | Ciel | Vent', '01-50 | Clair | Nul', '51–00 | Gris | Fort');
    const { findings, titles, click } = await noted(`## Météo\n\n${weather}\n${weather.replace('Gris', 'Noir')}`);
    expect([findings, titles]).toEqual([[], ['Roll Météo: d%', 'Roll Météo: d%']]);
    expect(await click(1, '00')).toBe('Météo: 100 → Noir · Fort');
  });

  it('reports a gap, an overlap and a row that cannot come up, each on its line', async () => {
    const { findings, click } = await noted(table('2d6 | X', '1 | a', '2-5 | b', '4-6 | c', 'sept | d', '10 | e'));
    expect(findings).toEqual([
      '1: 2d6 can give 7–9, 11–12, which no row takes.',
      '3: 2d6 never gives “1”, so this row cannot come up.',
      '5: An earlier row already takes 4–5.',
      '6: “sept” is neither a number nor a range such as 1-3 or 6+.',
    ]);
    expect(await click(0, '3 4')).toBe('X: 7 → no row takes this total');
  });

  it('reads signed totals, and lists as people write them', async () => {
    const { findings, click } = await noted(table('4dF | X', '≤ -2 | a', '-1 ou 0 | b', '+1 | c', '+2 à +4 | d'));
    expect(findings).toEqual([]);
    expect(await click(0, '+ + - 0')).toBe('X: 1 → c');
  });

  it('knows the totals that its dice skip, or never stop at', async () => {
    const { findings } = await noted(table('1d4! | X', '1-3 | a', '4 | b', '5-7 | c'));
    expect(findings).toEqual([
      '1: 1d4! can give 9+, which no row takes.',
      '4: 1d4! never gives “4”, so this row cannot come up.',
    ]);
  });

  it.each([
    ['a code block', `\`\`\`\n${ROAD}\`\`\`\n`],
    ['a table of something else', table('Arme | d6', '1 | a')],
    ['a table about dice', table('d6 | d8', 'Dague | Épée')],
  ])('is not %s', async (_what, text) => {
    expect(await noted(text)).toMatchObject({ findings: [], titles: [] });
  });
});
