import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exampleEncounters } from '../../../bench/support/examples.mts';
import { seededDice } from '../../../src/engine/dice/dice';
import { apply } from '../../../src/engine/fight/apply';
import { decide, offers } from '../../../src/engine/fight/decide';
import { isPending, outcomeOf } from '../../../src/engine/fight/fight';
import { usualCommand } from '../../../src/engine/fight/random-command';
import { tacticNames } from '../../../src/engine/fight/tactic-names';
import { forecast } from '../../../src/engine/odds/forecast';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { sampleOf, Simulator } from '../../../src/engine/simulation/play';
import { stageOf } from '../../../src/engine/simulation/scenario';
import { simulate } from '../../../src/engine/simulation/simulate';
import { EVERY_GAME } from '../../support/games';
import { finish } from '../odds/finish';
import { expectSameFight } from './same-fight';

const examples = await exampleEncounters();
const played = (scenario, runs, tactics = []) =>
  simulate({ ...scenario, tactics }, { runs, seed: 1, workers: [inThisThread()] });

/** Each decision of one simulated fight, with the fight as it stood. */
function momentsOf(scenario) {
  let { fight } = stageOf(scenario);
  return sampleOf('', scenario, 1, 1).steps.map(({ events }) => {
    const before = fight;
    fight = apply(fight, events);
    return before;
  });
}

/** The blows that a command leads to with real dice, under the forecast's own assumption on the answers. */
function blowsAfter(start, first, dice) {
  const rules = start.rules.system.fight;
  const blows = [];
  for (let [fight, command] = [start, first]; command;) {
    const decision = decide(fight, command, dice);
    blows.push(
      ...decision.events.filter((event) => event.type === 'fact' && rules.forecasts.blow(event) !== undefined),
    );
    fight = decision.fight;
    command = isPending(fight) && !outcomeOf(fight) && rules.forecasts.answer(fight, rules.waitingFor(fight));
  }
  return blows;
}

describe.each(EVERY_GAME)('$id', (system) => {
  const own = examples.filter(({ scenario }) => scenario.system === system.id);
  const [duel] = own.toSorted(
    (one, other) => stageOf(one.scenario).tactics.length - stageOf(other.scenario).tactics.length,
  );

  test.each(own)('the fights of $file end, and either side can win', async ({ file, scenario }) => {
    const { sides, draws } = await played(scenario, 300);
    expect(draws.atLimit).toBeLessThan(0.05);
    // The temple's guards are there to fall, and its gold knight to be too strong.
    const least = file.includes('temple') ? 0 : 0.1;
    for (const { winRate } of sides) expect(winRate).toBeGreaterThanOrEqual(least);
  });

  test('the default tactic beats random play, each character against its own twin', async () => {
    for (const { character } of duel.scenario.entrants) {
      // The side that plays at random is listed first, so any edge that the order gives is its own.
      const entrants = [
        { character, side: 'Random', tactic: 'random' },
        { character, side: 'Default' },
      ];
      const [random, usual] = (await played({ ...duel.scenario, entrants }, 200)).sides;
      expect(usual.interval[0], character.sheet.name).toBeGreaterThan(random.interval[1]);
    }
  });

  test.each(tacticNames(system))('the tactic “%s” plays every example through', async (tactic) => {
    for (const { scenario } of own) {
      const { fighters, length } = await played(scenario, 10, [{ tactic }]);
      expect(new Set(fighters.map((fighter) => fighter.tactic))).toEqual(new Set([tactic]));
      expect(length.longest).toBeGreaterThan(0);
    }
  });

  test.each(tacticNames(system))('with the tactic “%s”, a counted fight is the one that a table plays', (tactic) => {
    for (const { scenario } of own) {
      const stage = stageOf({ ...scenario, tactics: [{ tactic }] });
      for (let run = 1; run <= (tactic === 'random' ? 1 : 4); run++) expectSameFight(stage, 9, run);
    }
  });

  test('any number of workers count the fights that a table plays', async () => {
    const stage = stageOf(duel.scenario);
    const winners = Array.from({ length: 40 }, (_, run) => new Simulator(stage).record(4, run + 1).winner);
    const expected = stage.sides.map((side) => winners.filter((winner) => winner === side).length / 40);
    for (const length of [1, 2, 7]) {
      const { sides } = await simulate(duel.scenario, {
        runs: 40,
        seed: 4,
        workers: Array.from({ length }, inThisThread),
      });
      expect(sides.map(({ winRate }) => winRate)).toEqual(expected);
    }
  });

  test('the manual says how each tactic plays', () => {
    const manual = readFileSync('docs/simulator.md', 'utf8').replaceAll(/ +/g, ' ');
    for (const [name, { help }] of Object.entries(system.fight.tactics))
      expect(manual).toContain(`\`${name}\` | ${help.word}`);
  });

  test.runIf(!system.data)('a command that makes no roll is not given a chance of 0', () => {
    const { outlooks } = system.fight.forecasts;
    const rolling = momentsOf(duel.scenario).flatMap((fight) =>
      offers(fight)
        .filter(({ command, refusal }) => !refusal && outlooks[command.do]?.goal === 'roll')
        .map((offer) => [fight, usualCommand(offer)]),
    );
    expect(rolling).not.toEqual([]);
    for (const [fight, command] of rolling) {
      const decision = decide(fight, command, seededDice(1));
      if (!isPending(decision.fight) && decision.events.every(({ type }) => type !== 'roll'))
        expect(finish(forecast(fight, command, false)), command.do).toBeUndefined();
    }
  });

  test('the forecasts of a fight’s first attacks and answers agree with the seeded roller', () => {
    const [dice, times, seen] = [seededDice(5), 1000, new Set()];
    const { outlooks, blow } = system.fight.forecasts;
    for (const fight of momentsOf(duel.scenario)) {
      for (const offer of offers(fight)) {
        const listed = outlooks[offer.command.do];
        const outlook =
          typeof listed === 'function' ? listed(fight, fight.fighters[offer.fighter], offer.command) : listed;
        const { goal = 'roll', rehearse } = outlook ?? {};
        const isPlain = !rehearse || offer.command.do === 'attack';
        if (offer.refusal || (goal !== 'hit' && goal !== 'avoid') || !isPlain || seen.has(offer.command.do)) continue;
        seen.add(offer.command.do);
        const command = usualCommand(offer);
        const { chance, damage } = finish(forecast(fight, command, false));
        const mine = (event) => (goal === 'hit' ? event.by : event.target) === offer.fighter;
        const tries = Array.from({ length: times }, () => blowsAfter(fight, command, dice).filter(mine).map(blow));
        const agree = (values, mean) => {
          const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / times;
          const found = values.reduce((sum, value) => sum + value, 0) / times;
          expect(Math.abs(found - mean), command.do).toBeLessThanOrEqual(4 * Math.sqrt(variance / times) + 2 / times);
        };
        agree(
          tries.map(({ length }) => Number(length > 0 === (goal === 'hit'))),
          chance,
        );
        agree(
          tries.map((dealt) => dealt.reduce((sum, one) => sum + one, 0)),
          damage,
        );
      }
    }
    expect(seen).toContain('attack' in system.fight.commands ? 'attack' : 'technique');
  });
});
