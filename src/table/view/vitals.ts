import type { Effect } from '../../engine/effects/effect';
import type { Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { gauge, type CharacterState, type GaugeSpec } from '../../engine/sheet/state';
import { signed } from '../../engine/sheet/values';
import type { Box } from '../../engine/system';
import { translate, t } from '../../text/translate';

export interface GaugeView {
  readonly key: string;
  readonly label: string;
  readonly kind: GaugeSpec['kind'];
  readonly value: number;
  readonly max: number;
}

export interface EffectView {
  readonly name: string;
  /** Its modifier and what is left of its durations. Empty when it has neither. */
  readonly terms: string;
  readonly harmful: boolean;
  readonly secret?: true;
}

/** How a character is doing, on its sheet or in a fight. */
export interface Vitals {
  readonly gauges: readonly GaugeView[];
  /** Empty in a game that has no health boxes. */
  readonly track: readonly Box[];
  readonly effects: readonly EffectView[];
}

function effectView<G extends Game>(
  rules: Ruleset<G>,
  { name, value = 0, to, turns, rolls, secret }: Effect,
): EffectView {
  const left = (unit: string, count: number | undefined): string | undefined =>
    count === undefined ? undefined : t('{unit} left: {count}', { unit, count });
  const terms = [
    value === 0 ? undefined : signed(value) + (to === undefined ? '' : ` (${to})`),
    left(translate(rules.system.fight.clock.unit), turns),
    left(t('Rolls'), rolls),
  ];
  return {
    name: translate(name),
    terms: terms.filter((term) => term !== undefined).join(' · '),
    harmful: value < 0,
    ...(secret && { secret }),
  };
}

export function vitalsOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): Vitals {
  const track = rules.system.healthTrack?.(rules, state) ?? [];
  const gauges = state.meters
    .filter(({ kind }) => kind !== 'wounds' || track.length === 0)
    .map(({ key, label, kind, max }) => ({ key, label: translate(label), kind, max, value: gauge(state, key) }));
  return { gauges, track, effects: state.effects.map((effect) => effectView(rules, effect)) };
}
