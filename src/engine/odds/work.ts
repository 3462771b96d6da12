/** A computation in small steps, so that whoever runs it can pause between two, or drop it. */
export type Work<Result> = Generator<undefined, Result, undefined>;
