import { withWorkbench, type Setup } from '../../../scripts/editor/launch.mts';
import { declareTest } from '../../../scripts/editor/suite.mts';
import type { Workbench } from '../../../scripts/editor/workbench.mts';

export { eventually } from '../../../scripts/editor/patience.mts';
export type { Workbench };

/** A test with an editor of its own, which takes seconds to start: prefer one long story to many short ones. */
export function clickThrough(title: string, setup: Setup, body: (editor: Workbench) => Promise<void>): void {
  declareTest(title, () => withWorkbench(setup, body));
}
