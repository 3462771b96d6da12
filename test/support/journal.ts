import { seededDice } from '../../src/engine/dice/dice';
import { fighterNamed, outcomeOf } from '../../src/engine/fight/fight';
import { Refusal } from '../../src/engine/refusal';
import { Ruleset } from '../../src/engine/ruleset';
import { forumD100 } from '../../src/engine/systems/forum-d100';
import { Journal } from '../../src/table/journal/journal';
import { narrate } from '../../src/engine/fight/narrate';
import { project } from '../../src/table/viewer/projection';
import { GAME_MASTER } from '../../src/table/viewer/viewer';
import { brigand, lysandre } from '../engine/systems/forum-d100/characters';
import { campaignOf, sampleFiles } from './campaign';
import { anyCommand } from './invariants';
import { entrantsOf } from './table';
import { inWriting } from './tactics';

export const started = '2026-03-14T20:30:00+01:00';
export const means = () => ({ dice: seededDice(1) });

export function journalOf(system, sides, ...commands) {
  const journal = Journal.start('Embuscade', new Ruleset(system), entrantsOf(sides));
  for (const command of commands) journal.play(command, means());
  return journal;
}

/** Lysandre (20 life, hits at 65, deals 5) against the Brigand (30 life, dodges at 20), after `commands`. */
export function ambush(...commands) {
  return journalOf(forumD100, { Heroes: [lysandre()], Foes: [brigand()] }, ...commands);
}

export const lifeIn = (journal, name) => fighterNamed(journal.fight, name).gauges.life;
export function told(journal, viewer = GAME_MASTER) {
  const { fight, log } = project(journal, viewer);
  return log.flatMap(({ events }) => narrate(fight, events)).map(({ text }) => text);
}

const sources = new Map();

/** A game's sample characters: the first against two copies of the last. */
export function sampleFight({ id }) {
  if (!sources.has(id)) sources.set(id, campaignOf(sampleFiles(id)).campaign);
  const campaign = sources.get(id);
  const characters = campaign.sheets('character').map((sheet) => campaign.character(sheet));
  const sides = { Heroes: [characters[0]], Foes: [{ character: characters.at(-1), count: 2, name: 'Ombre' }] };
  return {
    journal: Journal.start('Sample', campaign.rules(id), entrantsOf(sides)),
    source: campaign.characterSource(id),
  };
}

/** One random move: mostly a command on offer, and now and then a ruling on the last roll. False if it was refused. */
export function playAny(journal, source, dice) {
  try {
    const [draw] = dice.roll(1, 8);
    if (draw === 1 && journal.lastRolls.length > 0) {
      journal.override(
        { roll: dice.roll(1, journal.lastRolls.length)[0] - 1, ruling: dice.roll(1, 30)[0] },
        { dice, source },
      );
    } else journal.play({ ...anyCommand(journal.fight, source, dice), secret: draw === 2 }, { dice, source });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Everyone follows the game's first tactic. It gives up on a fight that does not end. */
export function playToEnd(journal) {
  const game = journal.fight.rules.system.fight;
  const [tactic] = Object.values(game.tactics);
  const dice = seededDice(1);
  while (!outcomeOf(journal.fight) && journal.entries.length < 500)
    journal.play(inWriting(tactic).choose(journal.fight, game.waitingFor(journal.fight)), { dice });
}
