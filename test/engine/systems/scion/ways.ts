import { expect } from 'vitest';
import { usualCommand } from '../../../../src/engine/fight/random-command';
import { battle } from './characters';

/** What the panel sends once the form of the matching offer is filled with the arguments of `step`. */
function fromOffers(played, { dice, outcome, ...step }) {
  const offer = played
    .offers()
    .find(({ command }) => Object.entries(command).every(([key, value]) => (step[key] ?? value) === value));
  expect(offer, JSON.stringify(step)).toBeDefined();
  expect(offer.refusal).toBeUndefined();
  for (const [key, value] of Object.entries(step).filter(([name]) => !(name in offer.command))) {
    const field = offer.fields.find((known) => known.key === key);
    expect(field, key).toBeDefined();
    const open = field.options?.filter(({ refusal }) => !refusal).map((option) => option.value);
    if (open) expect(open).toEqual(expect.arrayContaining([value].flat()));
  }
  return { ...usualCommand(offer), ...step, ...(dice && { dice }), ...(outcome !== undefined && { outcome }) };
}

const OF_THE_GAME_MASTER = ['effect', 'damage', 'heal', 'remove', 'check'];

function battleInPanel(setup = {}) {
  const played = battle(setup);
  const { play } = played;
  played.play = (...steps) => {
    for (const step of steps) play(OF_THE_GAME_MASTER.includes(step.do) ? step : fromOffers(played, step));
    return played;
  };
  return played;
}

/** Two versions of `battle`: one takes its steps as a script does, and one only through what the panel offers. */
export const WAYS = [
  ['by script', battle],
  ['from the panel', battleInPanel],
];

export const effectsOn = (played, name) => played.fighter(name).effects.map((effect) => effect.name);
