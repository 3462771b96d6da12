/** How many milliseconds one step may take. It only ends a hang, so it leaves room for a very busy machine. */
export const PATIENCE = Number(process.env.PARAVENT_PATIENCE ?? 90) * 1000;

/**
 * Tries `check` until it stops throwing, since an editor answers in its own time. Give `assert.ok` a message there:
 * without one, Node parses the compiled file to make its own, which can take longer than the patience.
 */
export async function eventually<T>(check: () => T | PromiseLike<T>, patience = PATIENCE): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

export async function withinTime<T>(work: Promise<T>, limit: number): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`It did not end within ${limit / 1000} seconds.`)), limit);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
