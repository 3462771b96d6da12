import type { CharacterSource } from '../src/engine/fight/command';
import type { Journal } from '../src/table/journal/journal';
import { median, percentile, report, timings } from './report.mts';
import { bundled } from './support/bundled.mts';

const host = await bundled<typeof import('./support/fight.mts')>('fight.mts');
const { fightView, playersFightView, present, project, readFight, seededDice, stageOf, writeFight } = host;

const FIGHTERS = 50;
const EVENTS = 5000;
const MOVES = 100;
const started = '2026-03-14T20:30:00+01:00';
const dice = seededDice(1);
const examples = await host.exampleEncounters();

/** The default tactic plays, and the game master replaces whoever falls, so that fifty stay in the fight. */
function playNext(journal: Journal): void {
  const { fight } = journal;
  const game = fight.rules.system.fight;
  const fallen = present(fight).find(({ out }) => out);
  const short = fight.fighters.find(
    ({ side }) => present(fight).filter((other) => other.side === side).length < FIGHTERS / 2,
  );
  if (short) {
    const { character, side, baseName } = short;
    const source = {
      names: () => [baseName],
      named: () => character,
      current: () => character,
      rules: () => fight.rules,
    };
    journal.play({ do: 'add', character: baseName, side }, { dice, source });
  } else if (fallen) journal.play({ do: 'remove', target: fallen.name }, { dice });
  else journal.play(host.tacticalCommand(fight, game.waitingFor(fight), dice), { dice });
}

function longFight(id: string): Journal {
  const duel = examples
    .map(({ scenario }) => stageOf(scenario).fight)
    .find(({ rules, order }) => rules.system.id === id && order.length === 2);
  if (!duel) throw new Error(`The examples have no duel in ${id}.`);
  const entrants = duel.fighters.map(({ character, side }) => ({ character, side, count: FIGHTERS / 2 }));
  const journal = host.Journal.start('Benchmark', duel.rules, entrants);
  for (let events = 0; events < EVENTS; events += journal.entries.at(-1)?.events.length ?? 0) playNext(journal);
  return journal;
}

/** A campaign whose sheets are still those of the fight, which the session finds out by comparing them after each move. */
function sourceOf({ fight }: Journal): CharacterSource {
  const sheets = new Map(fight.fighters.map(({ character }) => [character.sheet.name, structuredClone(character)]));
  return {
    names: () => [...sheets.keys()],
    named: (name) => sheets.get(name),
    current: ({ sheet }) => sheets.get(sheet.name),
    rules: () => fight.rules,
  };
}

/** Gives what the session does after a move: both panels' views as messages. */
function panelsOn(journal: Journal, source: CharacterSource): () => void {
  const [log, master, players] = [new host.LogFeed(), new host.Checkpoints(), new host.Checkpoints()];
  const playersSide = journal.fight.fighters[0]?.side ?? '';
  const encounter = { description: '', notes: [], secrets: [], xp: 0 };
  const setting = {
    revision: 0,
    save: { state: 'saved' },
    notices: [],
    playersSide,
    serial: 1,
    watched: true,
    automatic: null,
    encounter,
  } as const;
  return () => {
    const seen = project(journal, host.GAME_MASTER, master);
    const playersView = playersFightView(project(journal, host.playersOf(playersSide), players));
    JSON.stringify([fightView({ journal }, seen, source, setting), log.patch(seen), playersView]);
  };
}

for (const { id } of host.SYSTEMS.filter(({ data }) => !data)) {
  const played = longFight(id);
  const source = sourceOf(played);
  const bytes = writeFight({ journal: played, started });
  const opening = await timings(5, () => panelsOn(readFight(bytes).journal, source)());
  report(`${id}: open and draw ${Math.round(bytes.length / 1000)} kB`, median(opening), 'ms', { under: 300 });

  const { journal } = readFight(bytes);
  const draw = panelsOn(journal, source);
  draw();
  const measure = async (work: string, move: () => unknown): Promise<void> => {
    const times = await timings(MOVES, () => {
      move();
      draw();
      writeFight({ journal, started });
    });
    report(`${id}: ${work}, both views and the file's bytes, p95`, percentile(times, 95), 'ms', { under: 16 });
  };
  await measure('a command', () => playNext(journal));
  await measure('an undo', () => journal.undo());
}
