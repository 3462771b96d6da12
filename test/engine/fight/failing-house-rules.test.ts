import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { kitFor } from '../../../src/engine/fight/command';
import { decide, offers, startFight } from '../../../src/engine/fight/decide';
import { outcomeOf, present } from '../../../src/engine/fight/fight';
import { houseRuleGrammar, Ruleset } from '../../../src/engine/ruleset';
import { saga } from '../../../src/engine/systems/saga';
import { CODED_GAMES } from '../../support/games';
import { anyCommand } from '../../support/invariants';
import { character, entrantsOf, seat, sourceOf } from '../../support/table';

const failure = (rule, formula) => `The house rule “${rule}” fails for Garde. “${formula}” divides by zero.`;

describe('a house rule that divides by a trait that Garde lacks', () => {
  const sheet = (name, more) =>
    character({
      system: 'saga',
      name,
      life: 10,
      attributes: { Force: 2, Réaction: 1, Encaissement: 2, ...more },
      skills: { Tir: 1 },
      weapons: [
        { name: 'Épée', skill: 'Bagarre' },
        { name: 'Arc', skill: 'Tir', range: 'ranged' },
      ],
    });
  const gardeActs = (houseRules) =>
    seat(saga, { PJ: [sheet('Ana', { Stress: 3 })], Foes: [sheet('Garde', {})] }, houseRules).play(
      { do: 'reaction', dice: [1, 6] },
      { do: 'declare', by: 'Ana', actions: 1 },
      { do: 'declare', by: 'Garde', actions: 1 },
    );
  const greyed = (table) =>
    table.offers().flatMap(({ command, variant, refusal }) => (refusal ? [[command.do, variant, refusal]] : []));

  it('greys the one command that needs it, and only for Garde', () => {
    const table = gardeActs({ 'stress-difficulty': '30 / Stress' });
    expect(greyed(table)).toEqual([['stress', undefined, failure('stress-difficulty', '30 / Stress')]]);
    expect(table.refusal({ do: 'stress' })).toBe(failure('stress-difficulty', '30 / Stress'));
    table.play({ do: 'pass' });
    expect(table.offers().find(({ command }) => command.do === 'stress').fields[0].value).toBe(10);
  });

  it('greys the one variant that needs it', () => {
    expect(greyed(gardeActs({ 'ranged-difficulty': '30 / Stress' }))).toEqual([
      ['attack', 'Arc', failure('ranged-difficulty', '30 / Stress')],
    ]);
  });

  it('is not needed by a script that gives the value', () => {
    const table = gardeActs({ 'stress-difficulty': '30 / Stress', 'ranged-difficulty': '30 / Stress' });
    table.play({ do: 'stress', difficulty: 0, pool: 1, dice: [4] });
    table.play({ do: 'attack', weapon: 'Arc', difficulty: 12, dice: [1] });
    expect(table.rolls().at(-1)).toMatchObject({ total: 1, success: false });
  });

  it('is named when it gives too large a number or too many dice', () => {
    expect(gardeActs({ 'stress-difficulty': '1000000 * 1000000' }).refusal({ do: 'stress' })).toBe(
      'The house rule “stress-difficulty” fails for Garde. “1000000 * 1000000” gives a number beyond 1000000000.',
    );
    expect(gardeActs({ attack: 'Force * 300' }).refusal({ do: 'attack', difficulty: 5 })).toBe(
      'The house rule “attack” fails for Garde. That is 600 dice. A roll takes 500 at most.',
    );
  });

  const { command, param } = kitFor();
  const fails = ({ fight, by }) => fight.rules.prepare(by.character).formula('stress-difficulty');
  const label = 'x';
  it.each(
    Object.entries({
      refusal: { refusal: (actor) => void fails(actor) },
      relevant: { relevant: (actor) => fails(actor) > 0 },
      variants: { variants: (actor) => [{ label: String(fails(actor)), preset: {} }] },
      initial: { params: { x: param.number({ label, initial: fails }) } },
      max: { params: { x: param.number({ label, max: fails }) } },
      label: { params: { x: param.flag({ label: (actor) => String(fails(actor)) }) } },
      shown: { params: { x: param.flag({ label, shown: (actor) => fails(actor) > 0 }) } },
      options: { params: { x: param.choice({ label, options: (actor) => [{ value: 'x', item: fails(actor) }] }) } },
    }),
  )('greys a command that computes it in its %s', (_, part) => {
    const rule = command({ label, help: label, who: present, params: {}, play() {}, ...part });
    const { fight } = gardeActs({ 'stress-difficulty': '30 / Stress' });
    expect(rule.offers('x', { fight }).map(({ refusal }) => refusal)).toEqual([
      undefined,
      failure('stress-difficulty', '30 / Stress'),
    ]);
  });
});

