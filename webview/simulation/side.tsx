import type { VNode } from 'preact';

const COLORS = 6;

export function sideColor(index: number): string {
  return `var(--pv-side-${index % COLORS})`;
}

export function SideName({ name, index }: { readonly name: string; readonly index: number }): VNode {
  return (
    <span class="simulation-side clip" style={{ borderColor: sideColor(index) }} title={name}>
      {name}
    </span>
  );
}
