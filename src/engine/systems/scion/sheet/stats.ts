import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { reserve, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import type { Scion } from '../game';
import { healthLevels, levelsLeft, WOUND_LABELS } from './health';

export const CONDITIONS = { dead: ['Mort', 'Morte'] };

export const LEGEND_POINTS = msg('Legend points');
export const WILLPOWER = msg('Willpower');
export const DEEDS = msg('Legendary deeds');

export const WILLPOWER_SUCCESS: Term = { label: WILLPOWER, value: 1, unit: 'result' };
export const DEED = msg('Legendary deed');

export function legendOf({ sheet }: Character<Scion>): number {
  return sheet.legend ?? 0;
}

/** What one Legend point adds to a roll. */
export function deedTerm({ character }: CharacterState<Scion>): Term {
  return { label: DEED, value: legendOf(character), unit: 'result' };
}

/** A mortal has no gauge for Legend, unless its sheet writes one, which is then a fault to report. */
export function meters(rules: Ruleset<Scion>, character: Character<Scion>): GaugeSpec[] {
  const { sheet } = character;
  const legend = legendOf(character);
  const max = healthLevels(rules, character);
  const wounds = (['bashing', 'lethal', 'aggravated'] as const).map((key): GaugeSpec => ({
    key,
    label: WOUND_LABELS[key],
    kind: 'wounds',
    max,
    initial: sheet.wounds?.[key] ?? 0,
    path: ['wounds', key],
  }));
  const reserves = [
    reserve('legend-points', LEGEND_POINTS, legend ** 2, sheet['legend-points']),
    reserve('deeds', DEEDS, legend, sheet.deeds),
    reserve('willpower', WILLPOWER, maxOf(sheet.willpower) ?? 0, sheet.willpower),
  ];
  return [...wounds, ...reserves.filter((spec) => spec.max > 0 || spec.initial > 0)];
}

export function vitality(rules: Ruleset<Scion>, state: CharacterState<Scion>): number {
  return levelsLeft(rules, state) / healthLevels(rules, state.character);
}
