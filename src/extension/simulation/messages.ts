import type { Aim, Balance } from '../../engine/simulation/balance';
import type { Knob } from '../../engine/simulation/knobs';
import type { SimulationReport } from '../../engine/simulation/report';
import type { ReportWording } from '../../engine/simulation/wording';

export interface EncounterOption {
  readonly value: string;
  readonly label: string;
}

/** What can be chosen about an encounter before it is simulated. */
export interface Lineup {
  readonly limit: { readonly unit: string; readonly usual: number };
  readonly tactics: readonly { readonly name: string; readonly help: string }[];
  readonly sides: readonly {
    readonly name: string;
    readonly fighters: readonly { readonly name: string; readonly tactic: string }[];
  }[];
  readonly entrants: readonly {
    readonly name: string;
    readonly knobs: readonly (Omit<Knob, 'path'> & { readonly label: string })[];
  }[];
}

/** All that the simulator's tab draws. Its texts are translated. */
export interface SimulationState {
  readonly encounters: readonly EncounterOption[];
  readonly chosen: string | null;
  readonly lineup: Lineup | null;
  readonly settings: SimulationSettings;
  readonly running: { readonly job: 'simulate' | 'balance'; readonly done: number } | null;
  readonly report: {
    readonly figures: SimulationReport;
    readonly wording: ReportWording;
    readonly stale: boolean;
  } | null;
  readonly balance: { readonly figures: Balance; readonly summary: string; readonly stale: boolean } | null;
  readonly problem: string | null;
}

/** `null` leaves it to Paravent: the usual number of fights, a new seed each time, the game's own limit. */
export interface SimulationSettings {
  readonly runs: number | null;
  readonly seed: number | null;
  readonly limit: number | null;
}

export type SimulationMessage =
  | { readonly do: 'choose'; readonly encounter: string }
  | { readonly do: 'tactic'; readonly fighters: readonly string[]; readonly tactic: string }
  | { readonly do: 'simulate'; readonly settings: SimulationSettings }
  | { readonly do: 'balance'; readonly settings: SimulationSettings; readonly aim: Aim }
  | { readonly do: 'cancel' }
  | { readonly do: 'open'; readonly run: number };

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const number: Test = (value) => Number.isFinite(value);
const texts: Test = (value) => Array.isArray(value) && value.every(text);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const setting: Test = (value) => value === null || number(value);
const shaped =
  (fields: Readonly<Record<string, Test>>): Test =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([key, test]) => test(Reflect.get(value, key)));

const settings = shaped({ runs: setting, seed: setting, limit: setting });
const aim = shaped({
  target: number,
  fighter: text,
  side: optional(text),
  vary: optional(text),
  from: optional(number),
  to: optional(number),
});

const SHAPES: Readonly<Record<SimulationMessage['do'], Readonly<Record<string, Test>>>> = {
  choose: { encounter: text },
  tactic: { fighters: texts, tactic: text },
  simulate: { settings },
  balance: { settings, aim },
  cancel: {},
  open: { run: number },
};

export function isSimulationMessage(message: unknown): message is SimulationMessage {
  return Object.entries(SHAPES).some(([name, fields]) => shaped({ ...fields, do: (given) => given === name })(message));
}
