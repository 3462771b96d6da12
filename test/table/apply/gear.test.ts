import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/campaign/ranges';
import { ListedDice } from '../../../src/engine/dice/dice';
import { planAfterFight } from '../../../src/table/apply/after-fight';
import { editsOf } from '../../../src/table/apply/plan';
import { planRest } from '../../../src/table/apply/rest';
import { Journal } from '../../../src/table/journal/journal';
import { describeChanges } from '../../../src/table/view/changes';
import { campaignOf } from '../../support/campaign';
import { means } from '../../support/journal';
import { fightIn, SAINT, setGauge, shrine } from '../../support/shrine';
import { entrantsOf } from '../../support/table';

const ANA = `name: Ana\n${SAINT}`;
const textAfter = (changes) => [...editsOf(changes)].map(([file, edits]) => applyEdits(file.text, edits)).join('');
const effect = (keys) => ({ do: 'effect', target: 'Ana', lasting: true, ...keys });

/** The sheets once a fight is applied. They must hold no error, need no second writing, and be no news to the fight. */
function applied(before, ...commands) {
  const journal = fightIn(shrine(before), ...commands);
  const after = textAfter(planAfterFight(shrine(before), journal).changes);
  expect(planAfterFight(shrine(after), journal)).toEqual({ changes: [], omissions: [] });
  expect(describeChanges(journal.fight, shrine(after).characterSource('saint-seiya'))).toBeNull();
  return after;
}

describe('applying a fight', () => {
  it.each([
    ['wear', 'armor: Tortue # bronze', [setGauge('armor', 90)], 'armor: { name: Tortue, life: 90 } # bronze'],
    ['more wear', 'armor: {name: Tortue,  life: 90}', [setGauge('armor', 0)], 'armor: {name: Tortue,  life: 0}'],
    ['a whole armor', 'armor: { name: Tortue, life: 90 } # x', [setGauge('armor', 300)], 'armor: Tortue # x'],
    [
      'a whole armor in a block',
      'armor:\n  name: Tortue # bronze\n  life: 90',
      [setGauge('armor', 300)],
      'armor:\n  name: Tortue # bronze',
    ],
    [
      'the uses of its own and its armor’s techniques',
      'armor: Tortue\ntechniques: [Pluie]',
      [setGauge('uses:Pluie', 2), setGauge('uses:Cendres', 0)],
      'armor: Tortue\ntechniques: [Pluie]\nuses: { Pluie: 2, Cendres: 0 }',
    ],
    [
      'uses that came back',
      'armor: Tortue\ntechniques: [Pluie]\nuses:\n  pluie: 1\n  Cendres: 0 # hier',
      [setGauge('uses:Pluie', 3)],
      'armor: Tortue\ntechniques: [Pluie]\nuses:\n  Cendres: 0 # hier',
    ],
    [
      'counters',
      'counters:\n  Sens: 5 # sur sept\n  Éveils: { current: 1 }',
      [setGauge('Sens', 3), setGauge('Éveils', 12)],
      'counters:\n  Sens: { max: 5, current: 3 } # sur sept\n  Éveils: { current: 12 }',
    ],
    [
      'items',
      'items:\n  - { name: Eau, count: 2, heals: 9 }\n  - Lettre # scellée',
      [setGauge('item:Eau', 1), setGauge('item:Lettre', 0)],
      'items:\n  - { name: Eau, count: 1, heals: 9 }\n  - { name: Lettre, count: 0 } # scellée',
    ],
    [
      'a whole effect',
      'xp: 1',
      [effect({ name: 'Maudite', traits: { Psychisme: -2 }, prevents: ['technique'], when: 'life < 100', turns: 4 })],
      'xp: 1\nconditions: [{ name: Maudite, turns: 4, traits: { Psychisme: -2 }, prevents: [technique], when: life < 100 }]',
    ],
    ['a listed condition', 'xp: 1', [effect({ name: 'gelé' })], 'xp: 1\nconditions: [Gelé]'],
    [
      'what is left of a listed condition',
      'conditions:\n  - Gelé # par Néréis\n  - Rhume',
      [effect({ name: 'Gelé', turns: 1 })],
      'conditions:\n  - { name: Gelé, turns: 1 } # par Néréis\n  - Rhume',
    ],
    [
      'a change to a condition',
      'conditions:\n  - name: Fièvre\n    value: -1 # forte\n    turns: 5',
      [effect({ name: 'Fièvre', value: -1, turns: 2 })],
      'conditions:\n  - name: Fièvre\n    value: -1 # forte\n    turns: 2',
    ],
    [
      'a secret one as secret, and no more turns than a sheet takes',
      'xp: 1',
      [effect({ name: 'Gelé', secret: true }), effect({ name: 'Sceau', turns: 1000 })],
      'xp: 1\nconditions: [{ name: Gelé, secret: true }, { name: Sceau, turns: 1000 }]',
    ],
  ])('writes %s', (_what, before, commands, after) => {
    expect(applied(`${ANA}${before}\n`, ...commands)).toBe(`${ANA}${after}\n`);
  });

  const GEAR = 'armor: Tortue\ncounters: { Sens: 5 }\n';
  const worn = [setGauge('armor', 90), setGauge('Sens', 3), setGauge('uses:Cendres', 0)];

  it('gives a variant its own wear, counters and items, and leaves its base alone', () => {
    const base = `name: Base\n${SAINT}${GEAR}items: [Lettre, { name: Givre, effect: Gelé }]\n---\nname: Ana\nextends: Base\n`;
    expect(applied(base, ...worn, setGauge('item:Lettre', 0))).toBe(
      `${base}armor: { life: 90 }\ncounters: { Sens: { current: 3 } }\nuses: { Cendres: 0 }\n` +
        'items: [{ name: Lettre, count: 0 }, { name: Givre, effect: Gelé }]\n',
    );
    expect(applied(`${base}armor: { life: 90 }\n`, setGauge('armor', 300))).toBe(base);
  });

  it('passes no wear down to a variant', () => {
    const campaign = shrine(applied(`${ANA}${GEAR}---\nname: Bea\nextends: Ana\n`, ...worn));
    const { armor, counters, uses } = campaign.character(campaign.characterNamed('Bea')).sheet;
    expect({ armor, counters, uses }).toEqual({ armor: { name: 'Tortue' }, counters: { Sens: 5 } });
  });

  it('leaves whole an armor that the sheet has put on since, and so does the fight', () => {
    const journal = fightIn(shrine(`${ANA}armor: Tortue\n`), setGauge('armor', 90));
    const campaign = shrine(`${ANA}armor: Salamandre\n`);
    expect(planAfterFight(campaign, journal).changes).toEqual([]);
    journal.play(
      { do: 'take-changes', target: 'Ana' },
      { ...means(), source: campaign.characterSource('saint-seiya') },
    );
    expect(journal.fight.fighters[0].gauges.armor).toBe(150);
  });
});

