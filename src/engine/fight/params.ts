import { readFlag } from '../../text/flags';
import { t, translate } from '../../text/translate';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import {
  choiceField,
  choiceWriter,
  fighterChoice,
  pick,
  writtenFighters,
  type ChoiceSpec,
  type FighterSpec,
} from './choice-param';
import type { Fight, Fighter } from './fight';
import { numberParam, type NumberSpec } from './number-param';
import { head, isAbsent, naming, now, readText, type Live, type Param, type Spec, type TextSpec } from './param';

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
      player: spec.player,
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
      player: spec.player,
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
      player: spec.player,
      read: (given, _context, key) => (isAbsent(given) ? null : readText(given, key).trim() || null),
      field(context, key) {
        const common = head(spec, context, key);
        return common && { ...common, type: 'text', value: '', optional: true };
      },
    }),
    choice: (spec) => ({
      ...naming(spec),
      player: spec.player,
      read: (given, context, key) => pick(spec, given, context, key),
      write: choiceWriter(spec),
      field: choiceField(spec, false),
    }),
    optionalChoice: (spec) => ({
      ...naming(spec),
      player: spec.player,
      read: (given, context, key) => (isAbsent(given) ? null : pick(spec, given, context, key)),
      write: choiceWriter(spec),
      field: choiceField(spec, true),
    }),
    fighter: (spec) => ({ ...params.choice(fighterChoice(spec)), write: ({ name }) => name }),
    optionalFighter: (spec) => ({ ...params.optionalChoice(fighterChoice(spec)), write: ({ name }) => name }),
    fighters(spec) {
      const one = params.fighter(spec);
      return {
        ...one,
        write: writtenFighters,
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
