import { effectList } from '../../engine/effects/effect';
import type { Detail, Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { gauge, type CharacterState } from '../../engine/sheet/state';
import type { TraitKind } from '../../engine/sheet/known-traits';
import { signed } from '../../engine/sheet/values';
import type { Section } from '../../engine/system';
import { translate, t } from '../../text/translate';
import { proseOf, type Prose } from './prose';
import { vitalsOf, type Vitals } from './vitals';

export interface TraitView {
  readonly name: string;
  readonly kind: TraitKind;
  readonly value: number;
}

export interface DerivedView {
  readonly label: string;
  readonly value: string;
  readonly how: string;
  /** The house rule behind it, when that is still Paravent's default. */
  readonly defaults: readonly string[];
}

export interface BoostView {
  readonly gauge: string;
  readonly label: string;
  readonly max: number;
  /** A roll takes one point from one of the boosts that share this name. */
  readonly group?: string;
}

/** What the roll form asks for in this game. */
export interface RollingView {
  readonly skillTakesAttribute: boolean;
  readonly percentages: boolean;
  readonly difficulties: readonly number[];
  readonly usualDifficulty: number | null;
  readonly boosts: readonly BoostView[];
}

export interface TechniqueView {
  readonly name: string;
  /** What it does, in one line. */
  readonly text: string;
  /** What its author wrote of it and of its effects. */
  readonly description?: string;
  readonly rollable: boolean;
}

export interface DrawnSheet extends Vitals {
  readonly name: string;
  readonly game: string;
  readonly description: string;
  /** Who plays it, its experience and its `details`. */
  readonly facts: readonly { readonly name: string; readonly text: string }[];
  readonly notes: Prose;
  readonly secrets: Prose;
  readonly traits: readonly TraitView[];
  readonly derived: readonly DerivedView[];
  readonly rolls: readonly { readonly name: string; readonly expression: string }[];
  readonly techniques: readonly TechniqueView[];
  readonly sections: readonly Section[];
  readonly rolling: RollingView;
}

function sectionsOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): Section[] {
  const { armor, sheet } = state.character;
  const modifiers = effectList(sheet.modifiers).map(({ name = '', value = 0, to }) => ({
    name,
    text: signed(value) + (to === undefined ? '' : ` (${to})`),
  }));
  return [
    { title: t('Armor'), lines: armor ? [{ name: armor.name, text: rules.system.describeArmor(armor, rules) }] : [] },
    ...rules.system.describeEquipment(rules, state),
    { title: t('Modifiers'), lines: modifiers },
  ].filter(({ lines }) => lines.length > 0);
}

function detailText(detail: Detail): string {
  if (typeof detail !== 'object') return String(detail);
  if (Array.isArray(detail)) return detail.join(', ');
  return Object.entries(detail)
    .map(([label, result]) => t('{label}: {result}', { label, result }))
    .join(', ');
}

function factsOf({ player, xp, details = {} }: Game['character']): DrawnSheet['facts'] {
  return [
    ...(player === undefined ? [] : [{ name: t('Player'), text: player }]),
    ...(xp === undefined ? [] : [{ name: t('Experience'), text: String(xp) }]),
    ...Object.entries(details)
      .filter(([name]) => !name.startsWith('x-'))
      .map(([name, detail]) => ({ name, text: detailText(detail) })),
  ];
}

function rollingOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): RollingView {
  const { skillTakesAttribute, percentages = false } = rules.system.rolling;
  const suggested = rules.system.rolling.difficulties?.(rules);
  return {
    skillTakesAttribute,
    percentages,
    difficulties: suggested?.offered ?? [],
    usualDifficulty: suggested?.usual ?? null,
    boosts: rules.system.rolling.boosts(state).map((boost) => ({
      gauge: boost.gauge,
      label: translate(boost.label),
      max: Math.min(boost.max(rules, state), gauge(state, boost.gauge)),
      ...(boost.group && { group: translate(boost.group) }),
    })),
  };
}

/** Throws a `Refusal` when a house rule cannot be computed for this character. */
export function drawSheet<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): DrawnSheet {
  const { system } = rules;
  const { sheet, techniques } = state.character;
  return {
    name: sheet.name,
    game: translate(system.title),
    description: sheet.description ?? '',
    facts: factsOf(sheet),
    notes: proseOf(sheet.notes),
    secrets: proseOf(sheet.secrets),
    ...vitalsOf(rules, state),
    traits: [...rules.prepare(state.character).traits.values()].map(({ name, kind, value }) => ({ name, kind, value })),
    derived: system.derive(rules, state).map(({ label, value, how, rule }) => ({
      label,
      how,
      value: value === null ? '∞' : String(value),
      defaults: rule !== undefined && rules.isDefault(rule) ? [rule] : [],
    })),
    rolls: Object.entries(sheet.rolls ?? {})
      .filter(([name]) => !name.startsWith('x-'))
      .map(([name, expression]) => ({ name, expression })),
    techniques: techniques.map((technique) => ({
      name: technique.name,
      text: system.describeTechnique(rules, technique, state),
      description: technique.description,
      rollable: system.techniqueRoll(rules, state, technique) !== undefined,
    })),
    sections: sectionsOf(rules, state),
    rolling: rollingOf(rules, state),
  };
}
