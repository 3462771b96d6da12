import { t, translate, type Label } from '../../text/translate';
import type { Character } from '../game';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Field } from './fields';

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
  /** What `read` takes for a value. Absent where that is the value itself. */
  write?(value: NonNullable<Value>, context: Context): unknown;
  readonly player?: true;
}

/** A value, or how to work it out from the fight. */
export type Live<Context, Value> = Value | ((context: Context) => Value);

export function now<Context, Value extends Label | number | boolean | null>(
  live: Live<Context, Value>,
  context: Context,
): Value {
  return typeof live === 'function' ? live(context) : live;
}

export interface Spec<Context> {
  readonly label: Live<Context, Label>;
  readonly advanced?: boolean;
  /** A player may give it. Without this mark, it is the game master's alone. */
  readonly player?: true;
  /** Whether the panel asks for it. A script may give it regardless. */
  readonly shown?: (context: Context) => boolean;
}

export interface TextSpec<Context> extends Spec<Context>, Naming {}

export function isAbsent(given: unknown): given is undefined | null | '' {
  return given === undefined || given === null || given === '';
}

export function readText(given: unknown, key: string): string {
  if (typeof given === 'number') return String(given);
  if (typeof given === 'string' && given.length <= LIMITS.textLength) return given;
  throw new Refusal(t('“{key}” takes a text of {limit} characters at most.', { key, limit: LIMITS.textLength }));
}

export function head<Context>(
  spec: Spec<Context>,
  context: Context,
  key: string,
): Pick<Field, 'key' | 'label' | 'advanced'> | undefined {
  if (spec.shown && !spec.shown(context)) return undefined;
  return { key, label: translate(now(spec.label, context)), advanced: spec.advanced ?? false };
}

export function naming(spec: Naming): Naming {
  return { refersTo: spec.refersTo, meansOther: spec.meansOther?.bind(spec) };
}
