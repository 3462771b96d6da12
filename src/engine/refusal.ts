/** A formula that gave no usable result. Plain data, since it comes back from the simulator's threads. */
export interface FailedFormula {
  readonly text: string;
  /** The character for whom it failed. */
  readonly owner: string;
  readonly houseRule?: string;
}

/** Something that the rules or the input do not allow. Its message is translated and meant for the user. */
export class Refusal extends Error {
  /** Set when a formula is the cause, so that whoever has the campaign can say where it is written. */
  readonly formula?: FailedFormula;

  constructor(message?: string, options?: ErrorOptions & { readonly formula?: FailedFormula }) {
    super(message, options);
    this.formula = options?.formula;
  }
}

/** What `work` gives or, if it is refused, what `instead` makes of the reason. Any other error goes on. */
export function orRefused<Value>(work: () => Value, instead: (reason: string, refusal: Refusal) => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return instead(error.message, error);
    throw error;
  }
}

export function unlessRefused<Value>(work: () => Value): Value | undefined {
  return orRefused<Value | undefined>(work, () => undefined);
}
