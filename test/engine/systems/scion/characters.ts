import { Ruleset } from '../../../../src/engine/ruleset';
import { characterState } from '../../../../src/engine/sheet/meters';
import { scion } from '../../../../src/engine/systems/scion';
import { character, seat } from '../../../support/table';
import { faces } from './faces';

export { faces };

const system = 'scion';

export const cuirass = { system, name: 'Cuirasse', soak: { bashing: 3, lethal: 2 }, 'mobility-penalty': 1 };
export const spear = { name: 'Lance', skill: 'Mêlée', accuracy: 1, damage: 3, type: 'lethal', defense: 2, speed: 5 };
export const club = { name: 'Massue', skill: 'Mêlée', damage: 4, type: 'bashing', speed: 6 };
export const pistol = { name: 'Pistolet', skill: 'Tir', damage: 4, speed: 4, firearm: true };

export const bolt = { system, name: 'Foudre', cost: { legend: 2 }, roll: 'Astuce + Vigilance', speed: 6, damage: 4 };
export const flame = {
  system,
  name: 'Flamme',
  use: 'boost',
  cost: { legend: 1 },
  accuracy: 1,
  damage: 2,
  type: 'aggravated',
};
export const aegis = { system, name: 'Égide', cost: { willpower: 1 }, defense: 2, soak: 3 };
export const omen = { system, name: 'Augure', cost: { legend: 1 }, roll: 'Astuce + Vigilance vs 2', speed: 2 };

/**
 * The rule page's sample. Her spear rolls 9 dice + 2 successes, and its damage is 6 dice + the excess over the DV.
 * Dodge DV 7, Parry DV 7, soak 7 / 5 / 3. She joins battle with 5 dice.
 */
export function maelle(changes = {}, more = {}) {
  const sheet = {
    system,
    name: 'Maëlle',
    legend: 3,
    willpower: 6,
    attributes: { Force: 3, Dextérité: 4, Vigueur: 3, Astuce: 3 },
    epic: { Dextérité: 2, Vigueur: 1 },
    skills: { Sports: 4, Mêlée: 4, Bagarre: 2, Vigilance: 2 },
    weapons: [spear],
  };
  return character({ ...sheet, ...changes }, { armor: cuirass, techniques: [bolt], ...more });
}

/** A mortal. His club rolls 6 dice. Dodge DV 2, Parry DV 3, soak 2 / 1 / 0. He joins battle with 3 dice. */
export function brute(changes = {}, more = {}) {
  const sheet = {
    system,
    name: 'Brute',
    attributes: { Force: 4, Dextérité: 3, Vigueur: 2, Astuce: 2 },
    skills: { Sports: 1, Mêlée: 3, Bagarre: 1, Vigilance: 1 },
    weapons: [club],
  };
  return character({ ...sheet, ...changes }, more);
}

export function table({ heroes = [maelle()], foes = [brute()], rules = {} } = {}) {
  return seat(scion, { Heroes: heroes, Foes: foes }, rules);
}

/** A battle that everyone has joined, each at the place given: by default Maëlle at 0 and the brute at 2. */
export function battle({ places = [0, 2], ...setup } = {}) {
  const played = table(setup);
  const pools = played.fight.fighters.map(
    ({ character: { sheet } }) => sheet.attributes.Astuce + sheet.skills.Vigilance,
  );
  const dice = pools.flatMap((pool) => faces(pool));
  return played.play({ do: 'join-battle', dice, outcome: places.map((place) => 6 - place) });
}

export function placeOf(played, name) {
  const { id } = played.fighter(name);
  return scion.fight.timeline(played.fight, played.fight.fighters).seats.find((seat) => seat.id === id).place;
}

/** A figure on a fighter's card. */
export function note(played, name, label) {
  return scion.fight.notes(played.fight, played.fighter(name)).find((known) => known.label === label)?.value;
}

export const dodgeDv = (played, name) => Number(note(played, name, 'Dodge DV'));

export function wounds(played, name) {
  const { bashing, lethal, aggravated } = played.gauges(name);
  return [bashing, lethal, aggravated];
}

/** The house rules that the log marks as defaults. */
export const defaultsMarked = (played) => played.events.flatMap(({ defaults = [] }) => defaults);

export function onSheet(someone, houseRules = {}, armored = true) {
  const rules = new Ruleset(scion, houseRules);
  return [rules, characterState(rules, someone, armored)];
}

export function derived(...setup) {
  return Object.fromEntries(scion.derive(...onSheet(...setup)).map(({ key, value }) => [key, value]));
}

/** Maëlle's spear on the brute, who dodges at 2: `rolled` + 2 Epic successes, then 6 + `rolled` damage dice. */
export function spearBlow(rolled, damage, target = 'Brute') {
  return [
    { do: 'attack', by: 'Maëlle', target },
    { do: 'dodge', dice: [...faces(9, rolled), ...faces(6 + rolled, damage)] },
  ];
}

export const diceOf = (roll) => roll.thrown[0].faces.length;
