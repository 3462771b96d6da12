import { saga } from '../../../../src/engine/systems/saga';
import { character, seat } from '../../../support/table';

const system = 'saga';

export const leather = { system, name: 'Cotte de cuir', protection: 2, encumbrance: 1 };
export const sword = { name: 'Épée courte', skill: 'Épée', attack: 2, defense: 1, damage: 4 };
const sling = { name: 'Fronde', skill: 'Tir', attack: 1, damage: 2, range: 'ranged' };
export const sweep = {
  system,
  name: 'Fauchage',
  dice: -1,
  attack: 1,
  damage: 3,
  effect: { name: 'À terre', value: -2, turns: 1 },
};

/** The rule page's Ilan: attacks with 4 dice + 2, defends at 9, deals 3 dice + 4 and soaks 2 dice + 2. */
export function ilan(changes = {}, more = {}) {
  const attributes = { Force: 3, Réaction: 3, Encaissement: 2, Stress: 4 };
  const skills = { Épée: 4, Esquive: 3, Crochetage: 3, Tir: 2 };
  return character(
    { system, name: 'Ilan', attributes, skills, life: 30, weapons: [sword, sling], shield: 2, ...changes },
    { armor: leather, ...more },
  );
}

/** Attacks with 3 dice, defends at 3 + 5 + 2 = 10, deals 2 dice + 5 and soaks 1 die. He rolls 1 die of reaction. */
export function bran(changes = {}, more = {}) {
  const attributes = { Force: 2, Réaction: 1, Encaissement: 1, Stress: 2 };
  const weapons = [{ name: 'Hache', skill: 'Hache', defense: 2, damage: 5 }];
  return character(
    { system, name: 'Bran', attributes, skills: { Hache: 3, Esquive: 5 }, life: 20, weapons, ...changes },
    more,
  );
}

export function table({ heroes = [ilan()], foes = [bran()], rules = {} } = {}) {
  return seat(saga, { Heroes: heroes, Foes: foes }, rules);
}

/** Ilan's reaction is 9 and Bran's 2, so Bran declares first and Ilan acts first. */
export const reactions = { do: 'reaction', dice: [3, 3, 3, 2] };

export function declared(ilanActions, branActions, setup = {}) {
  return table(setup).play(
    reactions,
    { do: 'declare', by: 'Bran', actions: branActions },
    { do: 'declare', by: 'Ilan', actions: ilanActions },
  );
}

/** A melee attack whose target stands firm. */
export function blow(dice, more = {}) {
  return [
    { do: 'attack', ...more },
    { do: 'defend', dice },
  ];
}

export function rowOf(played, name) {
  return saga.fight.timeline(played.fight).rows.find(({ fighter }) => fighter === played.fighter(name).id);
}

/** Ilan with these techniques, and Maë, who has his scores. */
export const knowing = (...techniques) => ilan({}, { techniques: techniques.map((one) => ({ system, ...one })) });
export const mae = (changes = {}, ...techniques) =>
  ilan({ name: 'Maë', ...changes }, { techniques: techniques.map((one) => ({ system, ...one })) });

/** Two against two with one action each, in segment 3. They act in this order: the heroes, then Bran and Loup. */
export function melee(heroes, { foes = [bran(), bran({ name: 'Loup' })], rules = {}, before = [] } = {}) {
  const played = table({ heroes, foes, rules }).play({ do: 'reaction', dice: [6, 6, 6, 4, 4, 4, 2, 1] });
  return played.play(...Array(4).fill({ do: 'declare' }), ...before);
}
