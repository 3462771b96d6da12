import { seededDice } from '../../../src/engine/dice/dice';
import { offers } from '../../../src/engine/fight/decide';
import { outcomeOf } from '../../../src/engine/fight/fight';
import { Refusal } from '../../../src/engine/refusal';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { FIGHT_PARTS } from '../../../src/table/export/excerpt';
import { fightPage } from '../../../src/table/export/fight-page';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { playersFightView } from '../../../src/table/view/players';
import { Checkpoints } from '../../../src/table/viewer/checkpoints';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, playersOf } from '../../../src/table/viewer/viewer';
import { brigand, lysandre } from '../../engine/systems/forum-d100/characters';
import { bran, ilan, sweep } from '../../engine/systems/saga/characters';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';
import { brute, maelle } from '../../engine/systems/scion/characters';
import { campaignOf } from '../../support/campaign';
import { filesIn } from '../../support/games';
import { anyCommand } from '../../support/invariants';
import { started, told } from '../../support/journal';
import { randomCampaign } from '../../support/random-sheets';
import { journalOf } from '../view/support';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { inWriting } from '../../support/tactics';

const RUNS = { seed: 1, numRuns: 10, endOnFailure: true };
const TYPED = ['name', 'description', 'text', 'intent', 'goal', 'action', 'what'];

/** Everyone has a portrait, named after its sheet so that a hidden one would be noticed. */
const PORTRAITS = { portraitOf: ({ sheet }) => ({ id: sheet.name }) };

/** Every byte that any players get: their view, and each part of their export. */
function playersGet(journal, checkpoints = []) {
  return [playersOf('Heroes'), playersOf(), EVERY_PLAYER].map((viewer, index) => {
    const seen = project(journal, viewer, checkpoints[index]);
    return JSON.stringify(
      [playersFightView(seen, PORTRAITS), ...FIGHT_PARTS.map((part) => fightPage(seen, part))],
      null,
      1,
    );
  });
}