/** Sheets that leave room for every house rule of their game, and that last long enough to meet it. */
const GEAR = {
  'saint-seiya': [
    {
      rank: 3,
      attributes: { Vigueur: 9, Agilité: 9, Intelligence: 9, Psychisme: 9 },
      skills: { 'Arts martiaux': 9, Médecine: 9, 'Technique spéciale': 1 },
      weapons: [{ name: 'Lance' }],
    },
    [{ name: 'Plumes', use: 'attack', cost: 1 }],
    { 'max-life': 900, 'max-cosmos': 90, actions: 3 },
    { protection: 1, life: 90 },
  ],
  scion: [
    { attributes: { Dextérité: 5, Vigueur: 5 }, skills: { Bagarre: 3 } },
    [
      { name: 'Regard', use: 'attack', roll: 'Dextérité', 'resisted-by': 'Vigueur', effect: { held: true, turns: 5 } },
      { name: 'Rafale', use: 'attack', roll: 'Dextérité + 9', damage: 2, targets: 'all' },
    ],
    {},
    { soak: { bashing: 1, lethal: 1 }, life: 90 },
  ],
  saga: [
    {
      life: 90,
      attributes: { Force: 3, Réaction: 2 },
      skills: { Tir: 6 },
      weapons: [{ name: 'Arc', skill: 'Tir', range: 'ranged' }],
    },
    [
      { name: 'Soin', use: 'support', skill: 'Tir', heals: 1 },
      { name: 'Filet', skill: 'Tir', dice: 3, effect: { held: true, prevents: ['defend'], turns: 2 } },
    ],
    {},
    { protection: 1, life: 90 },
  ],
  'forum-d100': [
    { life: 90, skills: { Épée: 80 }, weapons: [{ name: 'Épée', skill: 'Épée', damage: 3 }] },
    [{ name: 'Filet', skill: 'Épée', effect: { held: true, turns: 2 } }],
    {},
    { protection: 1, life: 90 },
  ],
};

/** The first refusal that tells of a division by zero, in seeded random play. Offers are asked for at every step. */
function firstFailure(system, rule) {
  const [gear, techniques = [], needed = {}, armor] = GEAR[system.id];
  const sheet = (name, Chance) =>
    character(
      { system: system.id, name, ...gear, attributes: { ...gear.attributes, Chance } },
      {
        armor: armor && { system: system.id, name: 'Cuirasse', ...armor },
        techniques: techniques.map((technique) => ({ system: system.id, ...technique })),
      },
    );
  const [ana, garde] = [sheet('Ana', 3), sheet('Garde', 0)];
  const houseRules = { ...needed, [rule]: '3 / Chance' };
  const source = sourceOf([ana, garde], houseRules);
  const start = startFight(
    new Ruleset(system, houseRules),
    entrantsOf({ PJ: [{ character: ana, count: system.id === 'scion' ? 2 : 1 }], Foes: [garde] }),
  );
  if (start.refusal) return start.refusal.message;
  const dice = seededDice(1);
  let { fight } = start;
  for (let played = 0; played < 20_000; played++) {
    const decision = decide(fight, anyCommand(fight, source, dice), dice, { source });
    const offered = offers(decision.fight ?? fight, { tiers: ['main', 'more', 'gm'], source });
    const refusals = [decision.refusal?.message, ...offered.map(({ refusal }) => refusal)];
    const found = refusals.find((refusal) => refusal?.includes('divides by zero'));
    if (found) return found;
    fight = decision.fight ?? fight;
    if (outcomeOf(fight) || fight.order.length > 4) fight = start.fight;
  }
  return undefined;
}

describe.each(CODED_GAMES)('in random play of $id', (system) => {
  const formulas = Object.keys(system.houseRules.schema.properties).filter(
    (name) => houseRuleGrammar(system, name) && !system.houseRules.formulas[name]?.outsideFights,
  );
  it.each(formulas)('a failing “%s” is a refusal that names it', (rule) => {
    expect(firstFailure(system, rule)).toBe(failure(rule, '3 / Chance'));
  });
});
