import { t, translate } from '../../text/translate';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { head, isAbsent, now, type Live, type Param, type Spec } from './param';

export interface NumberSpec<Context> extends Spec<Context> {
  /** 0 when absent. */
  readonly min?: Live<Context, number>;
  readonly max?: Live<Context, number>;
  /** It adds to a roll, so a game of percentages takes `-10%` for it. */
  readonly isModifier?: boolean;
  /** The rule behind `max`, in place of the plain bounds. */
  readonly tooHigh?: (context: Context, given: number) => string;
}

/** What a number's argument needs to know of the game. */
interface InGame {
  readonly fight: { readonly rules: { readonly system: { readonly rolling: { readonly percentages?: boolean } } } };
}

function isPercent<Context extends InGame>(spec: NumberSpec<Context>, { fight }: Context): boolean {
  return spec.isModifier === true && fight.rules.system.rolling.percentages === true;
}

export function numberParam<Context extends InGame, Absent extends number | null>(
  spec: NumberSpec<Context>,
  initial: Live<Context, Absent>,
): Param<Context, number | Absent> {
  const { min = 0, max = LIMITS.number } = spec;
  return {
    player: spec.player,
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
