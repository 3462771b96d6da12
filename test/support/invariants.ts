import fc from 'fast-check';
import { expect } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice';
import { apply } from '../../src/engine/fight/apply';
import { decide, offers } from '../../src/engine/fight/decide';
import { emptyFight, isActive, outcomeOf, present } from '../../src/engine/fight/fight';
import { narrate } from '../../src/engine/fight/narrate';
import { anyOf, randomCommand, usualCommand } from '../../src/engine/fight/random-command';
import { Ruleset } from '../../src/engine/ruleset';
import { seat } from './table';

export const stateOf = ({ rules, ...state }) => ({ ...state, houseRules: rules.houseRules });

/** Any mix of a game's named choices. */
export function anyHouseRules(system) {
  const choices = Object.entries(system.houseRules.schema.properties).flatMap(([name, { enum: values, type }]) => {
    if (type === 'boolean') return [[name, fc.boolean()]];
    return values ? [[name, fc.constantFrom(...values)]] : [];
  });
  return fc.record(Object.fromEntries(choices), { requiredKeys: [], noNullPrototype: true });
}

/** A random command among those on offer. One time in five it is the game master's. */
export function anyCommand(fight, source, dice) {
  const open = (tiers) => offers(fight, { tiers, source }).filter(({ refusal }) => !refusal);
  const players = dice.roll(1, 5)[0] === 1 ? [] : open(dice.roll(1, 3)[0] === 1 ? ['main', 'more'] : ['main']);
  const offer = anyOf(players.length > 0 ? players : open(['gm']), dice);
  const command = randomCommand(offer, dice);
  const blanks = offer.fields.filter(({ type, value, optional }) => type === 'text' && !optional && !value);
  return { ...command, ...Object.fromEntries(blanks.map(({ key }) => [key, '1d6'])) };
}

function expectSound(fight, source, dice) {
  const { system } = fight.rules;
  for (const fighter of present(fight)) {
    const astray = fighter.meters.filter(({ key, max }) => !(fighter.gauges[key] >= 0 && fighter.gauges[key] <= max));
    expect(astray).toEqual([]);
    system.fight.notes(fight, fighter);
  }
  system.fight.timeline(fight);
  if (outcomeOf(fight)) return;

  expect(system.fight.prompt(fight)).not.toMatch(/[{}]|undefined/);
  const waited = system.fight.waitingFor(fight);
  if (waited) expect(isActive(waited)).toBe(true);
  const open = offers(fight, { source }).filter(({ refusal }) => !refusal);
  expect(open.filter(({ tier }) => tier === 'main')).not.toEqual([]);
  const filled = open.filter(({ fields }) =>
    fields.every(({ type, value, optional }) => type !== 'text' || optional || value),
  );
  const tactics = Object.values(system.fight.tactics).map((tactic) => tactic.choose(fight, waited));
  for (const command of [...filled.map(usualCommand), ...tactics]) {
    expect(decide(fight, command, dice, { source }).refusal?.message, JSON.stringify(command)).toBeUndefined();
  }
}

/**
 * Plays seeded random fights under random house rules. Throughout: gauges keep their bounds, a fight that is not over
 * has a legal command, open offers and every tactic's choice are accepted, and the events rebuild the state from JSON.
 */
export function expectSoundFights(system, sides, { runs = 25, commands = 120, seed = 1 } = {}) {
  const property = fc.property(fc.nat(), anyHouseRules(system), (diceSeed, houseRules) => {
    const dice = seededDice(diceSeed);
    const { fight: start, events, source } = seat(system, sides, houseRules);
    let fight = start;
    for (let played = 0; played < commands && fight.order.length < 12; played++) {
      expectSound(fight, source, dice);
      const decision = decide(fight, anyCommand(fight, source, dice), dice, { source });
      if (decision.refusal) continue;
      fight = decision.fight;
      events.push(...decision.events);
    }
    const reloaded = apply(emptyFight(new Ruleset(system, houseRules)), JSON.parse(JSON.stringify(events)));
    expect(stateOf(reloaded)).toStrictEqual(stateOf(fight));
    expect(narrate(fight, events).filter(({ text }) => /[{}]|undefined|NaN/.test(text))).toEqual([]);
  });
  fc.assert(property, { numRuns: runs, seed, endOnFailure: true });
}
