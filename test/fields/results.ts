import { seededDice } from '../../src/engine/dice/dice';
import { decide, offers, startFight } from '../../src/engine/fight/decide';
import { present } from '../../src/engine/fight/fight';
import { narrate } from '../../src/engine/fight/narrate';
import { anyOf, randomCommand } from '../../src/engine/fight/random-command';
import { playScript } from '../../src/engine/fight/script';
import { priceOf, ratingsOf } from '../../src/engine/sheet/experience';
import { sampleOf } from '../../src/engine/simulation/play';
import { scenarioOf } from '../../src/engine/simulation/scenario';
import { describeSheet } from '../../src/language/describe';
import { planAfterFight } from '../../src/table/apply/after-fight';
import { sheetPage } from '../../src/table/export/sheet-page';
import { Journal } from '../../src/table/journal/journal';
import { boardView } from '../../src/table/view/board';
import { encounterView } from '../../src/table/view/encounter';
import { notesOf } from '../../src/table/view/line-up';
import { lobbyView } from '../../src/table/view/lobby';
import { project } from '../../src/table/viewer/projection';
import { EVERY_PLAYER } from '../../src/table/viewer/viewer';

/** A field that does something nearly always shows in the first fight. Only one that does not goes through them all. */
const FIGHTS = 100;
const COMMANDS = 60;

const encounterOf = ({ campaign }) => campaign.encounter(campaign.sheets('encounter')[0]);
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** What came of a command, in figures. Facts, effects and gauges that never move are left out: they may only echo a sheet. */
function resultOf(fight, events) {
  const figures = events.flatMap((event) => {
    if (event.type === 'roll') return [[event.by, event.roll.total, event.roll.difficulty, event.roll.success]];
    return event.type === 'gauge' ? [[event.fighter, event.gauge, event.from, event.to]] : [];
  });
  const fighters = present(fight).map(({ name, out }) => [name, out]);
  return { figures, fighters, turn: fight.turn, awaited: fight.rules.system.fight.waitingFor(fight)?.id };
}

/** The fight once the encounter's script is played, and then the trial's. */
function opened(campaign, seed) {
  const { rules, entrants, source, steps } = encounterOf(campaign);
  const start = startFight(rules, entrants);
  if (start.refusal) throw start.refusal;
  const script = [...steps.map(({ command }) => command), ...campaign.script];
  const played = playScript(start.fight, script, source, seededDice(seed));
  return {
    refusal: played.refused?.refusal,
    fight: played.fight,
    opening: { title: '', rules, events: start.events },
    steps: [...played.steps],
  };
}

/** One of the players' commands. A figure that is not changed is left out, so that each campaign fills in its own. */
function anyMove(fight, dice) {
  const tiers = dice.roll(1, 3)[0] === 1 ? ['main', 'more'] : ['main'];
  const open = offers(fight, { tiers }).filter(({ refusal }) => !refusal);
  const offer = anyOf(open, dice);
  if (!offer) return undefined;
  const choices = offer.fields.filter((field) => 'options' in field);
  const fields = dice.roll(1, 3)[0] === 1 ? offer.fields : choices;
  const command = randomCommand({ ...offer, fields }, dice);
  const several = choices.find(({ type }) => type === 'choices');
  if (!several) return command;
  const names = several.options.filter(({ refusal }) => !refusal).map(({ value }) => value);
  return { ...command, [several.key]: names.slice(0, dice.roll(1, 2)[0]) };
}

/**
 * Whether the same commands with the same dice ever come to different results. The commands are taken from the offers
 * of each campaign in turn, so a form that merely looks different changes nothing.
 */
