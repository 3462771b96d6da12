import { readFlag } from '../../text/flags';
import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { translate, t, type Label } from '../../text/translate';
import type { Character, Game } from '../game';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Field, FieldOption } from './fields';
import { fighterNamed, type Fight, type Fighter, type FighterId } from './fight';

/** What the value of an argument can name. The editor completes and renames it in scripts accordingly. */
export type Referent =
  | 'fighter'
  | 'character'
  | 'technique'
  | 'trait'
  | 'roll'
  | 'effect'
  | 'condition'
  | 'gauge'
  | 'test'
  | 'trait-changes'
  | 'gauge-changes';

/** What an argument says about the names that it takes. */
export interface Naming {
  readonly refersTo?: Referent;
  /** For an argument that takes other words too: whether `given` is one of those, for the fighter of the command. */
  meansOther?(given: string, character: Character): boolean;
}

/** One argument of a command: how it is read from a script or the panel, and the field that asks for it. */
export interface Param<Context, Value> extends Naming {
  /** Throws a `Refusal` that says what would be accepted. */
  readonly read: (given: unknown, context: Context, key: string) => Value;
  /** `undefined` when there is nothing to ask. */
  readonly field: (context: Context, key: string) => Field | undefined;
}

/** A value, or how to work it out from the fight. */
type Live<Context, Value> = Value | ((context: Context) => Value);

function now<Context, Value extends Label | number | boolean | null>(
  live: Live<Context, Value>,
  context: Context,
): Value {
  return typeof live === 'function' ? live(context) : live;
}

interface Spec<Context> {
  readonly label: Live<Context, Label>;
  readonly advanced?: boolean;
  /** Whether the panel asks for it. A script may give it regardless. */
  readonly shown?: (context: Context) => boolean;
}

interface TextSpec<Context> extends Spec<Context>, Naming {}

interface NumberSpec<Context> extends Spec<Context> {
  /** 0 when absent. */
  readonly min?: Live<Context, number>;
  readonly max?: Live<Context, number>;
  /** It adds to a roll, so a game of percentages takes `-10%` for it. */
  readonly isModifier?: boolean;
  /** The rule behind `max`, in place of the plain bounds. */
  readonly tooHigh?: (context: Context, given: number) => string;
}

export interface Option<Item> {
  readonly value: string;
  /** `value` when absent. */
  readonly label?: Label | (() => string);
  /** A function, since only the panel needs it and a simulation reads options at every step. */
  readonly description?: () => string;
  readonly fighter?: FighterId;
  readonly item: Item;
}

interface ChoiceSpec<Context, Item> extends TextSpec<Context> {
  readonly options: (context: Context) => readonly Option<Item>[];
  readonly refusal?: (context: Context, item: Item) => string | undefined;
  /** The value taken when none is given. Without it, one must be given unless only one can be chosen. */
  readonly initial?: (context: Context) => string | undefined;
  /** Says why a value is none of the options, in place of their list. */
  readonly unknown?: (context: Context, given: string) => string;
}

interface FighterSpec<Context, G extends Game> extends Omit<
  ChoiceSpec<Context, Fighter<G>>,
  'options' | 'unknown' | keyof Naming
> {
  readonly among: (context: Context) => readonly Fighter<G>[];
}

function isAbsent(given: unknown): given is undefined | null | '' {
  return given === undefined || given === null || given === '';
}

export function readText(given: unknown, key: string): string {
  if (typeof given === 'number') return String(given);
  if (typeof given === 'string' && given.length <= LIMITS.textLength) return given;
  throw new Refusal(t('“{key}” takes a text of {limit} characters at most.', { key, limit: LIMITS.textLength }));
}

function head<Context>(
  spec: Spec<Context>,
  context: Context,
  key: string,
): Pick<Field, 'key' | 'label' | 'advanced'> | undefined {
  if (spec.shown && !spec.shown(context)) return undefined;
  return { key, label: translate(now(spec.label, context)), advanced: spec.advanced ?? false };
}

function naming(spec: Naming): Naming {
  return { refersTo: spec.refersTo, meansOther: spec.meansOther?.bind(spec) };
}

/** What a number's argument needs to know of the game. */
interface InGame {
  readonly fight: { readonly rules: { readonly system: { readonly rolling: { readonly percentages?: boolean } } } };
}

function isPercent<Context extends InGame>(spec: NumberSpec<Context>, { fight }: Context): boolean {
  return spec.isModifier === true && fight.rules.system.rolling.percentages === true;
}

function numberParam<Context extends InGame, Absent extends number | null>(
  spec: NumberSpec<Context>,
  initial: Live<Context, Absent>,
): Param<Context, number | Absent> {
  const { min = 0, max = LIMITS.number } = spec;
  return {
    read(given, context, key) {
      if (isAbsent(given)) return now(initial, context);
      const [, percentage] = typeof given === 'string' ? (/^(.*\d)\s?%$/.exec(given) ?? []) : [];
      if (percentage !== undefined && !isPercent(spec, context))
        throw new Refusal(
          t('{label} ({key}) takes a plain number, and no percentage.', {
            key,
            label: translate(now(spec.label, context)),
          }),
        );
      const value = typeof given === 'string' ? Number((percentage ?? given).replace(/^[−–]/, '-')) : given;
      if (typeof value !== 'number' || !Number.isInteger(value))
        throw new Refusal(
          t('{label} ({key}) takes a whole number.', { key, label: translate(now(spec.label, context)) }),
        );
      const [lowest, highest] = [now(min, context), now(max, context)];
      if (value >= lowest && value <= highest) return value + 0;
      if (value > highest && spec.tooHigh) throw new Refusal(spec.tooHigh(context, value));
      const label = translate(now(spec.label, context));
      throw new Refusal(
        t('{label} goes from {min} to {max} here, not {value}.', { label, min: lowest, max: highest, value }),
      );
    },
    field(context, key) {
      const common = head(spec, context, key);
      const bounds = { min: now(min, context), max: now(max, context) };
      return common && bounds.min < bounds.max
        ? {
            ...common,
            type: 'number',
            value: now(initial, context),
            ...bounds,
            ...(isPercent(spec, context) && { percent: true }),
          }
        : undefined;
    },
  };
}

