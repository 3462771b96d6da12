import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { character, seat } from '../../../support/table';

const system = 'forum-d100';

export const coat = { system, name: 'Manteau', protection: 2 };
export const vertigo = { system, name: 'Vertige', skill: 'Emprise', damage: 0, effect: { penalty: 20, rolls: 2 } };
export const sabre = { name: 'Sabre', skill: 'Escrime', damage: 7, range: 'melee' };
export const pistol = { name: 'Pistolet', skill: 'Tir', damage: 6, range: 'ranged' };
const dagger = { name: 'Dague', skill: 'Dague', damage: 5, inflicts: 'poison' };
const stunner = { name: 'Matraque', skill: 'Dague', damage: 3, inflicts: 'paralysis', 'paralysis-turns': 2 };

export function lysandre(changes = {}, more = {}) {
  const skills = { Escrime: '65%', Tir: '50 %', Emprise: 45 };
  const items = [
    { name: 'Bandage', count: 2, heals: 3 },
    { name: 'Antidote', cures: 'poison' },
    { name: 'Implant', effect: { bonus: 15, to: 'attack' } },
  ];
  return character(
    {
      system,
      name: 'Lysandre',
      life: 20,
      dodge: '40%',
      counter: '25%',
      skills,
      weapons: [sabre, pistol],
      items,
      ...changes,
    },
    { armor: coat, techniques: [vertigo], ...more },
  );
}

/** Lysandre with one technique, Don, which rolls her 45% in Emprise. */
export function knowing(technique, changes = {}) {
  return lysandre(changes, { techniques: [{ system, name: 'Don', skill: 'Emprise', ...technique }] });
}

/** With his protection of 2, Lysandre's sabre gives the rule page's example. */
export function brigand(changes = {}, more = {}) {
  const weapons = [dagger, stunner];
  return character(
    { system, name: 'Brigand', life: 30, dodge: 20, counter: 10, skills: { Dague: 55 }, weapons, ...changes },
    { armor: coat, ...more },
  );
}

export function table({ heroes = [lysandre()], foes = [brigand()], rules = {} } = {}) {
  return seat(forumD100, { Heroes: heroes, Foes: foes }, rules);
}

export const hit = { do: 'attack', dice: [1] };
export const use = (more = {}) => ({ do: 'technique', technique: 'Don', dice: [1], ...more });
export const take = { do: 'take' };
export const pass = { do: 'pass' };

export const lifeOf = (played, name) => played.gauges(name).life;
export const effectsOf = (played, name) => played.fighter(name).effects.map(({ kind, name }) => kind ?? name);
export const notesOf = (played, name) =>
  forumD100.fight.notes(played.fight, played.fighter(name)).map(({ label, value }) => [label, value].join(' ').trim());
