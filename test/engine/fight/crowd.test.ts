import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { decide, offers, startFight } from '../../../src/engine/fight/decide';
import { outcomeOf, present } from '../../../src/engine/fight/fight';
import { playScript } from '../../../src/engine/fight/script';
import { sampleOf } from '../../../src/engine/simulation/play';
import { scenarioOf } from '../../../src/engine/simulation/scenario';
import { campaignOf } from '../../support/campaign';
import { CASTS, crowdFiles, GAMES } from '../../support/crowds';
import { expectSoundFight } from '../../support/invariants';

function opened(game, keys = {}) {
  const files = campaignOf(crowdFiles(game, keys));
  expect(files.findings()).toEqual([]);
  const encounter = files.campaign.encounter(files.sheet('Foule'));
  const { fight, events } = startFight(encounter.rules, encounter.entrants);
  const { source } = encounter;
  return {
    encounter,
    fight,
    events,
    source,
    play: (script, seed = 1) => playScript(fight, script, source, seededDice(seed)),
  };
}

const eventsOf = ({ steps }) => steps.flatMap(({ events }) => events);
const factsOf = (played, code) => eventsOf(played).filter(({ fact }) => fact === code);

describe.each(GAMES)('In %s', (game) => {
  const { heroes, minion } = CASTS[game];
  const copies = [1, 2, 3].map((copy) => `${minion} ${copy}`);
  const touched = (...script) => {
    const { fight, play } = opened(game);
    const played = play(script);
    expect(played.refused).toBeUndefined();
    const [last] = played.steps.slice(-1);
    const ids = last.events.flatMap((event) =>
      event.type === 'roll' ? event.by : event.type === 'fact' ? (event.target ?? []) : [],
    );
    return [...new Set(ids)].map((id) => fight.fighters[id].name);
  };

  test.each([
    [{ do: 'damage', amount: 1 }, 'target'],
    [{ do: 'effect', name: 'Fumée' }, 'target'],
    [{ do: 'remove' }, 'target'],
    [{ do: 'check', roll: '1d6' }, 'by'],
  ])('%j takes a list, a group, a side or copies', (command, key) => {
    expect(touched({ ...command, [key]: [heroes[1], copies[1], heroes[1]] })).toEqual([heroes[1], copies[1]]);
    expect(touched({ ...command, [key]: 'equipe' })).toEqual(heroes);
    expect(touched({ ...command, [key]: 'Ennemis' })).toEqual(copies);
    expect(touched({ ...command, [key]: [minion, heroes[0]] })).toEqual([...copies, heroes[0]]);
  });

  test('healing and ending an effect reach several, and pass over those for whom there is nothing to do', () => {
    const healed = touched(
      { do: 'damage', target: 'Ennemis', amount: 1 },
      { do: 'heal', target: 'Ennemis', amount: 1 },
    );
    expect(healed).toEqual(copies);
    const smoke = { do: 'effect', name: 'Fumée', target: copies.slice(1) };
    expect(touched(smoke, { do: 'end-effect', name: 'fumee', target: 'Ennemis' })).toEqual(copies.slice(1));
    expect(opened(game).play([smoke, { do: 'end-effect', name: 'Gel', target: 'Ennemis' }]).refused.index).toBe(1);
  });

  test('a side stands for its standing members when it is hurt, and one unknown name refuses the whole command', () => {
    const felled = { do: 'damage', target: copies[0], amount: 1000 };
    expect(touched(felled, { do: 'damage', target: 'Ennemis', amount: 1 })).toEqual(copies.slice(1));
    const { steps, refused } = opened(game).play([{ do: 'damage', target: [heroes[0], 'Enemis'], amount: 1 }]);
    expect([steps, refused.refusal.message]).toEqual([[], expect.stringContaining('Did you mean “Ennemis”?')]);
  });

  test('with a seed, automatic sides play to the end, and the same way each time', () => {
    const { play } = opened(game, { auto: ['Héros', 'Ennemis'] });
    const played = play([]);
    expect([played.refused, played.halted]).toEqual([undefined, undefined]);
    expect(outcomeOf(played.fight)).toBeDefined();
    expect(play([]).steps).toEqual(played.steps);
    expect(play([], 2).steps).not.toEqual(played.steps);
  });

  test('a fighter joins at the start of its turn, even if its side has fallen by then', () => {
    const turn = game === 'scion' ? 40 : 9;
    const keys = { foes: [{}, { name: 'Renfort', arrives: turn }], auto: ['Héros', 'Ennemis'] };
    const { fight, play, encounter } = opened(game, keys);
    expect(present(fight).map(({ name }) => name)).toEqual([...heroes, minion]);
    const played = play([{ do: 'damage', target: minion, amount: 1000 }]);
    const events = eventsOf(played).filter(({ type, fact }) => type === 'turn' || fact === 'joins');
    expect(played.refused).toBeUndefined();
    expect(events[events.findIndex(({ fact }) => fact) - 1]).toEqual({ type: 'turn', turn });
    expect(factsOf(played, 'won')).toHaveLength(1);
    expect(factsOf(sampleOf('', scenarioOf(encounter), 1, 1), 'joins')).toHaveLength(1);
  });

  test('a fighter who is to come cannot be attacked, and can be brought in or called off', () => {
    const { fight, play } = opened(game, { foes: [{}, { name: 'Renfort', arrives: 5 }] });
    const options = offers(fight).flatMap(({ fields }) => fields.flatMap((field) => field.options ?? []));
    expect(options.map(({ value }) => value)).not.toContain('Renfort');
    expect(play([{ do: 'damage', target: 'Renfort', amount: 1 }]).refused.refusal.message).toBe(
      'Renfort has not arrived yet.',
    );
    expect(present(play([{ do: 'bring-in', target: 'Renfort' }]).fight).at(-1)).toMatchObject({
      name: 'Renfort',
      hidden: false,
    });
    const felled = { do: 'damage', target: minion, amount: 1000 };
    expect(outcomeOf(play([felled]).fight)).toBeUndefined();
    expect(outcomeOf(play([felled, { do: 'remove', target: 'Renfort' }]).fight)).toEqual({ winner: 'Héros' });
  });

  test('random fights with latecomers stay sound', () => {
    const table = opened(game, {
      foes: [{ with: game === 'scion' ? {} : { life: 1 } }, { name: 'Renfort', count: 2, arrives: 3 }],
    });
    for (const seed of [1, 2, 3]) expect(expectSoundFight(table, seededDice(seed), 80).length).toBeGreaterThan(80);
  });
});

