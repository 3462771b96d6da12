import assert from 'node:assert/strict';
import { AxeBuilder } from '@axe-core/playwright';
import type { FrameLocator } from 'playwright-core';
import type { Workbench } from './clicks';

const SERIOUS = ['serious', 'critical'];

/** One line for each element of this webview on which axe finds something serious. The editor around it is left out. */
export async function accessibilityFaults({ page }: Workbench, frame: FrameLocator): Promise<string[]> {
  // A webview is a frame within a frame. The outer one has a name, by which axe is led to it.
  const inner = await (await frame.locator('html').elementHandle())?.ownerFrame();
  const outer = `iframe.webview[name="${inner?.parentFrame()?.name()}"]`;
  const { passes, violations } = await new AxeBuilder({ page }).include([outer, '#active-frame', 'body']).analyze();
  const reached = passes.some(({ nodes }) => nodes.some(({ target }) => target.length === 3));
  assert.ok(reached, 'axe did not run inside the webview.');
  return violations
    .filter(({ impact }) => SERIOUS.includes(impact ?? ''))
    .flatMap(({ id, nodes }) =>
      nodes.map(
        ({ html, failureSummary = '' }) => `${id}: ${html.slice(0, 160)} ${failureSummary.replace(/\s+/g, ' ')}`,
      ),
    );
}

/** Fails when axe finds something serious in what this webview shows now. */
export async function expectAccessible(editor: Workbench, frame: FrameLocator): Promise<void> {
  const faults = await accessibilityFaults(editor, frame);
  assert.ok(faults.length === 0, `axe finds:\n${faults.join('\n')}`);
}
