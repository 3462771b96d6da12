import { describe, expect, it } from 'vitest';
import { lineUpOfEncounter, lineUpOfFighters } from '../../../src/table/view/line-up';
import { lobbyView } from '../../../src/table/view/lobby';
import { sheetAt } from '../../../src/table/view/lookup';
import { sheetsView } from '../../../src/table/view/sheets';
import { campaignOf, sampleFiles } from '../../support/campaign';

const samples = sampleFiles('saint-seiya');
const AETHYS = 'aethys.character.yaml';

function opened(files, open, tasks = []) {
  const { library, file } = campaignOf(files);
  return sheetsView(library, open.map(file), () => ({ list: tasks, save: { state: 'saved' } }));
}

describe('the open sheets', () => {
  it('are drawn with their gauges, traits, derived values, armor and techniques', () => {
    const [{ drawn }] = opened(samples, [AETHYS]);
    expect(drawn.gauges.map(({ label, value, max }) => [label, value, max])).toEqual([
      ['Life', 400, 400],
      ['Cosmos', 228, 228],
    ]);
    expect(drawn.traits).toContainEqual({ name: 'Agilité', kind: 'attribute', value: 6 });
    expect(drawn.derived.map(({ value }) => value)).toContain('50');
    expect(drawn.sections[0]).toMatchObject({ title: 'Armor', lines: [{ name: 'Armure de la Colombe' }] });
    expect(drawn.techniques).toMatchObject([{ name: 'Pluie de Plumes', rollable: true }]);
    expect(drawn.rolling.boosts).toEqual([{ gauge: 'cosmos', label: 'Cosmos', max: 50 }]);
  });

  it('offer no more Cosmos than is left', () => {
    const tired = samples[AETHYS].replace('cosmos: 228', 'cosmos: { max: 228, current: 12 }');
    expect(opened({ ...samples, [AETHYS]: tired }, [AETHYS])[0].drawn.rolling.boosts[0].max).toBe(12);
  });

  it('give the line of a mistake, and the others are still drawn', () => {
    const files = { ...samples, [AETHYS]: samples[AETHYS].replace('rank: 3', 'rank: many') };
    const [broken, sound] = opened(files, [AETHYS, 'morvax.character.yaml']);
    expect(broken).toMatchObject({ name: 'Aethys', problems: [{ fileName: AETHYS, line: 4 }] });
    expect([broken.drawn, sound.drawn.name]).toEqual([undefined, 'Morvax']);
  });

  it("point to the armor's file when the mistake is there", () => {
    const armor = 'colombe.armor.yaml';
    const files = { ...samples, [armor]: samples[armor].replace('protection: 20', 'protection: thick') };
    expect(opened(files, [AETHYS])[0].problems).toMatchObject([{ fileName: armor, line: 3 }]);
  });

  it.each(['', 'name: [', '- a list'])('name a file that holds only “%s”', (text) => {
    const [view] = opened({ 'a.character.yaml': text }, ['a.character.yaml']);
    expect(view.problems[0]).toMatchObject({ fileName: 'a.character.yaml', line: 1 });
  });

  it('leave out a sound armor or encounter', () => {
    expect(opened(samples, ['colombe.armor.yaml', 'duel.encounter.yaml'])).toEqual([]);
  });

  it('have their own long tasks, in a game that has some', () => {
    const task = { goal: 'Forger', unit: 'days', boxes: 4, difficulty: 10, secret: false, ticked: 1, timeSpent: 2 };
    const tasks = [
      { ...task, id: 'a', character: 'ILAN' },
      { ...task, id: 'b', character: 'Bran' },
    ];
    expect(opened(sampleFiles('saga'), ['ilan.character.yaml'], tasks)[0].tasks).toMatchObject({
      maxBoxes: 10,
      list: [{ id: 'a', progress: { ticked: 1, boxes: 4, text: 'Difficulty 10 · time spent (days): 2' } }],
    });
    expect(opened(samples, [AETHYS], tasks)[0].tasks).toBeUndefined();
  });

  it('are found again by their key until they are gone', () => {
    const { library, file } = campaignOf({
      ...samples,
      'n#1.character.yaml': samples[AETHYS].replace('name: Aethys', 'name: Ikki'),
    });
    const [{ key }] = sheetsView(library, [file('n#1.character.yaml')], () => []);
    expect(sheetAt(library, key).name).toBe('Ikki');
    library.remove('/campaign/n#1.character.yaml');
    expect(() => sheetAt(library, key)).toThrow('no longer there');
  });
});

describe('the ways into a fight', () => {
  it('list each encounter with its sides, and each saved fight with its turn', () => {
    const { library, campaign } = campaignOf(samples);
    const game = { title: 'Saint Seiya Legend', turnHeading: { word: 'Turn {turn}' } };
    const saved = { uri: 'x', title: 'Duel', system: 'saint-seiya', game, started: '', turn: 3, over: false };
    expect(lobbyView(library, campaign, [saved])).toMatchObject({
      encounters: [{ name: 'Duel au cap Sounion', summary: 'Aethys vs Morvax', problems: [] }],
      saved: [{ title: 'Duel', summary: 'Turn 3 · Saint Seiya Legend' }],
    });
  });

  it('name a fight after its sides', () => {
    const { library, sheet } = campaignOf(samples);
    const seats = [
      { sheet: sheet('Aethys'), side: 'A', count: 1 },
      { sheet: sheet('Morvax'), side: 'B', count: 3 },
    ];
    expect(lineUpOfFighters(library, seats).title).toBe('Aethys vs Morvax ×3');
  });

  it.each([
    [{ side: ' ' }, 'Name the side of Aethys.'],
    [{ count: 0 }, 'Aethys can come in 1 to 200 copies.'],
  ])('refuse a seat with %o', (change, message) => {
    const { library, sheet } = campaignOf(samples);
    expect(() => lineUpOfFighters(library, [{ sheet: sheet('Aethys'), side: 'A', count: 1, ...change }])).toThrow(
      message,
    );
  });

  it('refuse an encounter with a broken fighter, naming the file and the line', () => {
    const { library, sheet } = campaignOf({ ...samples, [AETHYS]: samples[AETHYS].replace('rank: 3', 'rank: many') });
    expect(() => lineUpOfEncounter(library, sheet('Duel au cap Sounion'))).toThrow(`${AETHYS}, line 4`);
  });
});
