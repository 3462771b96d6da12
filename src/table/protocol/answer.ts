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

/** Every request gets an answer. `report` gets the faults that are ours and not the user's. */
export async function answer<Type extends RequestType>(
  handlers: Handlers,
  { type, request, revision }: Envelope<Type>,
  report: (error: unknown) => void,
): Promise<Reply> {
  try {
    return { value: await handlers[type](request, revision) };
  } catch (error) {
    if (error instanceof MissingDice) {
      const { message, count, sides, purpose } = error;
      return { refusal: message, needed: { count, sides, purpose } };
    }
    if (error instanceof Refusal) return { refusal: error.message };
    report(error);
    const message = error instanceof Error ? error.message : String(error);
    return { refusal: t('Paravent ran into a fault of its own: {message}', { message }) };
  }
}