describe('a full rest', () => {
  const tired = (life) =>
    `${ANA.replace('life: 400', `life: { max: 400, current: ${life} }`)}armor: { name: Tortue, life: 90 }\n` +
    'uses: { Cendres: 0 }\ncounters: { Sens: { max: 5, current: 2 }, Éveils: { current: 1 } }\nconditions: [Gelé]\n';
  const offered = (text) => {
    const campaign = shrine(text);
    return planRest(campaign, [campaign.characterNamed('Ana')]).changes;
  };
  const lines = (text) =>
    offered(text).map(({ writes, doubt }) => [writes.map(({ summary }) => summary).join(), doubt]);

  it('refills uses and counters that have a ceiling, and offers a repair apart', () => {
    expect(lines(tired(100))).toEqual([
      ['Life 100 → 400,Sens 2 → 5,Cendres 0 → 1,Gelé ends', undefined],
      ['Armor 90 → 300', 'Rest mends no armor. Tick this if it was repaired.'],
    ]);
  });

  it('offers apart the life of a body that does not heal by itself', () => {
    expect(lines(tired(99))).toContainEqual(['Life 99 → 400', expect.stringContaining('100 life')]);
    expect(textAfter(offered(tired(99)).slice(0, 1))).toContain('current: 99 }\ncosmos');
  });

  it('writes all its lines as one edit', () => {
    expect(textAfter(offered(tired(99)))).toBe(
      `${ANA.replace('life: 400', 'life: { max: 400, current: 400 }')}armor: Tortue\n` +
        'counters: { Sens: { max: 5, current: 5 }, Éveils: { current: 1 } }\n',
    );
  });
});

it('does not write as spent the points that a passing effect withholds', () => {
  const { campaign } = campaignOf({
    'paravent.yaml': 'system: scion',
    'a.character.yaml': 'name: Ana\nlegend: 4\nattributes: { Force: 2 }\n---\nname: Bo\nextends: Ana\n',
  });
  const source = campaign.characterSource('scion');
  const journal = Journal.start(
    'Duel',
    campaign.rules('scion'),
    entrantsOf({ A: [source.named('Ana')], B: [source.named('Bo')] }),
  );
  const weak = { do: 'effect', target: 'Ana', name: 'Faible', traits: { Légende: -2 } };
  for (const command of [weak, setGauge('legend-points', 3)])
    journal.play(command, { dice: new ListedDice([]), source });
  // Her 16 points fell to 4, and she spent one.
  expect(textAfter(planAfterFight(campaign, journal).changes)).toContain('legend-points: { current: 15 }');
});

it('mends an armor that regenerates with the rest of a full rest', () => {
  const { campaign } = campaignOf({
    'paravent.yaml': 'system: saint-seiya',
    'a.character.yaml': `${ANA}armor: { name: Phénix, life: 0 }\n`,
    'b.armor.yaml': 'name: Phénix\nlife: 150\nregenerates: 20',
  });
  const [{ writes, doubt }] = planRest(campaign, [campaign.characterNamed('Ana')]).changes;
  expect([writes[0].summary, doubt]).toEqual(['Armor 0 → 150', undefined]);
});
