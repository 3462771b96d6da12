import { expect } from 'vitest';
import { ListedDice } from '../../src/engine/dice/dice';
import { decide, offers, startFight } from '../../src/engine/fight/decide';
import { fighterNamed } from '../../src/engine/fight/fight';
import { narrate } from '../../src/engine/fight/narrate';
import { Ruleset } from '../../src/engine/ruleset';
import { systemWithId } from '../../src/engine/systems';
import { Journal } from '../../src/table/journal/journal';
import { project } from '../../src/table/viewer/projection';
import { EVERY_PLAYER } from '../../src/table/viewer/viewer';

/** A character from plain data: `character(sheet, { armor, techniques })`. */
export function character(sheet, { armor = undefined, techniques = [], ...more } = {}) {
  return { sheet, ...(armor && { armor }), techniques, ...more };
}

/** `{ Heroes: [aethys, { character: morvax, count: 2 }] }` as entrants. */
export function entrantsOf(sides) {
  return Object.entries(sides).flatMap(([side, list]) =>
    list.map((entry) => ({ side, ...(entry.sheet ? { character: entry } : entry) })),
  );
}

/** A campaign that holds these characters and house rules. */
export function sourceOf(characters, houseRules = {}, system = undefined) {
  const named = (name) => characters.find(({ sheet }) => sheet.name === name);
  return {
    names: () => characters.map(({ sheet }) => sheet.name),
    named,
    current: ({ sheet }) => named(sheet.name),
    rules() {
      const game = system ?? systemWithId(characters[0].sheet.system);
      return game && { system: game, houseRules };
    },
  };
}

/** A fight played step by step, as a script would. */
export function seat(system, sides, houseRules = {}) {
  const entrants = entrantsOf(sides);
  const start = startFight(new Ruleset(system, houseRules), entrants);
  if (start.refusal) throw start.refusal;
  const attempt = (command) => {
    const dice = new ListedDice(command.dice ?? []);
    const decision = decide(table.fight, command, dice, { source: table.source });
    return decision.refusal ? decision : { ...decision, refusal: dice.surplus() };
  };
  const table = {
    fight: start.fight,
    events: [...start.events],
    source: sourceOf(
      entrants.map((entrant) => entrant.character),
      houseRules,
      system,
    ),
    /** Plays commands that must be accepted, each with exactly its dice. */
    play(...commands) {
      for (const command of commands) {
        const decision = attempt(command);
        expect(decision.refusal?.message, JSON.stringify(command)).toBeUndefined();
        table.fight = decision.fight;
        table.events.push(...decision.events);
      }
      return table;
    },
    /** Why a command is refused, or `undefined`. Nothing is played. */
    refusal: (command) => attempt(command).refusal?.message,
    fighter: (name) => fighterNamed(table.fight, name),
    gauges: (name) => table.fighter(name).gauges,
    waitingFor: () => system.fight.waitingFor(table.fight)?.name,
    offers: (filter = {}) => offers(table.fight, { source: table.source, ...filter }),
    /** The game's picture as the players get it, once these fighters are hidden. */
    picture(...names) {
      const hiding = names.map((name) => ({ type: 'fighter', fighter: table.fighter(name).id, set: { hidden: true } }));
      const journal = new Journal({ title: '', rules: table.fight.rules, events: [...table.events, ...hiding] });
      return system.fight.timeline(project(journal, EVERY_PLAYER).fight);
    },
    rolls: () => table.events.filter(({ type }) => type === 'roll').map(({ roll }) => roll),
    log: () => narrate(table.fight, table.events).map(({ text }) => text),
  };
  return table;
}
