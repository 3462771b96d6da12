/** Something that the rules or the input do not allow. Its message is translated and meant for the user. */
export class Refusal extends Error {}

/** What `work` gives or, if it is refused, what `instead` makes of the reason. Any other error goes on. */
export function orRefused<Value>(work: () => Value, instead: (reason: string) => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return instead(error.message);
    throw error;
  }
}

export function unlessRefused<Value>(work: () => Value): Value | undefined {
  return orRefused<Value | undefined>(work, () => undefined);
}
