import type { EffectSheet } from '../../generated/sheets/common';
import { sameName } from '../../text/names';
import type { Label } from '../../text/translate';

export const DEEDS = ['act', 'attack', 'defend', 'technique', 'move'] as const;

/** What an effect can prevent. Each game says which of its commands are which. */
export type Deed = (typeof DEEDS)[number];

/** The keys that only an effect that comes and goes can use. */
export const PASSING_KEYS: readonly string[] = ['turns', 'rolls', 'lasting', 'stacks', 'held', 'on'];

/** Three ways to write one number. */
export const VALUE_KEYS: readonly string[] = ['value', 'bonus', 'penalty'];

export function hasValue(effect: EffectSheet): boolean {
  return VALUE_KEYS.some((key) => key in effect);
}

/** An effect under the keys that sheets give it. docs/effects.md says what each does. */
export interface EffectData extends Readonly<Omit<EffectSheet, 'name' | 'on' | 'bonus' | 'penalty'>> {
  readonly name: Label;
  /** Set on the effects that the game's rules look for, such as `poison`. */
  readonly kind?: string;
  /** The players know nothing of it, for as long as it lasts. */
  readonly secret?: true;
}

/** An effect that a character is under. Its `turns` and `rolls` are what is left of them. */
export interface Effect extends EffectData {
  /** Unique among the effects of one fighter. */
  readonly id: number;
  /** It landed when its bearer could no longer act in the turn, so that turn is not counted. */
  readonly late?: true;
}

/** An effect that counts now. It has no id when it comes with the sheet, its armor or a passive technique. */
export type ActiveEffect = EffectData & { readonly id?: number };

/** One effect or a list, each a map or a name alone. */
export type WrittenEffects = string | EffectSheet | readonly (string | EffectSheet)[];

interface KnowsConditions {
  readonly conditions?: Readonly<Record<string, readonly string[]>>;
}

/** The game's own condition that `name` stands for, if any. */
export function conditionKind({ conditions = {} }: KnowsConditions, name: string): string | undefined {
  return Object.entries(conditions).find(([kind, names]) =>
    [kind, ...names].some((known) => sameName(known, name)),
  )?.[0];
}

export function isList(written: WrittenEffects): written is readonly (string | EffectSheet)[] {
  return Array.isArray(written);
}

export function effectList(written: WrittenEffects = []): EffectSheet[] {
  const entries = isList(written) ? written : [written];
  return entries.map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
}

/** `source` names an effect that has no name of its own. */
export function effectFrom(
  system: KnowsConditions,
  written: EffectSheet & { secret?: boolean },
  source = '',
): EffectData {
  const { name = source, on, secret, value: signed = 0, bonus = 0, penalty = 0, ...rest } = written;
  const value = signed + bonus - penalty;
  const kind = conditionKind(system, name);
  // The user's own `x-` keys are theirs, and have no place in a saved fight.
  const keys = Object.fromEntries(Object.entries(rest).filter(([key]) => !key.startsWith('x-')));
  return { name, ...(kind && { kind }), ...(value ? { value } : {}), ...keys, ...(secret && { secret }) };
}

/** The name as it is saved, so that it compares the same in every language. */
export function effectName({ name }: EffectData): string {
  return typeof name === 'string' ? name : name.word;
}

export function isUnder({ effects }: { readonly effects: readonly Effect[] }, effect: EffectData): boolean {
  return effects.some((held) => sameName(effectName(held), effectName(effect)));
}