function accepts(move) {
  try {
    move();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

const changeable = (character) => (changes) => ({ ...character, sheet: { ...character.sheet, ...changes } });

function fromFile(id, ...names) {
  const { campaign } = campaignOf(filesIn(`examples/${id}`));
  const [hero, foe] = names.map((name) => changeable(campaign.characterSource(id).named(name)));
  return { system: campaign.rules(id).system, hero, foe };
}

/** Every other fight is between characters with random techniques, armor, items and effects. */
function castOf(game, seed) {
  if (seed % 2 === 0) return game;
  const [hero, foe] = randomCampaign(game.system, seed, ['Ana', 'Bo']).characters.map(changeable);
  return { ...game, hero, foe };
}

/** Every secret or hidden name starts with `prefix`. Two fighters are hidden: one among the foes, and one on its own. */
function fightWith({ system, hero, foe }, prefix) {
  const lurker = (name) => ({ character: foe({ name: `${prefix}${name}` }), hidden: true });
  return journalOf(system, { Heroes: [hero()], Foes: [lurker('a'), foe()], [`${prefix}side`]: [lurker('b')] });
}

/** A random command. A third are secret, with secret texts. Some open texts name a hidden fighter. */
function anyMove({ journal, source }, dice, step) {
  const command = anyCommand(journal.fight, source, dice);
  const secret = dice.roll(1, 3)[0] === 1;
  const { fields } = offers(journal.fight, { tiers: ['main', 'more', 'gm'], source }).find(
    (offer) => offer.command.do === command.do && !offer.refusal,
  );
  const open = dice.roll(1, 3)[0] === 1 ? `Gare à Zeda ${step}` : `Open${step}`;
  for (const { key, type } of fields)
    if (type === 'text' && TYPED.includes(key)) command[key] = secret ? `Zedtext${step}` : open;
  if (command.do === 'effect' && step % 2 === 0) {
    const [{ sheet }] = journal.fight.fighters.map(({ character }) => character);
    Object.assign(command, { 'each-turn': { life: -1 }, traits: { [Object.keys(sheet.skills)[0]]: -1 } });
  }
  if (command.do === 'add')
    Object.assign(command, {
      name: null,
      count: 1,
      side: 'Foes',
      hidden: command.character.startsWith('Zed') || command.hidden,
    });
  return command.do === 'reveal' && command.target.startsWith('Zed')
    ? { do: 'note', text: open }
    : { ...command, secret };
}

/** The moves of a random fight, each with what the players get after it. */
function randomFight(cast, seed) {
  const fight = fightWith(cast, 'Zed');
  const steps = [];
  const dice = seededDice(seed);
  for (let step = 0; step < 50; step++) {
    const { lastRolls } = fight.journal;
    const ruling = lastRolls.length > 0 &&
      dice.roll(1, 8)[0] === 1 && { roll: 0, ruling: dice.roll(1, 20)[0], secret: step % 2 === 0 };
    const command = anyMove(fight, dice, step);
    const move = ({ journal, source }, rename = (given) => given) => {
      const context = { dice: seededDice(seed, step), source };
      if (ruling) journal.override(ruling, context);
      else journal.play(rename(command), context);
    };
    if (accepts(() => move(fight))) steps.push({ move, seen: playersGet(fight.journal) });
  }
  return { cast, steps, journal: fight.journal };
}

describe.each([
  { system: saintSeiya, hero: aethys, foe: morvax, idles: ['pass', 'no-raises'] },
  { system: scion, hero: maelle, foe: brute, idles: ['inactive'] },
  { system: saga, hero: ilan, foe: (changes) => bran(changes, { techniques: [sweep] }), idles: ['pass', 'declare'] },
  { system: forumD100, hero: lysandre, foe: brigand, idles: ['pass'] },
  { ...fromFile('enquete', 'La libraire', 'Le veilleur'), idles: ['pass'] },
])('in $system.id, no byte that the players get changes', (game) => {
  const { system, hero, foe, idles } = game;

  const fights = new Map();
  afterAll(() => fights.clear());

  /** The properties share their fights, since what the players get is slow to work out. */
  function checkRandomFights(check) {
    const property = fc.property(fc.nat(), (seed) => {
      if (!fights.has(seed)) fights.set(seed, randomFight(castOf(game, seed), seed));
      check(fights.get(seed));
    });
    fc.assert(property, RUNS);
  }

  it('when every secret and hidden thing is renamed, or the fight is read from its file', () => {
    const rename = (command) => JSON.parse(JSON.stringify(command).replaceAll('Zed', 'Another name '));
    checkRandomFights(({ cast, steps, journal }) => {
      const renamed = fightWith(cast, 'Another name ');
      for (const { move, seen } of steps) {
        move(renamed, rename);
        expect(playersGet(renamed.journal)).toEqual(seen);
      }
      expect(told(journal).join()).toContain('Zed');
      expect(playersGet(readFight(writeFight({ journal, started })).journal)).toEqual(playersGet(journal));
    });
  });

  it('when a hidden fighter is added, or a secret command touches nobody, at any moment', () => {
    checkRandomFights(({ cast, steps }) => {
      const unseen = [
        { do: 'add', character: cast.foe().sheet.name, side: 'Foes', hidden: true },
        { do: 'add', character: cast.hero().sheet.name, side: 'Traitors', count: 2, hidden: true },
        { do: 'note', text: 'Chut', secret: true },
        { do: 'check', by: 'Zeda', roll: '1d6', secret: true },
      ];
      const fight = fightWith(cast, 'Zed');
      const { journal, play } = fight;
      for (const { move, seen } of steps) {
        move(fight);
        const { length } = journal.entries;
        accepts(() => play(unseen[length % unseen.length]));
        expect(playersGet(journal)).toEqual(seen);
        journal.goTo(length);
      }
    });
  });

  it('when a client resumes its log from a checkpoint, through undo and redo', () => {
    const checkpoints = [new Checkpoints(), new Checkpoints(), new Checkpoints()];
    checkRandomFights(({ cast, steps }) => {
      const fight = fightWith(cast, 'Zed');
      const { journal } = fight;
      for (const { move } of steps) {
        move(fight);
        const { length } = journal.entries;
        for (const played of length % 7 === 0 ? [length, length - 6, length] : [length]) {
          journal.goTo(played);
          // Each move adds one entry.
          expect(playersGet(journal, checkpoints)).toEqual(steps[played - 1].seen);
        }
      }
    });
  });

  it('when a hidden fighter stands by through a whole fight', () => {
    const rules = system.fight;
    let compared = 0;
    const [tactic] = Object.values(rules.tactics);
    const property = fc.property(fc.nat(), (seed) => {
      const plain = journalOf(system, { Heroes: [hero()], Foes: [foe()] }).journal;
      const haunted = journalOf(system, {
        Heroes: [hero()],
        Foes: [{ character: foe({ name: 'Zed' }), hidden: true }, foe()],
      }).journal;
      const faces = seededDice(seed);
      for (let step = 0; step < 60; step++) {
        // All the dice of a command show one face, so that the hidden fighter's take nobody else's.
        const [face] = faces.roll(1, 90);
        const dice = { roll: (count, sides) => Array(count).fill(1 + (face % (sides - 1))) };
        const awaited = rules.waitingFor(plain.fight);
        const command = inWriting(tactic).choose(plain.fight, awaited);
        const isAttack =
          ['attack', 'technique', 'two-attacks', 'grapple', 'move'].includes(command.do) && system !== scion;
        const target = isAttack && plain.fight.fighters.find(({ id }) => id !== awaited.id).name;
        for (const journal of [plain, haunted]) journal.play({ ...(target && { target }), ...command }, { dice });
        const waitsInVain = () =>
          rules.waitingFor(haunted.fight)?.name !== rules.waitingFor(plain.fight)?.name ||
          haunted.fight.turn !== plain.fight.turn ||
          haunted.fight.board.phase !== plain.fight.board.phase;
        const idle = (name) =>
          accepts(() => haunted.play(name === 'no-raises' ? { do: name } : { do: name, by: 'Zed' }, { dice }));
        while (!outcomeOf(plain.fight) && waitsInVain() && idles.some(idle));
        if (outcomeOf(plain.fight)) {
          const [one, other] = [plain, haunted].map(
            (journal) => playersFightView(project(journal, playersOf())).fight.prompt,
          );
          // Scion counts wounds at the end of a tick, which may still wait for the hidden fighter.
          if (system !== scion) expect(other).toBe(one);
          return;
        }
        // Scion's wheel stops on empty ticks for a fighter on Guard, but not after a tick on which someone has acted.
        if (haunted.fight.turn > plain.fight.turn && system === scion) return;
        expect(playersGet(haunted)).toEqual(playersGet(plain));
        compared++;
      }
    });
    fc.assert(property, RUNS);
    expect(compared).toBeGreaterThan(5 * RUNS.numRuns);
  });
});
