import { msg, t, translate, type Message } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Level } from '../../../sheet/gauge-names';
import { effectOfKind, gauge, type CharacterState } from '../../../sheet/state';
import type { Box } from '../../../system';
import type { DamageKind, Scion, Wounds } from '../game';
import { epicDots, epicTerm } from './epic';

/** From the worst, which is the order in which they fill the track. */
export const DAMAGE_KINDS = ['aggravated', 'lethal', 'bashing'] as const;
export const UNHURT: Wounds = { bashing: 0, lethal: 0, aggravated: 0 };

export function isDamageKind(key: string): key is DamageKind {
  return Object.hasOwn(UNHURT, key);
}

export const KIND_WORDS: Readonly<Record<DamageKind, Message>> = {
  bashing: msg('bashing'),
  lethal: msg('lethal'),
  aggravated: msg('aggravated'),
};
export const WOUND_LABELS: Readonly<Record<DamageKind, Message>> = {
  bashing: msg('Bashing wounds'),
  lethal: msg('Lethal wounds'),
  aggravated: msg('Aggravated wounds'),
};
export const WOUND_PENALTY = msg('Wound penalty');

const SIGNS: Readonly<Record<DamageKind, string>> = { bashing: '/', lethal: '×', aggravated: '✱' };
/** The penalty of each level before Incapacitated. */
const LEVELS = [0, 1, 1, 2, 2, 4];
/** What 0, 1, 2 and 3 or more dots of Epic Stamina cancel of it. */
const CANCELLED = [0, 1, 2, 4];

/** The levels that Epic Stamina adds to the track. */
function extraLevels(rules: Ruleset<Scion>, character: Character<Scion>): number {
  return epicDots(rules, character, 'stamina') >= 4 ? epicTerm(rules, character, 'stamina').value : 0;
}

/** Incapacitated included. */
export function healthLevels(rules: Ruleset<Scion>, character: Character<Scion>): number {
  return extraLevels(rules, character) + LEVELS.length + 1;
}

export function woundsOf(state: CharacterState<Scion>): Wounds {
  return {
    bashing: gauge(state, 'bashing'),
    lethal: gauge(state, 'lethal'),
    aggravated: gauge(state, 'aggravated'),
  };
}

export function totalOf({ bashing, lethal, aggravated }: Wounds): number {
  return bashing + lethal + aggravated;
}

/** The levels that are not marked. A fighter with none is Incapacitated. */
export function levelsLeft(rules: Ruleset<Scion>, state: CharacterState<Scion>): number {
  if (effectOfKind(state, 'dead')) return 0;
  return Math.max(0, healthLevels(rules, state.character) - totalOf(woundsOf(state)));
}

/** What `life` means in a cost, an effect or a formula. */
export function life(rules: Ruleset<Scion>, state: CharacterState<Scion>): Level {
  return { current: levelsLeft(rules, state), max: healthLevels(rules, state.character) };
}

/** The penalty of the worst level marked, less what Epic Stamina cancels, as a term: 0 or negative. */
export function woundTerm(rules: Ruleset<Scion>, state: CharacterState<Scion>): Term {
  const cancelled = CANCELLED[Math.min(epicDots(rules, state.character, 'stamina'), 3)] ?? 0;
  const marked = Math.min(LEVELS.length, totalOf(woundsOf(state)) - extraLevels(rules, state.character));
  const worst = marked > 0 ? (LEVELS[marked - 1] ?? 0) : 0;
  return { label: WOUND_PENALTY, value: Math.min(0, cancelled - worst), unit: 'dice' };
}

/** Drops the lightest wounds that the track has no room for. */
export function fitted({ bashing, lethal, aggravated }: Wounds, levels: number): Wounds {
  const worst = Math.min(aggravated, levels);
  const severe = Math.min(lethal, levels - worst);
  return { aggravated: worst, lethal: severe, bashing: Math.min(bashing, levels - worst - severe) };
}

/** What the track holds once `wounds`, which may be too many for it, are marked. */
export function overflow(rules: Ruleset<Scion>, wounds: Wounds, levels: number): { marked: Wounds; dies: boolean } {
  const rule = rules.get('overflow');
  const past = Math.max(0, totalOf(wounds) - levels);
  const lethal = wounds.lethal + (rule === 'worsens' ? Math.min(past, wounds.bashing) : 0);
  return {
    marked: fitted({ bashing: wounds.bashing, lethal, aggravated: wounds.aggravated }, levels),
    dies: rule !== 'ignored' && lethal + wounds.aggravated > levels,
  };
}

export function healthTrack(rules: Ruleset<Scion>, state: CharacterState<Scion>): Box[] {
  const penalties = [...Array<number>(extraLevels(rules, state.character)).fill(0), ...LEVELS];
  const wounds = fitted(woundsOf(state), healthLevels(rules, state.character));
  const marks = DAMAGE_KINDS.flatMap((kind) => Array<DamageKind>(wounds[kind]).fill(kind));
  return [...penalties.map((penalty) => `−${penalty}`), t('Inc.')].map((label, index) => {
    const kind = marks[index];
    return kind ? { label, mark: { sign: SIGNS[kind], meaning: translate(KIND_WORDS[kind]), gauge: kind } } : { label };
  });
}
