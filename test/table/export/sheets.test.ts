import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { characterState } from '../../../src/engine/sheet/meters';
import { FORMATS, render } from '../../../src/table/export/formats';
import { sheetPage } from '../../../src/table/export/sheet-page';
import { drawSheet } from '../../../src/table/view/sheet';
import { campaignOf } from '../../support/campaign';
import { RANGE, tableWith } from '../../support/session';

const wanted = (file) => readFileSync(`test/fixtures/wanted/scion/${file}`, 'utf8');
const MORE = `
counters: { Faveurs: { current: 7 } }
items: [{ name: Hydromel, description: Une gorgée de la cuve., count: 2 }]
notes: Cherche son frère.
`;

function open(system, sheet) {
  const { campaign } = campaignOf({
    'paravent.yaml': `system: ${system}`,
    'a.character.yaml': sheet,
    ...(system === 'scion' && { 'a.technique.yaml': wanted('pouvoirs.technique.yaml') }),
  });
  const [rules, character] = [campaign.rules(system), campaign.character(campaign.sheets('character')[0])];
  return { drawn: drawSheet(rules, characterState(rules, character)), page: sheetPage(rules, character) };
}

describe('a Scion hero', () => {
  const solveig = () => open('scion', wanted('solveig.character.yaml') + MORE);

  it('has dots, with Epic dots beside their attribute and nowhere else', () => {
    const { traits, derived, rated, techniques } = solveig().drawn;
    const trait = (name) => traits.find((each) => each.name === name);
    expect(trait('Force')).toMatchObject({
      dots: { filled: 4, length: 5 },
      extra: { dots: 3, label: 'Epic Strength (successes +4)' },
    });
    expect([trait('Charisme').extra, trait('Willpower').dots]).toEqual([undefined, { filled: 6, length: 6 }]);
    expect(traits.filter(({ headline }) => headline)).toMatchObject([{ name: 'Legend', value: 4 }]);
    expect(derived.filter(({ label }) => label.includes('Epic'))).toEqual([]);
    expect(rated.lines[1]).toMatchObject({ name: 'Endurance', dots: { filled: 2, length: 5 } });
    expect(techniques[1]).toMatchObject({ name: 'Pas du vent', kind: 'Boon', level: 1, text: 'Passive' });
  });

  it('has a number alone where dots could not be counted', () => {
    const { traits } = open('scion', 'name: Titan\nattributes: { Force: 11, Vigueur: 10 }').drawn;
    expect(traits.slice(0, 2).map(({ dots }) => dots)).toEqual([undefined, { filled: 10, length: 10 }]);
  });

  it.each(FORMATS)('is whole in %s', (format) => {
    const text = render(solveig().page, format).replace(/<style>[^]*<\/style>|<[^>]*>|\[\/?\w+\]|\*/g, '');
    for (const expected of [
      /Player\W*Place 1/,
      /Experience\W*8/,
      /Legend\W*4/,
      /Faveurs\W*7/,
      /Virtues\W*Courage\W*3 \/ 3/,
      /Epic Strength \(successes \+4\)/,
      /Hydromel\W*2\W*Une gorgée de la cuve/,
      /Pas du vent\W*Boon\W*Passive\W*Aucune chute/,
      /Liens du destin\W*Sa voisine de palier/,
      /Notes\W*Cherche son frère/,
    ])
      expect(text).toMatch(expected);
  });
});

it('a game that does not rate in dots has none', () => {
  const { page } = open('forum-d100', 'name: Ana\nlife: 9\nskills: { Tir: 4 }');
  expect(render(page, 'markdown')).toContain('- **Tir**: 4%\n');
});

describe('exporting every character from the editor', () => {
  async function exported(cast, ...answers) {
    const table = await tableWith({ ...RANGE, 'cast.character.yaml': cast });
    table.answers.push('Every character', ...answers);
    await table.session.exports.sheetAmong(table.session.host.library.file('/campaign/cast.character.yaml').sheets);
    return table;
  }
  const CAST = 'name: Un\nlife: 5\n---\nname: Deux\nlife: 5\nsecrets: Espion';

  it('asks who will read it when any of them has a secret', async () => {
    const { clipboard } = await exported(CAST, 'The players');
    expect(clipboard).toMatch(/^# Un\n[^]*# Deux\n/);
    expect(clipboard).not.toContain('Espion');
    expect((await exported(CAST, 'The game master')).clipboard).toContain('Espion');
  });

  it('says which are left out', async () => {
    const { clipboard, notified } = await exported(CAST.replace('life: 5', 'life: beaucoup'));
    expect([clipboard, notified[0]]).toEqual([
      expect.stringMatching(/^# Deux\n/),
      expect.stringMatching(/left out. Un cannot be used/),
    ]);
  });
});