test.each([
  ['saint-seiya', 'initiative', ({ actions }) => actions[0].rank, 3 + 3],
  ['scion', 'join-battle', ({ next }) => next, 2],
  ['saga', 'reaction', ({ reaction }) => reaction, 2],
])('in %s, copies share an initiative roll by house rule', (game, command, place, heroRolls) => {
  const rolled = (houseRules) => {
    const { fight } = opened(game, { foes: { count: 6 }, houseRules });
    const decision = decide(fight, { do: command }, seededDice(4));
    const places = new Set(decision.fight.fighters.slice(2).map(({ status }) => place(status)));
    return [decision.events.filter(({ type }) => type === 'roll').length - heroRolls, places.size > 1];
  };
  expect([rolled({}), rolled({ 'shared-initiative': 'copies' })]).toEqual([
    [6, true],
    [1, false],
  ]);
});

describe('Between the steps of a script', () => {
  const byWhom = ({ steps }) =>
    steps.map(({ command }) => `${command.by} ${command.do}${command.automatic ? '*' : ''}`);
  const passing = ['Lysandre', 'Docteur Octave'].map((by) => ({ do: 'pass', by }));
  const { play, fight, source } = opened('forum-d100', { foes: { with: { weapons: [] } }, auto: ['Ennemis'] });

  test('automatic fighters play only with a seed', () => {
    expect(byWhom(play([...passing, passing[0]]))).toEqual([
      'Lysandre pass',
      'Docteur Octave pass',
      'Brigand pass*',
      'Lysandre pass',
    ]);
    expect(playScript(fight, [...passing, passing[0]], source).refused.index).toBe(2);
  });

  test('a step that names an automatic fighter plays for it', () => {
    expect(byWhom(play([...passing, { do: 'act', by: 'Brigand' }])).at(-1)).toBe('Brigand act');
  });

  test('the faces given to an attack serve the automatic answer that rolls it', () => {
    const seiya = opened('saint-seiya', { foes: {}, auto: ['Ennemis'] });
    const script = [
      { do: 'initiative', dice: [9, 8, 7, 6, 5, 4, 1] },
      { do: 'no-raises' },
      { do: 'attack', by: 'Orsane', dice: [7] },
    ];
    // 7 + Agilité 6 + Arts martiaux 6 beats 15 by 4, for 70 + 2 × 4.
    expect(factsOf(seiya.play(script), 'hits')[0].details).toEqual({ margin: 4, damage: 78 });
  });

  test('a fight that cannot end stops at the turn limit', () => {
    const unarmed = { with: { weapons: [], techniques: [], items: [] } };
    const sides = { A: [{ character: 'Brigand', ...unarmed }], B: [{ character: 'Brigand', ...unarmed }] };
    const played = opened('forum-d100', { sides, auto: ['Brigand'] }).play([]);
    expect([played.fight.turn, played.halted]).toEqual([51, expect.stringMatching(/turn limit.*50/)]);
  });
});

describe('Raising initiative in Saint Seiya', () => {
  const raises = (keys, dice) => {
    const table = opened('saint-seiya', keys);
    return { ...table, fight: table.play([{ do: 'initiative', dice }]).fight };
  };

  test('has one row for each fighter who can raise', () => {
    const { fight } = raises({}, [9, 8, 8, 7, 7, 7, 1, 2, 3]);
    const rows = offers(fight).filter(({ command }) => command.do === 'raise');
    expect(rows.map(({ command, fields: [rank] }) => [command.by, rank.options.map(({ value }) => value)])).toEqual([
      ['Tiberan', ['7']],
      ['Orsane', ['8', '9']],
    ]);
  });

  test('can take just what it needs to go first', () => {
    const { fight } = raises({}, [2, 3, 1, 1, 1, 1, 8, 4, 4]);
    const [orsane] = decide(fight, { do: 'raise', by: 'Orsane', rank: 3, first: true }, seededDice(1)).fight.fighters;
    expect([orsane.status.actions[1].rank, orsane.gauges.cosmos]).toEqual([9, 220 - 6]);
  });

  test('an automatic fighter breaks up its flurry at the last moment', () => {
    const { play } = opened('saint-seiya', { foes: { character: 'Vaurane' }, auto: ['Vaurane'] });
    const start = { do: 'initiative', dice: [10, 9, 8, 8, 7, 1, 9, 5, 5, 3, 2] };
    expect(play([start]).steps).toHaveLength(1);
    const { steps } = play([start, { do: 'raise', by: 'Tiberan', rank: 1, cosmos: 2 }, { do: 'no-raises' }]);
    expect(steps.map(({ command }) => command.by ?? command.do)).toEqual([
      'initiative',
      'Tiberan',
      'Vaurane',
      'no-raises',
    ]);
  });
});
