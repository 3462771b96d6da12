import type { WrittenGauge } from '../../generated/sheets/common';
import { sameName } from '../../text/names';
import type { Label } from '../../text/translate';
import type { Character, Game, Path } from '../game';
import type { Ruleset } from '../ruleset';
import { currentOf } from './values';

/** What a gauge is, and where the sheet keeps it. */
export interface GaugeSpec {
  readonly key: string;
  readonly label: Label;
  /**
   * A `reserve` such as life is written as a gauge, and a full rest fills it. `wounds` count up from 0, and a full
   * rest clears them. An `item` is a count that rest does not bring back. The last two are written as plain numbers.
   */
  readonly kind: 'reserve' | 'wounds' | 'item';
  readonly max: number;
  /** The value on the sheet. */
  readonly initial: number;
  readonly path: Path;
}

export interface Effect {
  /** Unique among the effects of one fighter. */
  readonly id: number;
  readonly name: Label;
  /** Set on the effects that the game's rules look for, such as `poison`. */
  readonly kind?: string;
  /** What it adds to the rolls that `to` names, in the way that the game reads a bare number. */
  readonly value?: number;
  /** A trait's name or a roll's purpose. Every check, attack and defense when absent. */
  readonly to?: string;
  /** What is left of its durations. It ends when either runs out. */
  readonly turns?: number;
  readonly rolls?: number;
  /** It outlives the fight, as a condition on the sheet. */
  readonly lasting?: boolean;
  /** The players know nothing of it, for as long as it lasts. */
  readonly secret?: true;
}

/** A character as it stands now, on its sheet or in a fight. */
export interface CharacterState<G extends Game = Game> {
  readonly character: Character<G>;
  readonly armored: boolean;
  readonly meters: readonly GaugeSpec[];
  readonly gauges: Readonly<Record<string, number>>;
  readonly effects: readonly Effect[];
}

export function reserve(key: string, label: Label, max: number, written: WrittenGauge | undefined): GaugeSpec {
  return { key, label, kind: 'reserve', max, initial: currentOf(written) ?? max, path: [key] };
}

export function gauge(state: CharacterState, key: string): number {
  return state.gauges[key] ?? 0;
}

export function maximum(state: CharacterState, key: string): number {
  for (const spec of state.meters) if (spec.key === key) return spec.max;
  return 0;
}

export function missing(state: CharacterState, key: string): number {
  return maximum(state, key) - gauge(state, key);
}

/** The vitality of a character in a game that counts life in one gauge. */
export function shareOfLife<G extends Game>(_rules: Ruleset<G>, state: CharacterState<G>): number {
  return gauge(state, 'life') / (maximum(state, 'life') || 1);
}

export function wornArmor<G extends Game>(state: CharacterState<G>): G['armor'] | undefined {
  return state.armored ? state.character.armor : undefined;
}

export function effectOfKind(state: CharacterState, kind: string): Effect | undefined {
  return state.effects.find((effect) => effect.kind === kind);
}

/** The game's own condition that `name` stands for, if any. */
export function conditionKind<G extends Game>(rules: Ruleset<G>, name: string): string | undefined {
  const conditions = Object.entries(rules.system.conditions ?? {});
  return conditions.find(([kind, names]) => [kind, ...names].some((known) => sameName(known, name)))?.[0];
}

function conditionsOf<G extends Game>(rules: Ruleset<G>, { sheet }: Character<G>): Effect[] {
  return (sheet.conditions ?? []).map((condition, index) => {
    const { name, value, to, secret } = typeof condition === 'string' ? { name: condition } : condition;
    const kind = conditionKind(rules, name);
    return {
      id: index + 1,
      name,
      lasting: true,
      ...(kind && { kind }),
      ...(value ? { value } : {}),
      ...(to && { to }),
      ...(secret && { secret }),
    };
  });
}

/** A character as its sheet describes it. Throws a `Refusal` when a house rule cannot be computed for it. */
export function characterState<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  armored = true,
): CharacterState<G> {
  const meters = rules.system.meters(rules, character);
  const gauges = Object.fromEntries(meters.map(({ key, initial, max }) => [key, Math.min(initial, max)]));
  return { character, armored, meters, gauges, effects: conditionsOf(rules, character) };
}

/** What a full rest leaves in a gauge. `undefined` for an item, which does not come back. */
export function afterRest({ kind, max }: GaugeSpec): number | undefined {
  return { reserve: max, wounds: 0, item: undefined }[kind];
}

/** With full reserves, and no wound or condition. */
export function rested<G extends Game>(state: CharacterState<G>): CharacterState<G> {
  const gauges = state.meters.map((spec) => [spec.key, afterRest(spec) ?? gauge(state, spec.key)] as const);
  return { ...state, gauges: Object.fromEntries(gauges), effects: [] };
}
