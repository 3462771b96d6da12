import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { CharacterState, GaugeSpec } from './state';

/** A second row of dots beside a trait. Its texts are translated. */
export interface ExtraDots {
  /** What they are, and what they give. */
  readonly label: string;
  readonly dots: number;
  /** The key of the derived value that `label` tells, and which a sheet need not repeat. */
  readonly derived: string;
}

/** A technique's line, with its kind and its level set apart. Its texts are translated. */
export interface RatedTechnique {
  readonly kind: string;
  readonly level: number;
  readonly text: string;
}

/** For a game whose sheets give ratings in dots. */
export interface DotRules<G extends Game> {
  /** The dots of a row, filled or not. A higher rating makes its row longer. */
  readonly row: number;
  /** By the key of a trait. */
  beside(rules: Ruleset<G>, state: CharacterState<G>, trait: string): ExtraDots | undefined;
  /** The gauges whose maximum is a rating, under their translated title. */
  ratedGauges(state: CharacterState<G>): { readonly title: string; readonly gauges: readonly GaugeSpec[] };
  technique(rules: Ruleset<G>, technique: G['technique'], state: CharacterState<G>): RatedTechnique;
}

/** `Boon ●● · Passive`. */
export function ratedLine({ kind, level, text }: RatedTechnique): string {
  return [`${kind} ${'●'.repeat(level)}`.trim(), text].filter(Boolean).join(' · ');
}
