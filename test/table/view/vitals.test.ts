import { describe, expect, it } from 'vitest';
import { characterState } from '../../../src/engine/sheet/meters';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { boardView } from '../../../src/table/view/board';
import { drawSheet } from '../../../src/table/view/sheet';
import { project } from '../../../src/table/viewer/projection';
import { GAME_MASTER } from '../../../src/table/viewer/viewer';
import { folderWith, paravent } from '../../support/cli';
import { started } from '../../support/journal';
import { bytesOf, textOf } from '../../support/memory-files';
import { fightIn, SAINT, setGauge, shrine, shrineFiles } from '../../support/shrine';

const ANA = `name: Ana
${SAINT}armor: { name: Tortue, life: 90 }
counters: { Sens: 5, Éveils: { current: 1 } }
items: [{ name: Eau, description: Puisée à l'aube., count: 2, heals: 100 }, Lettre]
modifiers:
  - { name: Dernier souffle, value: 3, when: life < 100 }
  - { name: Équilibre, value: 1, when: 10 / Sens > 5 }
`;
const cardOf = (journal) => boardView(project(journal, GAME_MASTER)).fighters[0].details;
const card = (...commands) => cardOf(fightIn(shrine(ANA), ...commands));
const effect = (keys) => ({ do: 'effect', target: 'Ana', ...keys });

function drawn(text) {
  const campaign = shrine(text);
  const rules = campaign.rules('saint-seiya');
  return drawSheet(rules, characterState(rules, campaign.character(campaign.characterNamed('Ana'))));
}

describe('a card', () => {
  it('has the armor, the counters, the uses and the items that are more than a name', () => {
    const { gauges } = card();
    expect(gauges.slice(2).map(({ label, kind, value, max }) => [label, kind, value, max])).toEqual([
      ['Armor', 'armor', 90, 300],
      ['Sens', 'counter', 5, 5],
      ['Éveils', 'counter', 1, null],
      ['Cendres', 'uses', 1, 1],
      ['Eau', 'item', 2, 2],
    ]);
    expect(gauges.at(-1).description).toBe("Puisée à l'aube.\nheals 100");
  });

  it('says what an effect does, for how long, and what was written of it', () => {
    expect(card(effect({ name: 'Gelé' })).effects).toEqual([
      {
        name: 'Gelé',
        terms: 'Life −30 each turn, actions −1 · Turns left: 3',
        description: 'Le givre brûle.',
        harmful: true,
      },
    ]);
  });

  it('has a standing effect only while its test holds or fails, and a passing one all along', () => {
    expect(card().effects).toEqual([]);
    expect(card(setGauge('life', 99)).effects).toMatchObject([{ name: 'Dernier souffle', harmful: false }]);
    expect(card(setGauge('Sens', 0)).effects).toMatchObject([
      { name: 'Équilibre', fault: expect.stringMatching(/zero/) },
    ]);
    expect(card(effect({ name: 'Rage', value: 2, when: 'life < 50' })).effects).toMatchObject([{ idle: true }]);
  });

  it('marks changed traits, and loses those of an armor that breaks', () => {
    const prayer = effect({ name: 'Ferveur', traits: { Psychisme: 2 } });
    const changed = (...commands) =>
      card(...commands).changedTraits.map(({ name, written, value }) => [name, written, value]);
    expect(changed(prayer)).toEqual([
      ['Vigueur', 6, 7],
      ['Psychisme', 7, 9],
    ]);
    expect(changed(prayer, setGauge('armor', 0))).toEqual([['Psychisme', 7, 9]]);
  });
});

describe('a drawn sheet', () => {
  const names = (sheet, title) =>
    sheet.sections.find((section) => section.title === title)?.lines.map(({ name }) => name);

  it('has what its armor gives, until that is broken', () => {
    const [whole, broken] = [drawn(ANA), drawn(ANA.replace('life: 90', 'life: 0'))];
    expect(whole.techniques).toMatchObject([{ name: 'Cendres', description: 'Il se relève.' }]);
    expect(names(whole, 'Attacks')).toContain('Chaîne');
    expect(whole.traits).toContainEqual({ name: 'Vigueur', kind: 'attribute', value: 7, written: 6 });
    expect([broken.techniques, names(broken, 'Attacks')]).toEqual([[], ['Unarmed']]);
    expect(broken.sections[0].lines[0].text).toMatch(/^broken/);
  });

  it('lists items and every modifier', () => {
    expect(drawn(ANA).sections.slice(-2)).toMatchObject([
      { title: 'Items', lines: [{ name: 'Eau', text: '× 2, heals 100' }, { name: 'Lettre' }] },
      { title: 'Modifiers', lines: [{ text: '+3 to rolls, while life < 100' }, { name: 'Équilibre' }] },
    ]);
  });
});

describe('a saved fight', () => {
  const WHOLE = { name: 'Tout', description: 'Un peu.', traits: { Agilité: -1 }, prevents: ['move'], held: true };
  const played = () =>
    fightIn(shrine(ANA), setGauge('armor', 0), setGauge('Éveils', 7), effect({ name: 'Gelé' }), effect(WHOLE));

  it('opens with the same card, and is undone to the first one', () => {
    const { journal } = readFight(writeFight({ journal: played(), started }));
    expect(cardOf(journal)).toEqual(cardOf(played()));
    journal.goTo(0);
    expect(cardOf(journal)).toEqual(card());
  });

  it.each([
    ['"traits":{"Agilité":-1}', '"traits":{"Agilité":"x"}'],
    ['"each-turn":{"life":-30}', '"each-turn":[]'],
    ['"actions":-1', '"actions":1000000'],
    ['"prevents":["move"]', '"prevents":"move"'],
    ['"description":"Un peu."', '"description":1'],
    ['"held":true', '"when":{}'],
    ['"heals":200', '"heals":[]'],
  ])('is refused when %s has become %s', (sound, unsound) => {
    const text = textOf(writeFight({ journal: played(), started }));
    expect(() => readFight(bytesOf(text.replaceAll(sound, unsound)))).toThrow(/is damaged/);
  });
});

describe('the command line', () => {
  const run = async (cast, ...args) => (await paravent(args, { cwd: folderWith(shrineFiles(cast)) })).stdout;

  it('shows the armor, and no ceiling where there is none', async () => {
    expect(JSON.parse(await run(ANA, 'show', 'cast.character.yaml', '--json')).gauges).toMatchObject({
      armor: { max: 300, current: 90 },
      Éveils: { max: null, current: 1 },
    });
    expect(await run(ANA.replace('life: 90', 'life: 0'), 'play', 'e.encounter.yaml')).toContain(
      'Ana (Heroes): Life 400 / 400, Cosmos 200 / 200, Armor 0 / 300 (broken), Sens 5 / 5, Éveils 1, Cendres 1 / 1, Eau 2 / 2',
    );
  });

  it('gives each gauge of a fighter as a number, and lets no counter take the place of its name', async () => {
    const { fighters } = JSON.parse(await run(ANA.replace('Éveils', 'name'), 'play', 'e.encounter.yaml', '--json'));
    expect(fighters[0]).toMatchObject({ name: 'Ana', armor: 90, Sens: 5, 'uses:Cendres': 1, 'item:Eau': 2 });
  });
});
