import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t, translate, type Label } from '../../text/translate';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { FieldOption } from './fields';
import { absence, fighterNamed, type Fight, type Fighter, type FighterId } from './fight';
import { head, isAbsent, now, readText, type Naming, type Param, type TextSpec } from './param';

export interface Option<Item> {
  readonly value: string;
  /** `value` when absent. */
  readonly label?: Label | (() => string);
  /** A function, since only the panel needs it and a simulation reads options at every step. */
  readonly description?: () => string;
  readonly fighter?: FighterId;
  readonly item: Item;
}

export interface ChoiceSpec<Context, Item> extends TextSpec<Context> {
  readonly options: (context: Context) => readonly Option<Item>[];
  readonly refusal?: (context: Context, item: Item) => string | undefined;
  /** The value taken when none is given. Without it, one must be given unless only one can be chosen. */
  readonly initial?: (context: Context) => string | undefined;
  /** Says why a value is none of the options, in place of their list. */
  readonly unknown?: (context: Context, given: string) => string;
}

export interface FighterSpec<Context, G extends Game> extends Omit<
  ChoiceSpec<Context, Fighter<G>>,
  'options' | 'unknown' | keyof Naming
> {
  readonly among: (context: Context) => readonly Fighter<G>[];
}

export function pick<Context, Item>(
  spec: ChoiceSpec<Context, Item>,
  given: unknown,
  context: Context,
  key: string,
): Item {
  const options = spec.options(context);
  const value = isAbsent(given) ? spec.initial?.(context) : readText(given, key);
  const values = (): string[] => options.map((option) => option.value);
  let option: Option<Item> | undefined;
  if (value === undefined) {
    const open = options.filter(({ item }) => spec.refusal?.(context, item) === undefined);
    if (open.length > 1) throw new Refusal(t('Give “{key}”: one of {values}.', { key, values: values().join(', ') }));
    option = open[0] ?? options[0];
  } else {
    option = options.find((known) => known.value === value) ?? options.find((known) => sameName(known.value, value));
    if (!option && spec.unknown) throw new Refusal(spec.unknown(context, value));
    if (!option && options.length > 0) {
      const problem = t('“{key}” cannot be “{value}” here.', { key, value });
      const advice = t('Choose one of {values}.', { values: values().join(', ') });
      throw new Refusal(withSuggestion(problem, nearest(value, values()), advice));
    }
  }
  if (!option) throw new Refusal(nothingToChoose(translate(now(spec.label, context))));
  const refusal = spec.refusal?.(context, option.item);
  if (refusal !== undefined) throw new Refusal(refusal);
  return option.item;
}

/** The value of the option that holds an item. */
export function choiceWriter<Context, Item>(
  spec: ChoiceSpec<Context, Item>,
): (item: Item, context: Context) => unknown {
  return (item, context) => spec.options(context).find((option) => option.item === item)?.value;
}

/** One name, or a list of them. */
export function writtenFighters(fighters: readonly { readonly name: string }[]): string | string[] {
  const names = fighters.map(({ name }) => name);
  return names.length === 1 ? names.join() : names;
}

/** Whether a choice that lists `first`, then `others`, takes `given` for one of `first`. An exact spelling wins. */
export function picksFirst(given: string, first: readonly string[], others: readonly string[]): boolean {
  return first.includes(given) || (!others.includes(given) && first.some((value) => sameName(value, given)));
}

export function nothingToChoose(label: string): string {
  return t('{label}: there is none to choose.', { label });
}

function fieldOptions<Context, Item>(spec: ChoiceSpec<Context, Item>, context: Context): FieldOption[] {
  return spec.options(context).map(({ value, label = value, description: describe, fighter, item }) => {
    const description = describe?.();
    const refusal = spec.refusal?.(context, item);
    return {
      value,
      label: typeof label === 'function' ? label() : translate(label),
      ...(description && { description }),
      ...(fighter !== undefined && { fighter }),
      ...(refusal !== undefined && { refusal }),
    };
  });
}

export function choiceField<Context, Item>(
  spec: ChoiceSpec<Context, Item>,
  optional: boolean,
): Param<Context, Item>['field'] {
  return (context, key) => {
    const common = head(spec, context, key);
    if (!common) return undefined;
    const options = fieldOptions(spec, context);
    if (optional && options.length === 0) return undefined;
    const open = options.filter(({ refusal }) => refusal === undefined).map(({ value }) => value);
    const initial = spec.initial?.(context);
    const value = open.find((known) => known === initial) ?? (optional ? null : (open[0] ?? null));
    return { ...common, type: 'choice', value, optional, options };
  };
}

export function fighterChoice<Context extends { readonly fight: Fight<G> }, G extends Game>(
  spec: FighterSpec<Context, G>,
): ChoiceSpec<Context, Fighter<G>> {
  return {
    ...spec,
    refersTo: 'fighter',
    options: (context) => spec.among(context).map((item) => ({ value: item.name, fighter: item.id, item })),
    unknown({ fight }, given) {
      const fighter = fighterNamed(fight, given);
      return absence(fighter) ?? t('{name} cannot be chosen for this.', { name: fighter.name });
    },
  };
}
