import { test } from 'vitest';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { expectSoundFights } from '../../../support/invariants';
import { aethys, dove, feathers, morvax, shards, wall } from './characters';
import { knight } from './temple';

test('random duels keep every invariant', () => {
  const sides = { Heroes: [aethys({ life: 250 }, { armor: dove })], Foes: [morvax({ life: 250 })] };
  expectSoundFights(saintSeiya, sides, { runs: 20 });
});

test('so do melees of three sides, with weapons, a healer, a god and a technique that strikes many', () => {
  const storm = {
    ...feathers,
    name: 'Orage',
    cost: 10,
    damage: 90,
    targets: 3,
    effect: { value: -5, to: 'attack', turns: 2 },
  };
  const healer = aethys(
    { name: 'Ysée', skills: { Médecine: 9, 'Armes blanches': 6 }, weapons: [{ name: 'Lance', damage: 20 }], life: 150 },
    { techniques: [storm, { ...wall, effect: { value: -2, rolls: 1 } }] },
  );
  const sides = {
    Heroes: [aethys({ life: 200, 'seventh-sense': true }), healer],
    Foes: [{ character: morvax({ life: 120 }, { techniques: [storm, shards] }), count: 2 }],
    Olympus: [morvax({ name: 'Phobos', god: true, life: 200, actions: 3 })],
  };
  expectSoundFights(saintSeiya, sides, { runs: 15, commands: 150 });
});

test('so do the knights of the temple', () => {
  const frail = (name) => knight(name, { life: 210 });
  const sides = { Athéna: ['Orsane', 'Kaelo', 'Sélim'].map(frail), Or: ['Vaurane', 'Néréis', 'Tiberan'].map(frail) };
  expectSoundFights(saintSeiya, sides, { runs: 12, commands: 150 });
});