function pick<Context, Item>(spec: ChoiceSpec<Context, Item>, given: unknown, context: Context, key: string): Item {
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

function choiceField<Context, Item>(spec: ChoiceSpec<Context, Item>, optional: boolean): Param<Context, Item>['field'] {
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

function fighterChoice<Context extends { readonly fight: Fight<G> }, G extends Game>(
  spec: FighterSpec<Context, G>,
): ChoiceSpec<Context, Fighter<G>> {
  return {
    ...spec,
    refersTo: 'fighter',
    options: (context) => spec.among(context).map((item) => ({ value: item.name, fighter: item.id, item })),
    unknown({ fight }, given) {
      const { name, out } = fighterNamed(fight, given);
      return out ? t('{name} is out of the fight.', { name }) : t('{name} cannot be chosen for this.', { name });
    },
  };
}

export interface Params<G extends Game, Context> {
  /** A whole number. `initial` is 0 when absent. */
  number(spec: NumberSpec<Context> & { readonly initial?: Live<Context, number> }): Param<Context, number>;
  optionalNumber(spec: NumberSpec<Context>): Param<Context, number | null>;
  flag(spec: Spec<Context> & { readonly initial?: Live<Context, boolean> }): Param<Context, boolean>;
  text(spec: TextSpec<Context> & { readonly initial?: (context: Context) => string }): Param<Context, string>;
  optionalText(spec: TextSpec<Context>): Param<Context, string | null>;
  choice<Item>(spec: ChoiceSpec<Context, Item>): Param<Context, Item>;
  optionalChoice<Item>(spec: Omit<ChoiceSpec<Context, Item>, 'initial'>): Param<Context, Item | null>;
  fighter(spec: FighterSpec<Context, G>): Param<Context, Fighter<G>>;
  optionalFighter(spec: Omit<FighterSpec<Context, G>, 'initial'>): Param<Context, Fighter<G> | null>;
  /** One fighter or a list of them, each once. */
  fighters(spec: FighterSpec<Context, G>): Param<Context, Fighter<G>[]>;
}

/** The kinds of argument, typed for one game and for what its commands know when they ask. */
export function paramsFor<G extends Game, Context extends { readonly fight: Fight<G> }>(): Params<G, Context> {
  const params: Params<G, Context> = {
    number: (spec) => numberParam(spec, spec.initial ?? 0),
    optionalNumber: (spec) => numberParam(spec, null),
    flag: (spec) => ({
      read(given, context, key) {
        const value = isAbsent(given) ? now(spec.initial ?? false, context) : readFlag(given);
        if (value === undefined) throw new Refusal(t('“{key}” takes true or false.', { key }));
        return value;
      },
      field(context, key) {
        const common = head(spec, context, key);
        return common && { ...common, type: 'flag', value: now(spec.initial ?? false, context) };
      },
    }),
    text: (spec) => ({
      ...naming(spec),
      read(given, context, key) {
        const value = (isAbsent(given) ? (spec.initial?.(context) ?? '') : readText(given, key)).trim();
        if (value === '')
          throw new Refusal(t('Fill in “{label}” ({key}).', { label: translate(now(spec.label, context)), key }));
        return value;
      },
      field(context, key) {
        const common = head(spec, context, key);
        return common && { ...common, type: 'text', value: spec.initial?.(context) ?? '', optional: false };
      },
    }),
    optionalText: (spec) => ({
      ...naming(spec),
      read: (given, _context, key) => (isAbsent(given) ? null : readText(given, key).trim() || null),
      field(context, key) {
        const common = head(spec, context, key);
        return common && { ...common, type: 'text', value: '', optional: true };
      },
    }),
    choice: (spec) => ({
      ...naming(spec),
      read: (given, context, key) => pick(spec, given, context, key),
      field: choiceField(spec, false),
    }),
    optionalChoice: (spec) => ({
      ...naming(spec),
      read: (given, context, key) => (isAbsent(given) ? null : pick(spec, given, context, key)),
      field: choiceField(spec, true),
    }),
    fighter: (spec) => params.choice(fighterChoice(spec)),
    optionalFighter: (spec) => params.optionalChoice(fighterChoice(spec)),
    fighters(spec) {
      const one = params.fighter(spec);
      return {
        ...one,
        read(given, context, key) {
          const names: unknown[] =
            Array.isArray(given) && given.length > 0 ? given : [Array.isArray(given) ? null : given];
          return [...new Set(names.map((name) => one.read(name, context, key)))];
        },
        field(context, key) {
          const field = one.field(context, key);
          if (field?.type !== 'choice') return undefined;
          const { optional, value, ...rest } = field;
          return { ...rest, type: 'choices', value: value === null ? [] : [value] };
        },
      };
    },
  };
  return params;
}
