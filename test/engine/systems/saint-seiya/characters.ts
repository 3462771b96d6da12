import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { character, seat } from '../../../support/table';

const system = 'saint-seiya';

export const feathers = {
  system,
  name: 'Plumes',
  use: 'attack',
  type: 'physique',
  cost: '46%',
  damage: 260,
  'weak-point': 3,
};
export const wall = { system, name: 'Mur', use: 'defense', cost: '20%', bonus: 8 };
export const shards = { system, name: 'Éclats', use: 'attack', type: 'Physique', cost: 30, damage: 200 };
export const dove = { system, name: 'Colombe', protection: 20, 'extra-actions': 1 };

/** Attacks at 11, uses techniques at 11, parries at 11, dodges at 6 and grapples at 10. His cap is 50. */
export function aethys(changes = {}, more = {}) {
  const attributes = { Vigueur: 5, Agilité: 6, Intelligence: 4, Psychisme: 7 };
  const skills = { 'Arts martiaux': 5, 'Technique spéciale': 4, Prière: 2 };
  return character(
    { system, name: 'Aethys', rank: 3, attributes, skills, life: 400, cosmos: 228, actions: 2, damage: 70, ...changes },
    { techniques: [feathers], ...more },
  );
}

/** Attacks at 11, uses techniques at 8, parries at 13, dodges at 5 and grapples at 13. His cap is 40. */
export function morvax(changes = {}, more = {}) {
  const attributes = { Vigueur: 7, Agilité: 5, Intelligence: 3, Psychisme: 5 };
  const skills = { 'Arts martiaux': 6, 'Technique spéciale': 3 };
  return character(
    { system, name: 'Morvax', rank: 3, attributes, skills, life: 480, cosmos: 180, actions: 2, damage: 90, ...changes },
    { techniques: [wall, shards], ...more },
  );
}

export function table({ heroes = [aethys()], foes = [morvax()], rules = {} } = {}) {
  return seat(saintSeiya, { Heroes: heroes, Foes: foes }, rules);
}

/** A turn under way with no raises. `ranks` are the initiative dice: by default Aethys at 9 and 4, Morvax at 6 and 5. */
export function turn({ ranks = [9, 4, 6, 5], ...setup } = {}) {
  return table(setup).play({ do: 'initiative', dice: ranks }, { do: 'no-raises' });
}

/** The ranks of a fighter's remaining actions. */
export function ranksLeft(played, name) {
  const { actions } = played.fighter(name).status;
  return actions.filter(({ state }) => state === 'ready' || state === 'held').map(({ rank }) => rank);
}
