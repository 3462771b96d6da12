// From a command's definition to what the panel shows of it: its forms, or why it is greyed.
import { translate } from '../../text/translate';
import { locatedReason, type FormulaLocator } from '../formula/located';
import { orRefused } from '../refusal';
import { nothingToChoose } from './choice-param';
import type { Command, Definition, Offer, Variant } from './command';
import type { Field } from './fields';
import type { FighterId } from './fight';
import type { Param } from './param';

export function paramEntries<Context, Args>({
  params,
}: Definition<Context, Args>): [string, Param<Context, unknown>][] {
  return Object.entries(params);
}

function unanswerable(field: Field): string | undefined {
  if ((field.type !== 'choices' && field.type !== 'choice') || field.optional) return undefined;
  if (field.options.some(({ refusal }) => refusal === undefined)) return undefined;
  return field.options[0]?.refusal ?? nothingToChoose(field.label);
}

export function offersOf<Context extends { readonly source?: FormulaLocator; readonly forPlayer?: boolean }, Args>(
  definition: Definition<Context, Args> & { readonly relevant?: (context: Context) => boolean },
  context: Context,
  command: Command,
  fighter: FighterId | null,
): Offer[] {
  const common = {
    label: translate(definition.label),
    help: translate(definition.help),
    tier: definition.tier ?? 'main',
    fighter,
  };
  const greyed = (refusal: string): Offer[] => [{ ...common, command, fields: [], refusal }];
  const offerOf = ({ label, description, preset = {}, refusal: own }: Partial<Variant>): Offer => {
    const words = { ...(label && { variant: label }), ...(description && { description }) };
    const offer = { ...common, command: { ...command, ...preset }, ...words };
    if (own !== undefined) return { ...offer, fields: [], refusal: own };
    // A house rule may fail for one fighter wherever a definition computes it. That must grey one offer and no other.
    return orRefused(
      () => {
        const fields = paramEntries(definition).flatMap(([key, param]) =>
          key in preset || (context.forPlayer && !param.player)
            ? []
            : (param.field({ ...context, given: preset }, key) ?? []),
        );
        const refusal = fields.map(unanswerable).find((reason) => reason !== undefined);
        return { ...offer, fields, ...(refusal && { refusal }) };
      },
      (_, refusal) => ({ ...offer, fields: [], refusal: locatedReason(refusal, context.source) }),
    );
  };
  return orRefused(
    () => {
      if (definition.relevant?.(context) === false) return [];
      const refusal = definition.refusal?.(context);
      return refusal === undefined ? (definition.variants?.(context) ?? [{}]).map(offerOf) : greyed(refusal);
    },
    (_, refusal) => greyed(locatedReason(refusal, context.source)),
  );
}
