import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { eventually, type Workbench } from './clicks';
import type { TablePage } from './table-page';

/** Sizes the window so that the panel, which must have all of it, measures this much. */
export async function fitPanel(editor: Workbench, { frame }: TablePage, width: number, height: number): Promise<void> {
  await eventually(async () => {
    const window = editor.page.viewportSize()!;
    const box = (await editor.page.locator('iframe.webview').first().boundingBox())!;
    const inside = await frame.locator('body').evaluate(() => [innerWidth, innerHeight]);
    const margins = [window.width - box.x - box.width, window.height - box.y - box.height];
    // Until the editor has followed its window, the panel's size says nothing of the room around it.
    if (margins.every((margin) => margin >= 0 && margin < 30))
      await editor.resize(
        Math.round(window.width - box.width + width),
        Math.round(window.height - box.height + height),
      );
    assert.deepEqual(inside, [width, height]);
  });
}

/** The classes of the areas that have more than they show. */
export function scrollers({ frame }: TablePage): Promise<string[]> {
  return frame
    .locator('body *')
    .evaluateAll((elements) =>
      elements
        .filter((one) => /auto|scroll/.test(getComputedStyle(one).overflowY) && one.scrollHeight > one.clientHeight + 1)
        .map(({ className }) => className),
    );
}

/** The texts of those that an edge cuts, or that something covers. */
export function outOfSight(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all
      .filter((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => !one.contains(document.elementFromPoint((left + right) / 2, y)));
      })
      .map(({ textContent }) => textContent),
  );
}

/** The pairs of texts that are printed over each other. */
export function overprinted(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all.flatMap((one, index) =>
      all.slice(0, index).flatMap((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return across > 1 && down > 1 ? `${one.textContent} / ${other.textContent}` : [];
      }),
    ),
  );
}
