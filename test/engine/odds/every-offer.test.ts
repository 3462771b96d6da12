import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { decide, offers } from '../../../src/engine/fight/decide';
import { fighterNamed, isPending, outcomeOf } from '../../../src/engine/fight/fight';
import { anyOf, usualCommand } from '../../../src/engine/fight/random-command';
import { forecast } from '../../../src/engine/odds/forecast';
import { seat } from '../../support/table';
import { enumerate, fairFaces } from './enumerate';
import { finish } from './finish';
import { GAMES } from './games';

const FIGHTS = 12;
const COMMANDS = 120;
/** These leave a SAGA fighter no dice, so that every chance would be 0. */
const isDeadEnd = (command) => ['survival', 'stress'].includes(command.do) || command.actions > 2;

const ATTACKS = ['attack', 'two-attacks', 'grapple', 'throw'];
const ANSWERS = ['take', 'parry', 'dodge', 'counter', 'defend', 'resist', 'clash'];

/** What a game master would expect the figure beside a command to be the chance of. */
function goalOf(fight, command) {
  if (ATTACKS.includes(command.do)) return 'hit';
  if (ANSWERS.includes(command.do)) return 'avoid';
  if (command.do === 'escape') return 'escape';
  if (command.do === 'reroll' && fight.board.failed.answer) return 'hit';
  if (command.do === 'reroll' && fight.board.failed.aid) return 'support';
  if (command.do !== 'technique') return ['use', 'medicine'].includes(command.do) ? 'support' : 'roll';
  const { use } = fighterNamed(fight, command.by).character.techniques.find(({ name }) => name === command.technique);
  return use === 'support' ? 'support' : 'hit';
}

/** The offers met in seeded random fights, once for each command, technique, attack answered and effect in play. */
function offersMet({ system, sides, wound, houseRules = {}, setup = [] }) {
  const met = new Map();
  const table = seat(system, sides, houseRules);
  for (const { name } of table.fight.fighters) table.play({ do: 'damage', target: name, amount: wound });
  table.play(...setup);
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const dice = seededDice(seed);
    let [fight, action] = [table.fight, ''];
    for (let played = 0; played < COMMANDS && !outcomeOf(fight); played++) {
      const commands = offers(fight).flatMap((offer) => (offer.refusal === undefined ? usualCommand(offer) : []));
      for (const command of commands.filter(({ by }) => by !== undefined)) {
        const by = fighterNamed(fight, command.by);
        const isAwaited = system.fight.waitingFor(fight) === by;
        const situation = isPending(fight)
          ? `${action}${isAwaited ? '' : ', for an ally'}${by.effects.some(({ name }) => name === 'Figé') ? ', frozen' : ''}`
          : goalOf(fight, command) === 'hit' && by.effects.some(({ name }) => name === 'Furie') && 'in fury';
        const count = Array.isArray(command.target) && command.target.length > 1 && 'several';
        const name = [command.do, command.technique, count, situation].filter(Boolean).join(' · ');
        if (!met.has(name)) met.set(name, { name, fight, command });
      }
      const command = anyOf(
        commands.filter((one) => !isDeadEnd(one)),
        dice,
      );
      if (!isPending(fight)) action = `after ${command.technique ?? command.do}`;
      fight = decide(fight, command, dice).fight ?? fight;
    }
  }
  return [...met.values()];
}

/** The figures of a command, counted over every way that its dice can fall. `tried` says whether a roll could fail. */
function counted(game, { fight, command }) {
  const rules = game.system.fight;
  const goal = goalOf(fight, command);
  const by = fighterNamed(fight, command.by).id;
  const attacker = goal === 'avoid' ? rules.actorOf(fight) : by;
  const ward =
    command.do === 'defend' && !command.target
      ? rules.waitingFor(fight).id
      : fighterNamed(fight, (goal === 'avoid' && command.target) || command.by).id;
  const isBlow = (event) =>
    event.fact in game.blows && event.by === attacker && (goal === 'hit' || game.misses || event.target === ward);
  const isTry = (event) => event.type === 'roll' && event.roll.success !== null;

  function next(now, events) {
    if (!isPending(now) || outcomeOf(now)) return undefined;
    if (goal === 'roll' && events.some(isTry)) return undefined;
    if (
      (goal === 'avoid' || command.do === 'reroll') &&
      events.some((event) => isBlow(event) || game.misses?.includes(event.fact))
    )
      return undefined;
    // A command that only begins an action is not the one that rolls.
    if (goal === 'roll' && !(command.do in rules.forecasts.outlooks)) return undefined;
    return game.answer(now, rules.waitingFor(now));
  }

  const sum = { chance: 0, amount: 0, landed: 0, tried: false };
  enumerate(fight, command, { facesOf: game.facesOf ?? fairFaces, next }, (events, weight) => {
    const blows = events.filter(isBlow);
    const own = events.find((event) => isTry(event) && event.by === by);
    const healed = events.filter(({ fact }) => fact === 'healed' || fact === 'tends');
    const reached = {
      hit: blows.length > 0,
      avoid: blows.length === 0,
      escape: events.some(({ fact }) => fact === 'escapes' || fact === 'breaks-free'),
      roll: own?.roll.success,
      support: own?.roll.success ?? true,
    }[goal];
    sum.tried ||= events.some(isTry);
    if (reached) sum.chance += weight;
    sum.landed += weight * blows.length;
    for (const { fact, details } of blows) sum.amount += weight * (details?.[game.blows[fact]] ?? 0);
    for (const { details } of goal === 'support' ? healed : []) sum.amount += weight * details.amount;
  });
  return { goal, ...sum };
}

describe.each(GAMES)('in $system.id, the forecast is what every face of the dice gives', (game) => {
  const met = offersMet(game);
  const { tolerance = 1e-9 } = game;
  const expectClose = (found, expected) =>
    expect(Math.abs(found - expected), `${found} for ${expected}`).toBeLessThan(tolerance * Math.max(1, expected));

  // SAGA's declaration stands for attacks to come, and has a test of its own.
  test.each(met.filter(({ command }) => command.do !== 'declare').map((offer) => [offer.name, offer]))(
    '%s',
    { timeout: 300_000 },
    (_, offer) => {
      const found = finish(forecast(offer.fight, offer.command, false));
      const { goal, chance, amount, landed, tried } = counted(game, offer);
      if (!tried && amount === 0 && goal !== 'hit' && goal !== 'avoid') return expect(found).toBeUndefined();
      expect(found?.goal).toBe(goal);
      expectClose(found.chance, chance);
      expectClose(found.damage ?? found.healing ?? 0, amount);
      const isSeveral = offer.command.do === 'two-attacks' || (goal === 'hit' && offer.name.includes('several'));
      if (isSeveral) expectClose(found.blows?.landed, landed);
      else expect(found.blows).toBeUndefined();
    },
  );

  test('for every command that has one, and every kind of technique', () => {
    const names = met.map(({ name }) => name);
    const commands = new Set(met.map(({ command }) => command.do));
    expect(Object.keys(game.system.fight.forecasts.outlooks).filter((name) => !commands.has(name))).toEqual([]);
    for (const part of ['several', 'for an ally', 'in fury']) expect(names.join()).toContain(part);
  });
});
