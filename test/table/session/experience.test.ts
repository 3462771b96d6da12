import { describe, expect, it } from 'vitest';
import { tableWith } from '../../support/session';

const BODY = {
  saga: 'life: 10\n',
  'saint-seiya': 'life: 100\ncosmos: 50\nactions: 1\ndamage: 10\n',
  scion: '',
  'forum-d100': 'life: 10\n',
};

/** Ana, alone in `a.character.yaml` unless `others` come before her. `own()` gives the lines of the test's own. */
async function ana(system, lines, { cost, others = '' } = {}) {
  const head = `${others}name: Ana\n${BODY[system]}${/^attributes/m.test(lines) ? '' : 'attributes: { Force: 1 }\n'}`;
  const rules = cost === undefined ? '' : `house-rules:\n  ${system}:\n    xp-cost: ${cost}\n`;
  const table = await tableWith({ 'paravent.yaml': `system: ${system}\n${rules}`, 'a.character.yaml': head + lines });
  const who = { sheet: table.key('a.character.yaml', others ? 1 : 0), name: 'Ana' };
  const request = (kind, name, { seen, ...more } = {}) => ({ who, raise: { kind, name, points: 1, ...more }, seen });
  return {
    table,
    who,
    own: () => table.text('a.character.yaml').replace(head, ''),
    quote: (kind, name, more) => table.panel.ask('quoteRaise', { who, raise: request(kind, name, more).raise }),
    raise: (...asked) => table.panel.ask('raise', request(...asked)),
    refusal: async (...asked) => (await table.panel.send('raise', request(...asked))).refusal,
  };
}

const SHEET = 'xp: 30 # gagnés au gué\nattributes: { Force: 3 }\nskills:\n  Lance: 2\n';
const COST = 'if(is-attribute, score * 4, max(3, new-score * 2))';

