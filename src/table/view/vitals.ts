import { carriedEffects, effectsOf, prepared, whenFault } from '../../engine/effects/active';
import { describeWorkings } from '../../engine/effects/describe';
import type { ActiveEffect } from '../../engine/effects/effect';
import type { FormulaLocator } from '../../engine/formula/located';
import type { Game } from '../../engine/game';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { itemKey, itemsOf } from '../../engine/sheet/items';
import type { TraitKind } from '../../engine/sheet/known-traits';
import { allTechniques, usesKey } from '../../engine/sheet/meters';
import { gauge, type CharacterState, type GaugeSpec } from '../../engine/sheet/state';
import type { Box } from '../../engine/system';
import { describeItem, explain } from '../../engine/techniques/describe';
import { t, translate } from '../../text/translate';

export interface GaugeView {
  readonly key: string;
  readonly label: string;
  /** Any of the user's `counters` is a `counter` here, with a ceiling or not. */
  readonly kind: GaugeSpec['kind'];
  readonly value: number;
  /** `null` for a counter with no ceiling. */
  readonly max: number | null;
  /** Of the armor, the technique or the item behind it. */
  readonly description?: string;
}

export interface EffectView {
  readonly name: string;
  /** What it does and what is left of its durations. Empty when it is a name alone. */
  readonly terms: string;
  readonly description?: string;
  readonly harmful: boolean;
  /** Its `when` does not hold now. */
  readonly idle?: true;
  /** Why its `when` cannot be worked out. */
  readonly fault?: string;
  readonly secret?: true;
  /** It comes with the sheet, its armor or a passive technique, so it cannot be ended. */
  readonly standing?: true;
}

export interface TraitView {
  readonly name: string;
  readonly kind: TraitKind;
  readonly value: number;
  /** What the sheet says, when effects have changed it. */
  readonly written?: number;
}

/** How a character is doing, on its sheet or in a fight. */
export interface Vitals {
  readonly gauges: readonly GaugeView[];
  /** Empty in a game that has no health boxes. */
  readonly track: readonly Box[];
  /** The kinds of wound that `track` draws, lightest first. */
  readonly wounds?: readonly GaugeView[];
  readonly effects: readonly EffectView[];
}

function isHarmful({ value = 0, actions = 0, traits = {}, 'each-turn': moves = {}, ...effect }: ActiveEffect): boolean {
  const changes = [value, actions, ...Object.values(traits), ...Object.values(moves)];
  return effect.held === true || Boolean(effect.prevents?.length) || changes.some((change) => change < 0);
}

export function effectView<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  effect: ActiveEffect,
  counts: boolean,
  locator?: FormulaLocator,
): EffectView {
  const { name, description, turns, rolls, secret } = effect;
  const left = (unit: string, count: number | undefined): string =>
    count === undefined ? '' : t('{unit} left: {count}', { unit, count });
  const terms = [
    describeWorkings(rules, effect),
    left(translate(rules.system.fight.clock.unit), turns),
    left(t('Rolls'), rolls),
  ];
  const fault = counts ? undefined : whenFault(rules, state, effect, locator);
  return {
    name: translate(name),
    terms: terms.filter((term) => term !== '').join(' · '),
    ...(description && { description: description.trim() }),
    harmful: isHarmful(effect),
    ...(!counts && { idle: true }),
    ...(fault && { fault }),
    ...(secret && { secret }),
    ...(effect.id === undefined && { standing: true }),
  };
}

/** What always comes with the sheet is no news. It is told only while a `when` switches it on, or fails. */
function effectViews<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  locator?: FormulaLocator,
): EffectView[] {
  const counted = effectsOf(rules, state);
  return carriedEffects(rules, state).flatMap((effect) => {
    const isStanding = effect.id === undefined;
    if (isStanding && effect.when === undefined) return [];
    const view = effectView(rules, state, effect, counted.includes(effect), locator);
    return isStanding && view.idle && view.fault === undefined ? [] : view;
  });
}

function descriptionOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, { key, kind }: GaugeSpec): string {
  const { armor } = state.character;
  if (kind === 'armor' && armor) return `${armor.name}\n${explain(armor, rules.system.describeArmor(armor, rules))}`;
  const item = itemsOf(state.character).find((held) => itemKey(held) === key);
  if (item) return explain(item, describeItem(rules, item, state));
  const technique = allTechniques(state.character).find((known) => usesKey(known) === key);
  return technique
    ? explain(technique, unlessRefused(() => rules.system.describeTechnique(rules, technique, state)) ?? '')
    : '';
}

/** Every gauge, but that of an armor which was left at home. */
export function gaugeViews<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): GaugeView[] {
  return state.meters
    .filter(({ kind }) => kind !== 'armor' || state.armored)
    .map((spec) => {
      const { key, label, kind, max, path } = spec;
      const description = descriptionOf(rules, state, spec);
      return {
        key,
        label: translate(label),
        kind: path[0] === 'counters' ? 'counter' : kind,
        max: kind === 'counter' ? null : max,
        value: gauge(state, key),
        ...(description && { description }),
      };
    });
}

/** `250 / 400`, or a number alone where there is no ceiling. */
export function gaugeFigure({ kind, value, max }: GaugeView, slash = ' / '): string {
  const figure = max === null ? String(value) : `${value}${slash}${max}`;
  return kind === 'armor' && value === 0 ? t('{figure} (broken)', { figure }) : figure;
}

export function traitViews<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): TraitView[] {
  const sheet = rules.prepare(state.character);
  return Array.from(prepared(rules, state).traits.values(), ({ key, name, kind, value }) => {
    const written = sheet.traits.get(key)?.value ?? 0;
    return { name, kind, value, ...(written !== value && { written }) };
  });
}

export function vitalsOf<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  locator?: FormulaLocator,
): Vitals {
  const track = rules.system.healthTrack?.(rules, state) ?? [];
  const all = gaugeViews(rules, state);
  const wounds = all.filter(({ kind }) => kind === 'wounds' && track.length > 0);
  const gauges = all.filter((view) => !wounds.includes(view));
  return { gauges, track, ...(wounds.length > 0 && { wounds }), effects: effectViews(rules, state, locator) };
}
