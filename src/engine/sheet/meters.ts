import { sameName } from '../../text/names';
import { prepared } from '../effects/active';
import { effectFrom, effectList } from '../effects/effect';
import type { Character, Game } from '../game';
import { LIMITS } from '../limits';
import type { Ruleset } from '../ruleset';
import { ARMOR } from './gauge-names';
import { itemKey, itemsOf } from './items';
import type { PreparedCharacter } from './prepared';
import { afterRest, gauge, type CharacterState, type GaugeSpec, type Levels } from './state';
import { currentOf, maxOf } from './values';

/** Its own, then its armor's, worn or not. */
export function allTechniques<G extends Game>({ techniques, armorTechniques = [] }: Character<G>): G['technique'][] {
  return [...techniques, ...armorTechniques];
}

export function usesKey({ name }: { readonly name: string }): string {
  return `uses:${name}`;
}

function armorGauge({ sheet, armor }: Character): GaugeSpec[] {
  const max = armor?.life;
  if (max === undefined) return [];
  const initial = (typeof sheet.armor === 'object' ? sheet.armor.life : undefined) ?? max;
  return [{ key: 'armor', label: ARMOR, kind: 'armor', max, initial, path: ['armor', 'life'] }];
}

function counterGauges({ sheet }: Character): GaugeSpec[] {
  return Object.entries(sheet.counters ?? {}).map(([key, written]) => {
    const max = maxOf(written);
    const [initial, path] = [currentOf(written) ?? max ?? 0, ['counters', key]];
    return {
      key,
      label: key,
      kind: max === undefined ? 'counter' : 'reserve',
      max: max ?? LIMITS.number,
      initial,
      path,
    };
  });
}

function usesGauges(character: Character): GaugeSpec[] {
  const left = Object.entries(character.sheet.uses ?? {});
  return allTechniques(character).flatMap(({ name, uses: max }): GaugeSpec[] => {
    if (max === undefined) return [];
    const [written = name, initial = max] = left.find(([key]) => sameName(key, name)) ?? [];
    return [{ key: usesKey({ name }), label: name, kind: 'uses', max, initial, path: ['uses', written] }];
  });
}

function itemGauges(character: Character): GaugeSpec[] {
  return itemsOf(character).map(({ name, count = 1 }, index) => {
    const path = ['items', index, 'count'];
    return { key: itemKey({ name }), label: name, kind: 'item', max: count, initial: count, path };
  });
}

/** The game's own gauges, then those that a character has in any game. Of two with one key, the first is kept. */
function metersOf<G extends Game>(hero: PreparedCharacter<G>): GaugeSpec[] {
  const { rules, character } = hero;
  const shared = armorGauge(character).concat(counterGauges(character), usesGauges(character), itemGauges(character));
  const keys = new Set<string>();
  return [...rules.system.meters(hero), ...shared].filter(({ key }) => keys.size < keys.add(key).size);
}

/** A maximum that comes from a formula follows the traits. Not their secret changes, which the bar would give away. */
export function currentMeters<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): GaugeSpec[] {
  return metersOf(prepared(rules, { ...state, effects: state.effects.filter(({ secret }) => !secret) }));
}

function filled(meters: readonly GaugeSpec[]): Levels {
  return { meters, gauges: Object.fromEntries(meters.map(({ key, initial, max }) => [key, Math.min(initial, max)])) };
}

/** The gauges as the sheet has them. */
export function writtenLevels<G extends Game>(hero: PreparedCharacter<G>): Levels {
  return filled(metersOf(hero));
}

/** A character as its sheet describes it. Throws a `Refusal` when a house rule cannot be computed for it. */
export function characterState<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  armored = true,
): CharacterState<G> {
  const effects = effectList(character.sheet.conditions).map((condition, index) => ({
    id: index + 1,
    lasting: true,
    ...effectFrom(rules.system, condition),
  }));
  const state = { character, armored, ...writtenLevels(rules.prepare(character)), effects };
  return prepared(rules, state).isChanged ? { ...state, ...filled(currentMeters(rules, state)) } : state;
}

/** With full gauges, and no wound or condition. */
export function rested<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): CharacterState<G> {
  const meters = state.effects.length > 0 ? currentMeters(rules, { ...state, effects: [] }) : state.meters;
  const gauges = meters.map((spec) => [spec.key, afterRest(spec) ?? gauge(state, spec.key)] as const);
  return { ...state, meters, gauges: Object.fromEntries(gauges), effects: [] };
}
