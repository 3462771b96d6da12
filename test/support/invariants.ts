import { expect } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice';
import { decide, offers } from '../../src/engine/fight/decide';
import { isActive, isPending, outcomeOf, present } from '../../src/engine/fight/fight';
import { narrate } from '../../src/engine/fight/narrate';
import { anyOf, randomCommand, usualCommand } from '../../src/engine/fight/random-command';
import { entryOf } from '../../src/table/journal/entry';
import { Journal } from '../../src/table/journal/journal';
import { readFight, writeFight } from '../../src/table/saving/fight-file';
import { seat } from './table';
import { inWriting } from './tactics';
import fc from 'fast-check';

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

const isFilled = ({ fields }) => fields.every(({ type, value, optional }) => type !== 'text' || optional || value);

/** What every tactic would do now: for the fighter that the fight waits for, and for anyone out of turn. */
function tacticsCommands(fight) {
  const game = fight.rules.system.fight;
  return Object.values(game.tactics).flatMap((tactic) => [
    ...(outcomeOf(fight) ? [] : [inWriting(tactic).choose(fight, game.waitingFor(fight))]),
    ...present(fight).flatMap((fighter) => inWriting(tactic).interject(fight, fighter) ?? []),
  ]);
}

function expectSound(fight, source, dice) {
  const { system } = fight.rules;
  for (const fighter of present(fight)) {
    const astray = fighter.meters.filter(({ key, max }) => !(fighter.gauges[key] >= 0 && fighter.gauges[key] <= max));
    expect(astray).toEqual([]);
    system.fight.notes(fight, fighter);
  }
  system.fight.timeline(fight);

  const open = offers(fight, { source }).filter(({ refusal }) => !refusal);
  if (!outcomeOf(fight)) {
    expect(system.fight.prompt(fight)).not.toMatch(/[{}]|undefined/);
    const waited = system.fight.waitingFor(fight);
    if (waited) expect(isActive(waited)).toBe(true);
    const awaited = open.filter(
      ({ tier, fighter }) => tier === 'main' && (!waited || [waited.id, null].includes(fighter)),
    );
    expect(awaited).not.toEqual([]);
  }
  const commands = [...open.filter(isFilled).map(usualCommand), ...tacticsCommands(fight)];
  for (const command of new Set(commands.map((each) => JSON.stringify(each)))) {
    const { refusal } = decide(fight, JSON.parse(command), dice, { source });
    // The game master may empty a gauge that the waiting attack divides by. Its answer is then refused, and says why.
    const isBrokenByHand = isPending(fight) && refusal?.message.includes('divides by zero');
    if (refusal && !isBrokenByHand) expect.fail(`${command} is refused: ${refusal.message}`);
  }
}

/**
 * Plays one random fight, and gives its events. Throughout: gauges keep their bounds, a fight that is not over has a
 * legal command, and open offers and every tactic's choice are accepted. Then it is saved, and opens as it was left.
 */
export function expectSoundFight({ fight: start, events: opening, source }, dice, commands) {
  const entries = [];
  let fight = start;
  for (let played = 0; played < commands && fight.order.length < 12; played++) {
    expectSound(fight, source, dice);
    const command = anyCommand(fight, source, dice);
    const decision = decide(fight, command, dice, { source });
    if (decision.refusal) continue;
    fight = decision.fight;
    entries.push(entryOf(command, decision.events));
  }
  const journal = new Journal({ title: '', rules: start.rules, events: opening }, entries);
  expect(stateOf(journal.fight)).toStrictEqual(stateOf(fight));
  const reopened = readFight(writeFight({ journal, started: '2026-03-14T20:30:00+01:00' })).journal;
  expect(stateOf(reopened.fight)).toStrictEqual(stateOf(fight));
  const events = [opening, ...entries.map((entry) => entry.events)].flat();
  expect(narrate(fight, events).filter(({ text }) => /[{}]|undefined|NaN/.test(text))).toEqual([]);
  return events;
}

/** Plays seeded random fights between these sides, under random house rules. */
export function expectSoundFights(system, sides, { runs = 25, commands = 120, seed = 1 } = {}) {
  const property = fc.property(fc.nat(), anyHouseRules(system), (diceSeed, houseRules) => {
    expectSoundFight(seat(system, sides, houseRules), seededDice(diceSeed), commands);
  });
  fc.assert(property, { numRuns: runs, seed, endOnFailure: true });
}
