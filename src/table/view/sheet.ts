import { prepared } from '../../engine/effects/active';
import { describeWorkings } from '../../engine/effects/describe';
import { effectFrom, effectList } from '../../engine/effects/effect';
import type { Detail, Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { itemKey, itemsOf } from '../../engine/sheet/items';
import { gauge, wornArmor, type CharacterState } from '../../engine/sheet/state';
import { listed } from '../../engine/sheet/values';
import { describeItem, explain } from '../../engine/techniques/describe';
import { t, translate } from '../../text/translate';
import { portraitView, type PortraitSource, type PortraitView } from './portrait';
import { proseOf, type Prose } from './prose';
import { ratedGauges, sheetTraits, type RatedGauges, type SheetTrait } from './ratings';
import { vitalsOf, type Vitals } from './vitals';

interface DerivedView {
  readonly label: string;
  readonly value: string;
  readonly how: string;
  /** The house rule behind it, when that is still Paravent's default. */
  readonly defaults: readonly string[];
}

interface BoostView {
  readonly gauge: string;
  readonly label: string;
  readonly max: number;
  /** A roll takes one point from one of the boosts that share this name. */
  readonly group?: string;
}

/** What the roll form asks for in this game. */
interface RollingView {
  readonly skillTakesAttribute: boolean;
  readonly percentages: boolean;
  readonly difficulties: readonly number[];
  readonly usualDifficulty: number | null;
  readonly boosts: readonly BoostView[];
  /** On a player's own sheet: the difficulty and the modifier are the game master's to give. */
  readonly isRuled?: true;
}

export interface SheetLine {
  readonly name: string;
  /** What it does, in one line. */
  readonly text: string;
  /** What its author wrote of it and of its effects. */
  readonly description?: string;
  /** A technique's kind and level, in a game that rates in dots. */
  readonly kind?: string;
  readonly level?: number;
}

interface SheetSection {
  readonly title: string;
  readonly lines: readonly SheetLine[];
  /** Its lines are the character's `items`. */
  readonly ofItems?: true;
}

interface DetailView {
  readonly name: string;
  /** One for a text or a number, and one for each entry of a list or a map. */
  readonly parts: readonly string[];
}

interface TechniqueView extends SheetLine {
  readonly rollable: boolean;
}

export interface DrawnSheet extends Vitals {
  readonly name: string;
  readonly portrait: PortraitView;
  readonly game: string;
  readonly description: string;
  readonly player?: string;
  readonly xp?: number;
  readonly details: readonly DetailView[];
  readonly notes: Prose;
  readonly secrets: Prose;
  readonly traits: readonly SheetTrait[];
  readonly rated?: RatedGauges;
  readonly derived: readonly DerivedView[];
  readonly rolls: readonly { readonly name: string; readonly expression: string }[];
  readonly techniques: readonly TechniqueView[];
  readonly sections: readonly SheetSection[];
  readonly rolling: RollingView;
}

function modifierLines<G extends Game>(rules: Ruleset<G>, { character }: CharacterState<G>): SheetLine[] {
  return effectList(character.sheet.modifiers).map((written) => {
    const effect = effectFrom(rules.system, written, character.sheet.name);
    return { name: translate(effect.name), text: describeWorkings(rules, effect), description: written.description };
  });
}

function armorLines<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): SheetLine[] {
  const { armor } = state.character;
  if (!armor) return [];
  const text = rules.system.describeArmor(armor, rules);
  const description = explain({ ...armor, effect: armor.modifiers }, '');
  return [
    {
      name: armor.name,
      text: wornArmor(state) ? text : t('broken, so it gives nothing ({text})', { text }),
      description,
    },
  ];
}

function sectionsOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): SheetSection[] {
  const items = itemsOf(state.character).map((item) => ({
    name: item.name,
    text: listed(`× ${gauge(state, itemKey(item))}`, describeItem(rules, item, state)),
    description: explain(item, ''),
  }));
  return [
    { title: t('Armor'), lines: armorLines(rules, state) },
    ...rules.system.describeEquipment(rules, state),
    { title: t('Items'), lines: items, ofItems: true as const },
    { title: t('Modifiers'), lines: modifierLines(rules, state) },
  ].filter(({ lines }) => lines.length > 0);
}

function partsOf(detail: Detail): string[] {
  if (typeof detail !== 'object') return [String(detail)];
  if (Array.isArray(detail)) return detail.map(String);
  return Object.entries(detail).map(([label, result]) => t('{label}: {result}', { label, result }));
}

function detailsOf({ details = {} }: Game['character']): DetailView[] {
  return Object.entries(details)
    .filter(([name]) => !name.startsWith('x-'))
    .map(([name, detail]) => ({ name, parts: partsOf(detail) }));
}

function techniqueView<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  technique: G['technique'],
): TechniqueView {
  const { system } = rules;
  return {
    name: technique.name,
    ...(system.dots?.technique(rules, technique, state) ?? { text: system.describeTechnique(rules, technique, state) }),
    description: explain(technique, ''),
    rollable: system.techniqueRoll(rules, state, technique) !== undefined,
  };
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
export function drawSheet<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  campaign?: PortraitSource,
): DrawnSheet {
  const { system } = rules;
  const { sheet, techniques } = prepared(rules, state);
  const traits = sheetTraits(rules, state);
  const derived = system.derive(rules, state).filter(({ key }) => !traits.some(({ extra }) => extra?.derived === key));
  return {
    name: sheet.name,
    portrait: portraitView(campaign, state.character),
    game: translate(system.title),
    description: sheet.description ?? '',
    player: sheet.player,
    xp: sheet.xp,
    details: detailsOf(sheet),
    notes: proseOf(sheet.notes),
    secrets: proseOf(sheet.secrets),
    ...vitalsOf(rules, state),
    traits,
    rated: ratedGauges(rules, state),
    derived: derived.map(({ label, value, how, rule }) => ({
      label,
      how,
      value: value === null ? '∞' : String(value),
      defaults: rule !== undefined && rules.isDefault(rule) ? [rule] : [],
    })),
    rolls: Object.entries(sheet.rolls ?? {})
      .filter(([name]) => !name.startsWith('x-'))
      .map(([name, expression]) => ({ name, expression })),
    techniques: techniques.map((technique) => techniqueView(rules, state, technique)),
    sections: sectionsOf(rules, state),
    rolling: rollingOf(rules, state),
  };
}