describe('Spending experience', () => {
  it('has no price of its own: the game master types one, and both numbers change as one', async () => {
    const { table, own, quote, raise, refusal } = await ana('saga', SHEET);
    expect(await quote('attribute', 'Force')).toMatchObject({
      price: null,
      source: expect.stringMatching(/no prices/),
    });
    expect(await refusal('attribute', 'Force')).toMatch(/^Type the price\./);
    await raise('attribute', 'Force', { price: 7 });
    expect(own()).toBe('xp: 23 # gagnés au gué\nattributes: { Force: 4 }\nskills:\n  Lance: 2\n');
    const { id, summary } = table.panel.shown.lastEdit;
    expect(summary).toBe('Ana: Force 3 → 4, Experience 30 → 23');
    await table.panel.ask('undoSheetEdit', { id });
    expect(own()).toBe(SHEET);
  });

  it('prices each point by the house rule, which the game master may overrule', async () => {
    const { own, quote, raise } = await ana('saga', SHEET, { cost: COST });
    // 3 × 4, then 3 × 4 + 4 × 4. Lance to 3 is 3 × 2, and a first point is 3.
    const asked = [
      ['attribute', 'Force'],
      ['attribute', 'Force', { points: 2 }],
      ['skill', 'Lance'],
      ['skill', 'Nage'],
    ];
    const prices = [];
    for (const each of asked) prices.push((await quote(...each)).price);
    expect(prices).toEqual([12, 28, 6, 3]);
    expect(own()).toBe(SHEET);
    await raise('skill', 'Lance');
    await raise('attribute', 'Force', { price: 0 });
    expect(own()).toBe('xp: 24 # gagnés au gué\nattributes: { Force: 4 }\nskills:\n  Lance: 3\n');
  });

  it.each([
    ['a new skill', 'Nage', 'attributes: { Force: 3 }\nskills:\n  Lance: 2\n  Nage: 1\n'],
    ['a skill that the sheet has, in another spelling', ' lance ', 'attributes: { Force: 3 }\nskills:\n  Lance: 3\n'],
    ['an attribute under its English name', 'Strength', 'attributes: { Force: 4 }\nskills:\n  Lance: 2\n'],
    ['an attribute of the game that it lacks', 'Stress', 'attributes: { Force: 3, Stress: 1 }\nskills:\n  Lance: 2\n'],
  ])('takes a typed name for %s', async (_, name, traits) => {
    const { own, raise } = await ana('saga', SHEET);
    await raise('skill', name, { price: 5 });
    expect(own()).toBe(`xp: 25 # gagnés au gué\n${traits}`);
  });

  it('gives a character its own score for a trait that it inherits, and leaves its model alone', async () => {
    const others = 'name: Soldat\nlife: 9\nattributes: { Force: 1 }\nxp: 99\nskills: { Lance: 2 }\n---\n';
    const { own, raise } = await ana('saga', 'extends: Soldat\nxp: 10\n', { cost: COST, others });
    await raise('skill', 'Lance');
    expect(own()).toMatch(/^extends: Soldat\nxp: 4\nskills:\s+(\{ )?Lance: 3( \})?\n$/);
  });

  it('counts from the written score, whatever a condition does to it', async () => {
    const lines = 'xp: 30\nattributes: { Force: 3 }\nconditions: [{ name: Fièvre, traits: { Force: -2 } }]\n';
    const { quote } = await ana('saga', lines, { cost: COST });
    expect((await quote('attribute', 'Force')).summary).toBe('Ana: Force 3 → 4, Experience 30 → 18');
  });

  it.each([
    ['forum-d100', 'skills: { Tir: 45% }', 'skill', 'Tir', 5, 'skills: { Tir: 50% }'],
    ['forum-d100', 'skills: { Tir: "45,5 %" }', 'skill', 'Tir', 5, 'skills: { Tir: "50.5 %" }'],
    ['forum-d100', 'skills: { Tir: 45 }', 'skill', 'Tir', 5, 'skills: { Tir: 50 }'],
    ['forum-d100', 'skills: { Tir: 45% }', 'skill', 'Nage', 20, 'skills: { Tir: 45%, Nage: 20% }'],
    ['forum-d100', 'dodge: 30 %', 'dodge', 'Dodge', 5, 'dodge: 35 %'],
    ['saint-seiya', 'rank: 2', 'rank', 'Rank', 1, 'rank: 3'],
    ['scion', 'attributes: { Force: ●●●○○ }', 'attribute', 'Force', 1, 'attributes: { Force: ●●●●○ }'],
    ['scion', 'attributes: { Force: "• •" }', 'attribute', 'Force', 2, 'attributes: { Force: "• • • •" }'],
    ['scion', 'skills: { Tir: ○○○○○ }', 'skill', 'Tir', 1, 'skills: { Tir: ●○○○○ }'],
    ['scion', 'skills: { Mêlée (Haches): 2 }', 'skill', 'Mêlée', 1, 'skills: { Mêlée (Haches): 3 }'],
    ['scion', 'skills: { Art (Chant): 2 }', 'skill', 'Art (Danse)', 1, 'skills: { Art (Chant): 2, Art (Danse): 1 }'],
    ['scion', 'willpower: { max: 5, current: 2 }', 'willpower', 'Willpower', 1, 'willpower: { max: 6, current: 2 }'],
    ['scion', 'willpower: 2/5', 'willpower', 'Willpower', 1, 'willpower: 2/6'],
    ['scion', 'willpower: ●●●○○', 'willpower', 'Willpower', 1, 'willpower: ●●●●○'],
    ['scion', 'virtues: { Courage: ●● }', 'virtue', 'Courage', 1, 'virtues: { Courage: ●●● }'],
    ['scion', 'virtues: { Courage: 2 }', 'virtue', 'Courage', 1, 'virtues: { Courage: 3 }'],
  ])('keeps the notation of %s’s “%s”', async (system, before, kind, name, points, after) => {
    const { own, raise } = await ana(system, `xp: 9\n${before}\n`);
    await raise(kind, name, { points, price: 4 });
    expect(own()).toBe(`xp: 5\n${after}\n`);
  });

  it('tells Scion’s kinds apart, and lets the price read the sheet', async () => {
    const lines =
      'xp: 50\nlegend: 3\nwillpower: 5\nvirtues: { Courage: 2 }\nattributes: { Force: 3 }\nepic: { Strength: 1 }\n';
    const cost = 'is-epic * 10 * new-score + is-virtue * 3 + is-legend * 8 * Légende + is-willpower * 2';
    const { table, who, own, quote, raise } = await ana('scion', lines, { cost });
    const { groups } = await table.panel.ask('ratings', { who });
    const own3 = groups.slice(2).flatMap(({ ratings }) => ratings);
    const prices = [];
    for (const { kind, name } of own3) prices.push([name, (await quote(kind, name)).price]);
    expect(prices).toEqual([
      ['Epic Force', 20],
      ['Courage', 3],
      ['Legend', 24],
      ['Willpower', 2],
    ]);
    await raise('epic', 'Epic Force');
    expect(own()).toBe(lines.replace('50', '30').replace('Strength: 1', 'Strength: 2'));
  });

  it.each([
    [
      'too little experience',
      'saga',
      SHEET,
      ['skill', 'Lance', { price: 31 }],
      /Ana has 30 experience, and this takes 31/,
    ],
    ['a price under 0', 'saga', SHEET, ['skill', 'Lance', { price: -1 }], /cannot be under 0/],
    ['no point', 'saga', SHEET, ['skill', 'Lance', { price: 1, points: 0 }], /1 to 100 points/],
    ['no name', 'saga', SHEET, ['skill', ' ', { price: 1 }], /Type the name/],
    ['a name that no rule reads', 'saga', SHEET, ['skill', 'x-nage', { price: 1 }], /cannot be the name of a skill/],
    ['a trait that has gone', 'saga', SHEET, ['attribute', 'Charme', { price: 1 }], /no “Charme” to raise/],
    ['a score that has changed', 'saga', SHEET, ['skill', 'Lance', { price: 1, seen: 1 }], /Lance is now 2, not 1/],
    ['rank 9', 'saint-seiya', 'rank: 8\nseventh-sense: true\n', ['rank', 'Rank', { price: 0 }], /cannot go above 8/],
    ['rank 7 without the Seventh Sense', 'saint-seiya', 'rank: 6\n', ['rank', 'Rank', { price: 0 }], /Seventh Sense/],
    ['a Virtue at 6', 'scion', 'virtues: { Courage: 5 }\n', ['virtue', 'Courage', { price: 0 }], /from 1 to 5/],
    [
      'Epic dots at Legend',
      'scion',
      'legend: 1\nattributes: { Force: 3 }\n',
      ['epic', 'Epic Force', { price: 0 }],
      /Legend − 1/,
    ],
    [
      'a score that an anchor shares',
      'saga',
      'skills: { Lance: &n 2, Filet: *n }\n',
      ['skill', 'Lance', { price: 0 }],
      /anchor/,
    ],
    [
      'what would break a character that extends it',
      'scion',
      'legend: 2\n---\nname: Bo\nextends: Ana\ndeeds: { max: 2, current: 1 }\n',
      ['legend', 'Legend', { price: 0 }],
      /the sheet of Bo would have this mistake/,
    ],
  ])('refuses %s, and writes nothing', async (_, system, lines, asked, reason) => {
    const { own, refusal } = await ana(system, lines);
    expect(await refusal(...asked)).toMatch(reason);
    expect(own()).toBe(lines);
  });

  it('tells of an obstacle, and of a warning that the sheet would gain, before the click', async () => {
    const { quote } = await ana('scion', 'xp: 2\nskills: { Mêlée (Haches): 2 }\n', { cost: 'new-score' });
    expect(await quote('skill', 'Mêlée (Haches)')).toMatchObject({
      price: 3,
      obstacle: expect.stringMatching(/takes 3/),
    });
    expect((await quote('skill', 'Mêlée (Épées)')).warnings).toContainEqual(expect.stringContaining('Mêlée'));
  });

  it.each([
    ['10 / score', /“xp-cost” fails for Ana.*divides by zero/],
    ['score - 5', /“xp-cost” fails for Ana.*gives -5/],
    ['score *', /“xp-cost” cannot be read/],
  ])('says why “%s” gives no price, and takes a typed one', async (cost, reason) => {
    const { own, quote, raise, refusal } = await ana('saga', SHEET, { cost });
    expect(await quote('skill', 'Nage')).toMatchObject({ price: null, source: expect.stringMatching(reason) });
    expect(await refusal('skill', 'Nage')).toMatch(reason);
    await raise('skill', 'Nage', { price: 2 });
    expect(own()).toMatch(/^xp: 28 [^]*Nage: 1\n$/);
  });

  it('has its formula checked like any house rule, and keeps it out of fights', async () => {
    const { table } = await ana('saga', SHEET, { cost: 'if(is-skill, 2, 4) * is-epic' });
    const { library } = table.session.host;
    expect(library.findings('/campaign/paravent.yaml')).toMatchObject([
      { message: expect.stringContaining('is-epic') },
    ]);
    expect(library.campaigns()[0].rules('saga').ownExpressions).toEqual([]);
  });

  it('spends once on a double click', async () => {
    const { table, who, own } = await ana('saga', SHEET, { cost: 5 });
    const click = () => table.panel.send('raise', { who, raise: { kind: 'skill', name: 'Nage', points: 1 } });
    const replies = await Promise.all([click(), click()]);
    expect(replies.map(({ refusal }) => refusal)).toEqual([undefined, 'This was sent twice, and was done once.']);
    expect(own()).toMatch(/^xp: 25 [^]*Nage: 1\n$/);
  });

  it('follows a sheet that another has pushed down its file', async () => {
    const { table, raise } = await ana('saga', SHEET, { cost: 5 });
    const newcomer = 'name: Bo\nlife: 5\nxp: 30\nskills: { Lance: 2 }\n---\n';
    await table.edit('a.character.yaml', (text) => newcomer + text);
    await raise('skill', 'Lance');
    expect(table.text('a.character.yaml')).toBe(
      `${newcomer}name: Ana\nlife: 10\n${SHEET.replace('30', '25').replace('2\n', '3\n')}`,
    );
  });
});
