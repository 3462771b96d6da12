import type { Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { gauge, type Standing } from '../../engine/sheet/standing';
import { traitsOf, type TraitKind } from '../../engine/sheet/traits';
import { signed } from '../../engine/sheet/values';
import type { Section } from '../../engine/system';
import { spell, t } from '../../text/translate';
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

/** What the roll form asks for in this game. */
export interface RollingView {
  readonly skillTakesAttribute: boolean;
  readonly difficulties: readonly number[];
  readonly usualDifficulty: number | null;
  readonly boosts: readonly { readonly gauge: string; readonly label: string; readonly max: number }[];
}

export interface DrawnSheet extends Vitals {
  readonly name: string;
  readonly game: string;
  readonly description: string;
  readonly traits: readonly TraitView[];
  readonly derived: readonly DerivedView[];
  readonly rolls: readonly { readonly name: string; readonly expression: string }[];
  readonly techniques: readonly { readonly name: string; readonly text: string; readonly rollable: boolean }[];
  readonly sections: readonly Section[];
  readonly rolling: RollingView;
}

function sectionsOf<G extends Game>(rules: Ruleset<G>, standing: Standing<G>): Section[] {
  const { armor, sheet } = standing.character;
  const modifiers = (sheet.modifiers ?? []).map(({ name, value, to }) => ({
    name,
    text: signed(value) + (to === undefined ? '' : ` (${to})`),
  }));
  return [
    { title: t('Armor'), lines: armor ? [{ name: armor.name, text: rules.system.describeArmor(armor) }] : [] },
    ...rules.system.describeEquipment(rules, standing),
    { title: t('Modifiers'), lines: modifiers },
  ].filter(({ lines }) => lines.length > 0);
}

function rollingOf<G extends Game>(rules: Ruleset<G>, standing: Standing<G>): RollingView {
  const { skillTakesAttribute, boosts } = rules.system.rolling;
  const suggested = rules.system.rolling.difficulties?.(rules);
  return {
    skillTakesAttribute,
    difficulties: suggested?.offered ?? [],
    usualDifficulty: suggested?.usual ?? null,
    boosts: boosts.map((boost) => ({
      gauge: boost.gauge,
      label: spell(boost.label),
      max: Math.min(boost.max(rules, standing), gauge(standing, boost.gauge)),
    })),
  };
}

/** Throws a `Refusal` when a house rule cannot be computed for this character. */
export function drawSheet<G extends Game>(rules: Ruleset<G>, standing: Standing<G>): DrawnSheet {
  const { system } = rules;
  const { sheet, techniques } = standing.character;
  return {
    name: sheet.name,
    game: spell(system.title),
    description: sheet.description ?? '',
    ...vitalsOf(rules, standing),
    traits: [...traitsOf(system, standing.character).values()].map(({ name, kind, value }) => ({ name, kind, value })),
    derived: system.derive(rules, standing).map(({ label, value, how, rule }) => ({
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
      text: system.describeTechnique(rules, technique, standing),
      rollable: system.techniqueRoll(rules, standing, technique) !== undefined,
    })),
    sections: sectionsOf(rules, standing),
    rolling: rollingOf(rules, standing),
  };
}
