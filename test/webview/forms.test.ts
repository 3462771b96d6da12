import { describe, expect, it } from 'vitest';
import { readFaces } from '../../src/text/faces';
import { arrange, foldRows, keyOf } from '../../webview/fight/arrange';
import { commandOf, descriptionOf, editedFields } from '../../webview/fight/edits';
import { NO_CHOICE, rollerOf, withTrait } from '../../webview/sheets/choice';
import { table, turn } from '../engine/systems/saint-seiya/characters';
import { battle } from '../engine/systems/scion/characters';

const main = (played) => played.offers({ tiers: ['main'] });

describe('the layout of the commands', () => {
  it("puts a turn's raises on one screen, from the lowest rank up, and leads with No raises", () => {
    const { rows, lead, actors } = arrange(main(table().play({ do: 'initiative', dice: [7, 4, 6, 5] })), undefined);
    const ranks = ({ fields: [rank] }) => rank?.options.map(({ value }) => Number(value));
    expect(rows.map((row) => [row.command.by, ranks(row)])).toEqual([
      ['Aethys', [4, 7]],
      ['Morvax', [5, 6]],
      [undefined, undefined],
    ]);
    expect([lead.label, actors]).toEqual(['No raises', []]);
  });

  it('leads with the attack of the fighter who acts', () => {
    expect(arrange(main(turn()), 0).lead.command).toMatchObject({ do: 'attack', by: 'Aethys' });
  });

  it('shows one fighter at a time when several can act', () => {
    const offers = main(battle({ places: [0, 0] }));
    const fighters = (...wanted) => [...new Set(arrange(offers, ...wanted).rows.map(({ fighter }) => fighter))];
    expect(arrange(offers, undefined, 0).actors).toEqual([0, 1]);
    expect([fighters(undefined, 0), fighters(1, 0)]).toEqual([[0], [1]]);
  });
});

describe("a fighter's techniques", () => {
  const offer = (technique, refusal) => ({ command: { do: 'technique', technique }, fighter: 0, refusal });
  const [costly, wave, mist] = [offer('Fin', 'Too dear.'), offer('Vague'), offer('Brume')];

  it('each have a row when they are two', () => {
    expect(foldRows([wave, mist], [])).toEqual([{ offer: wave }, { offer: mist }]);
  });

  it('share one from three on, which shows the last one chosen that can be played', () => {
    const siblings = [costly, wave, mist];
    expect(foldRows(siblings, [])).toEqual([{ offer: wave, siblings }]);
    expect(foldRows(siblings, [costly, mist, wave].map(keyOf))).toEqual([{ offer: mist, siblings }]);
  });
});

it('seven rows would have to scroll, so they share one', () => {
  const rows = [...'abcdefg'].map((name) => ({ command: { do: name }, fighter: 0, tier: 'more' }));
  expect(foldRows(rows.slice(1), [])).toHaveLength(6);
  expect(foldRows(rows, [keyOf(rows[2])])).toEqual([{ offer: rows[2], siblings: rows }]);
});

it('in a small panel, rows that take several lines share one', () => {
  const row = (name, ...fields) => ({ command: { do: name }, fighter: 0, tier: 'main', fields });
  const [attack, spell, parry, dodge] = [row('attack', {}, {}), row('spell', {}, {}), row('parry', {}), row('dodge')];
  expect(foldRows([attack, spell], [], true)).toEqual([{ offer: attack, siblings: [attack, spell] }]);
  expect([foldRows([attack, spell], []).length, foldRows([attack, parry, dodge], [], true).length]).toEqual([2, 3]);
});

describe("a command's form", () => {
  it('is described by its offer and by the option that is chosen', () => {
    const options = ['Eau', 'Sel'].map((value) => ({ value, description: `${value} de mer.` }));
    expect(descriptionOf({ description: 'Un objet.' }, [{ value: 'Sel', options }])).toBe('Un objet.\nSel de mer.');
  });

  const attack = main(turn()).find(({ command }) => command.do === 'attack');
  const sent = (edits) => commandOf(attack, editedFields(attack, edits));

  it('sends what was typed', () => {
    expect(sent({ cosmos: 31 })).toMatchObject({ do: 'attack', by: 'Aethys', target: 'Morvax', cosmos: 31 });
  });

  it('sends nothing for an emptied box', () => {
    expect(sent({ cosmos: null })).not.toHaveProperty('cosmos');
  });

  it('drops a target who has left since it was chosen', () => {
    expect(sent({ target: 'Garde 2' }).target).toBe('Morvax');
  });
});

describe('picking traits on a sheet', () => {
  const trait = (name, kind) => ({ name, kind, value: 3 });
  const [vigor, wits, myth] = [
    trait('Vigueur', 'attribute'),
    trait('Intelligence', 'attribute'),
    trait('Mythologie', 'skill'),
  ];
  const roll = (skillTakesAttribute, ...clicks) => {
    const drawn = { traits: [vigor, wits, myth], rolls: [], rolling: { skillTakesAttribute, usualDifficulty: 15 } };
    return rollerOf(
      'key',
      drawn,
      clicks.reduce((choice, clicked) => withTrait(drawn, choice, clicked), NO_CHOICE),
    )?.roll;
  };

  it('pairs the last attribute with the skill, at the usual difficulty', () => {
    expect(roll(true, vigor, myth, wits)).toMatchObject({ expression: 'Intelligence + Mythologie', difficulty: 15 });
  });

  it('rolls one trait alone in a game that pairs none', () => {
    expect(roll(false, vigor, myth).expression).toBe('Mythologie');
  });

  it('takes a trait back on a second click', () => {
    expect([roll(true, vigor, myth, myth).expression, roll(true, vigor, vigor)]).toEqual(['Vigueur', undefined]);
  });
});

describe('the faces of real dice', () => {
  it.each([
    ['10 7', 10, [10, 7]],
    [' 3,4; 5+6 ', 6, [3, 4, 5, 6]],
    ['0', 10, [10]],
    ['00', 100, [100]],
    ['0', 6, [0]],
    ['7 x', 10, undefined],
    ['2.5', 10, undefined],
  ])('reads “%s” for a d%i as %j', (typed, sides, faces) => {
    expect(readFaces(typed, sides)).toEqual(faces);
  });
});