function fightsDiffer(...campaigns) {
  for (let seed = 0; seed < FIGHTS; seed++) {
    const starts = campaigns.map((campaign) => opened(campaign, seed));
    if (starts.every(({ refusal }) => refusal)) throw starts[0].refusal;
    const [one, other] = starts.map(({ fight, steps }) => steps.map(({ events }) => resultOf(fight, events)));
    if (differ(one, other)) return true;
    let fights = starts.map(({ fight }) => fight);
    const choosing = seededDice(seed, COMMANDS + 1);
    for (let step = 0; step < COMMANDS; step++) {
      const command = anyMove(fights[seed % 2], choosing);
      if (!command) continue;
      const decisions = fights.map((fight) => decide(fight, command, seededDice(seed, step + 1)));
      const [before, after] = decisions.map(({ refusal, fight, events }) => !refusal && resultOf(fight, events));
      if (differ(before, after)) return true;
      if (before) fights = decisions.map(({ fight }) => fight);
    }
  }
  return false;
}

/** A fight of random commands, as it would be saved. */
function journalOf(campaign, seed) {
  const { refusal, opening, steps } = opened(campaign, seed);
  if (refusal) throw refusal;
  const journal = Journal.ofSteps(opening, steps);
  journal.goTo(steps.length);
  const dice = seededDice(seed, 1);
  for (let step = 0; step < COMMANDS / 2; step++) {
    const command = anyMove(journal.fight, dice);
    if (command && !decide(journal.fight, command, seededDice(seed, step)).refusal)
      journal.play(command, { dice: seededDice(seed, step) });
  }
  return journal;
}

const comparing =
  (observe) =>
  (...campaigns) =>
    [0, 1, 2, 3, 4, 5].some((seed) => differ(...campaigns.map((campaign) => observe(campaign, seed))));

function toldIn({ fight, log }) {
  const events = log.flatMap((entry) => entry.events);
  return [narrate(fight, events).map(({ text }) => text), fight.fighters.map(({ effects }) => effects.length)];
}

/** The places where a change may show. Each takes the campaign before and after it. */
export const SHOWS_IN = {
  fight: fightsDiffer,
  simulation: comparing((campaign, seed) =>
    sampleOf('', scenarioOf(encounterOf(campaign)), seed, 1).steps.map(({ command }) => command),
  ),
  players: comparing((campaign, seed) => toldIn(project(journalOf(campaign, seed), EVERY_PLAYER))),
  sheets: comparing((campaign, seed) =>
    planAfterFight(campaign.campaign, journalOf(campaign, seed)).changes.map(({ writes }) => writes),
  ),
  tasks: comparing((campaign, seed) => {
    const { fight } = journalOf(campaign, seed);
    return fight.fighters.map((fighter) => fight.rules.system.fight.tasks(fight, fighter));
  }),
  cards: comparing((files, seed) => {
    const { portraits } = files.campaign;
    for (const path of portraits.takeStale()) portraits.set(path, { id: path, type: 'image/png', path });
    return boardView(project(journalOf(files, seed), EVERY_PLAYER), files.campaign).fighters.map(
      ({ portrait }) => portrait,
    );
  }),
  prices: comparing((files) => {
    const { rules, entrants } = encounterOf(files);
    const hero = rules.prepare(entrants[0].character);
    return ratingsOf(hero).flatMap(({ ratings }) => ratings.map((rating) => priceOf(hero, rating, 1)));
  }),
  findings: (before, after) =>
    differ(...[before, after].map(({ findings }) => findings().map(({ code, severity }) => [code, severity]))),
  view: comparing((files, seed) => {
    const { library, campaign } = files;
    const { rules, entrants } = encounterOf(files);
    const sheets = ['character', 'armor', 'technique'].map((kind) => describeSheet(campaign, campaign.sheets(kind)[0]));
    if (seed === 0)
      return [
        encounterView(notesOf(campaign.sheets('encounter')[0])),
        campaign.title,
        lobbyView(library, campaign, []),
        sheets,
        sheetPage(rules, entrants[0].character, true),
      ];
    const { fight, entries } = journalOf(files, seed);
    return toldIn({ fight, log: entries });
  }),
};
