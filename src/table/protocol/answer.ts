import { MissingDice } from '../../engine/dice/dice';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Envelope, Requests, RequestType } from './requests';
import type { Reply, ValueOf } from './updates';

export type Handlers = {
  readonly [Type in RequestType]: (
    request: Requests[Type],
    revision: number,
  ) => ValueOf<Type> | PromiseLike<ValueOf<Type>>;
};

/** A form can hold what no request takes, such as 2.5 for a difficulty. */
export function unusable(): Reply {
  return {
    refusal: t('A value here cannot be used. Numbers must be whole, and texts and numbers of a sensible size.'),
  };
}

/** Every request gets an answer. `report` gets the faults that are ours and not the user's, and may word them. */
export async function answer<Type extends RequestType>(
  handlers: Pick<Handlers, Type>,
  { type, request, revision }: Envelope<Type>,
  report: (error: unknown) => unknown,
): Promise<Reply> {
  try {
    return { value: await handlers[type](request, revision) };
  } catch (error) {
    if (error instanceof MissingDice) {
      const { message, count, sides, purpose } = error;
      return { refusal: message, needed: { count, sides, purpose } };
    }
    if (error instanceof Refusal) return { refusal: error.message };
    const worded = report(error);
    if (typeof worded === 'string') return { refusal: worded };
    const message = error instanceof Error ? error.message : String(error);
    return { refusal: t('Paravent ran into a fault of its own: {message}', { message }) };
  }
}
