import type { Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { ExtraDots } from '../../engine/sheet/dots';
import { knownTrait } from '../../engine/sheet/known-traits';
import type { CharacterState } from '../../engine/sheet/state';
import { translate } from '../../text/translate';
import { traitViews, type TraitView } from './vitals';

/** More than this are not counted at a glance, and the number stands alone. */
const MOST_DOTS = 10;

export interface DotRow {
  readonly filled: number;
  readonly length: number;
}

export interface SheetTrait extends TraitView {
  /** It is shown beside the character's name. */
  readonly headline?: true;
  readonly dots?: DotRow;
  readonly extra?: ExtraDots;
}

export interface RatedGauges {
  readonly title: string;
  readonly lines: readonly {
    readonly gauge: string;
    readonly name: string;
    readonly value: number;
    readonly dots?: DotRow;
  }[];
}

function dotRow<G extends Game>({ system }: Ruleset<G>, filled: number): DotRow | undefined {
  if (!system.dots || filled < 0 || filled > MOST_DOTS) return undefined;
  return { filled, length: Math.max(filled, system.dots.row) };
}

export function sheetTraits<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): SheetTrait[] {
  const { system } = rules;
  const hero = rules.prepare(state.character);
  return traitViews(rules, state).map((trait) => {
    const dots = dotRow(rules, trait.value);
    const extra = trait.kind === 'attribute' && system.dots?.beside(rules, state, hero.traitKey(trait.name));
    const headline = trait.kind === 'other' && knownTrait(system, trait.name)?.headline;
    return { ...trait, ...(headline && { headline }), ...(dots && { dots }), ...(extra && { extra }) };
  });
}

export function ratedGauges<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): RatedGauges | undefined {
  const rated = rules.system.dots?.ratedGauges(state);
  if (!rated?.gauges.length) return undefined;
  const lines = rated.gauges.map(({ key, label, max }) => ({
    gauge: key,
    name: translate(label),
    value: max,
    dots: dotRow(rules, max),
  }));
  return { title: rated.title, lines };
}
