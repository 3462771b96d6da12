import type { TablePage } from './table-page';

export interface Effort {
  clicks: number;
  /** Boxes in which something was typed. */
  typed: number;
}

declare global {
  var effort: Effort;
}

/** What `work` costs the game master, counted by the page itself. */
export async function effortOf({ frame }: TablePage, work: () => Promise<void>): Promise<Effort> {
  const body = frame.locator('body');
  await body.evaluate(() => {
    const counts = (globalThis.effort = { clicks: 0, typed: 0 });
    document.addEventListener('pointerdown', () => counts.clicks++, true);
    document.addEventListener('beforeinput', () => counts.typed++, true);
  });
  await work();
  return body.evaluate(() => globalThis.effort);
}
