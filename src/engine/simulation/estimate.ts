import { intervalOf, type SideReport } from './report';
import type { Scenario } from './scenario';
import { Simulation, type Playing } from './simulate';

/** An estimate ends once every win rate is known to within this. */
const WANTED_MARGIN = 0.03;
/** Or after this many commands, since nobody has asked for it and a crowd's fights are long. */
const MOST_COMMANDS = 1_000_000;

const FIRST_RUNS = 4;
/** A round multiplies the fights by this at most, since few of them say little about how many are needed. */
const GROWTH = 4;
/** And adds at least this many, so that the workers have something to share. */
const LEAST_ROUND = 8;

export interface Estimate {
  readonly runs: number;
  readonly sides: readonly SideReport[];
  /** The farthest that any side's 95% interval reaches from its rate. */
  readonly margin: number;
  readonly isFinal: boolean;
}

function marginAfter(runs: number, sides: readonly SideReport[]): number {
  const reaches = sides.flatMap(({ winRate }) => intervalOf(winRate * runs, runs).map((bound) => bound - winRate));
  return Math.max(...reaches.map(Math.abs));
}

/** The fewest fights that would do if the rates stayed as they are: 125 at 100%, and over 1,000 at 50%. */
function runsNeeded(sides: readonly SideReport[], least: number, most: number): number {
  let runs = least;
  while (runs < most && marginAfter(runs, sides) > WANTED_MARGIN) runs++;
  return runs;
}

/** Plays in rounds and gives the win rates after each. They depend on the seed, and not on the workers. */
export async function* estimates(scenario: Scenario, playing: Playing): AsyncGenerator<Estimate> {
  const simulation = new Simulation(scenario, playing);
  for (let runs = FIRST_RUNS; ;) {
    await simulation.playUpTo(runs);
    const { sides } = simulation.report();
    const margin = marginAfter(runs, sides);
    const affordable = Math.floor((runs * MOST_COMMANDS) / (simulation.played.commands + 1));
    const isFinal = margin <= WANTED_MARGIN || affordable < runs + LEAST_ROUND;
    yield { runs, sides, margin, isFinal };
    if (isFinal) return;
    runs = runsNeeded(sides, runs + LEAST_ROUND, Math.min(GROWTH * runs, affordable));
  }
}
