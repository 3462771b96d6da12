import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { offers } from '../../../../src/engine/fight/decide';
import { fighterNamed } from '../../../../src/engine/fight/fight';
import { narrate } from '../../../../src/engine/fight/narrate';
import { usualCommand } from '../../../../src/engine/fight/random-command';
import { playScript } from '../../../../src/engine/fight/script';
import { forecast } from '../../../../src/engine/odds/forecast';
import { Ruleset } from '../../../../src/engine/ruleset';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { inForce } from '../../../../src/table/journal/entry';
import { Journal } from '../../../../src/table/journal/journal';
import { readFight, writeFight } from '../../../../src/table/saving/fight-file';
import { campaignOf } from '../../../support/campaign';
import { stateOf } from '../../../support/invariants';
import { started } from '../../../support/journal';
import { entrantsOf } from '../../../support/table';
import { inWriting } from '../../../support/tactics';

const FOLDER = join(import.meta.dirname, '../../../fixtures/temple');

export const temple = campaignOf(
  Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')])),
);
const source = temple.campaign.characterSource('saint-seiya');

/** One of the temple's characters, with changes to its sheet. */
export function knight(name, changes = {}) {
  const character = source.named(name);
  return { ...character, sheet: { ...character.sheet, ...changes } };
}

/** The command that the panel sends for a step: an open offer, with the step's values in the fields of its form. */
function clicked(journal, { dice, secret, ...step }) {
  const all = [...offers(journal.fight, { tiers: ['main', 'more', 'gm'], source }), ...journal.secondChances];
  const offer = all.find(({ command }) =>
    Object.entries(command).every(([key, value]) => (step[key] ?? value) === value),
  );
  expect(offer ? offer.refusal : 'There is no such offer.', JSON.stringify(step)).toBeUndefined();
  const asked = [...Object.keys(offer.command), ...offer.fields.map(({ key }) => key)];
  expect(asked).toEqual(expect.arrayContaining(Object.keys(step)));
  return { ...usualCommand(offer), ...step, dice: dice ?? [], secret };
}

/**
 * A fight in its first turn, with `ranks` as the initiative dice. Each step is played through the panel's offers, and
 * must lead to the same fight as a script, and as the file that it is saved in.
 */
export function fightOf(heroes, foes, ranks, rules = {}) {
  const cast = (list) => list.map((entry) => (typeof entry === 'string' ? knight(entry) : entry));
  const entrants = entrantsOf({ Athéna: cast(heroes), Or: cast(foes) });
  const journal = Journal.start('Temple', new Ruleset(saintSeiya, rules), entrants);
  const [start, script] = [journal.fight, []];
  const context = () => ({ dice: new ListedDice([]), source });
  const table = {
    journal,
    play(...steps) {
      for (const step of steps) journal.play(clicked(journal, step), context());
      script.push(...steps);
      const { fight, refused } = playScript(start, script, source);
      expect(refused).toBeUndefined();
      expect(stateOf(fight)).toEqual(stateOf(journal.fight));
      expect(stateOf(readFight(writeFight({ journal, started })).journal.fight)).toEqual(stateOf(fight));
      return table;
    },
    turn: (dice) => table.play({ do: 'initiative', dice }, { do: 'no-raises' }),
    /** Everyone gives up what actions they have left. */
    endTurn() {
      while (journal.fight.board.phase !== 'initiative') table.play({ do: 'pass', by: table.waitingFor() });
      return table;
    },
    refusal: (step) => playScript(journal.fight, [step], source).refused?.refusal.message,
    fighter: (name) => fighterNamed(journal.fight, name),
    gauges: (name) => table.fighter(name).gauges,
    life: (name) => table.gauges(name).life,
    effects: (name) => table.fighter(name).effects.map((effect) => effect.name),
    waitingFor: () => saintSeiya.fight.waitingFor(journal.fight)?.name,
    totals: () => journal.lastRolls.map(({ roll }) => roll.total),
    offers: () => offers(journal.fight),
    /** Each line, with its breakdown. */
    log: () =>
      narrate(
        journal.fight,
        inForce(journal.entries).flatMap(({ events }) => events),
      ).map(({ text, breakdown }) => (breakdown ? `${text} (${breakdown})` : text)),
    forecast(command) {
      const work = forecast(journal.fight, command, false);
      for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
    },
    /** What a tactic does now, unasked or else when asked. */
    advice(name = 'balanced') {
      const [{ fight }, tactic] = [journal, saintSeiya.fight.tactics[name]];
      const unasked = fight.fighters.map((fighter) => inWriting(tactic).interject(fight, fighter)).find(Boolean);
      return unasked ?? inWriting(tactic).choose(fight, saintSeiya.fight.waitingFor(fight));
    },
  };
  return table.turn(ranks);
}

export const uses = (by, technique, more = {}) => ({ do: 'technique', by, technique, ...more });
export const takes = (...dice) => ({ do: 'take', dice });
