import type { ComponentChildren } from 'preact';

/** What lets the game master change a drawn sheet. The drawing gives each its place. */
export interface SheetControls {
  /** Gauges, wound boxes, conditions and rests. */
  readonly vitals: ComponentChildren;
  /** The unspent experience, and the way to spend it. */
  readonly experience: ComponentChildren;
  readonly item: (name: string) => ComponentChildren;
  readonly technique: (name: string) => ComponentChildren;
}
