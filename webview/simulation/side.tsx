import type { VNode } from 'preact';
import { sideColor } from '../side-color';

export function SideName({ name, index }: { readonly name: string; readonly index: number }): VNode {
  return (
    <span class="simulation-side clip" style={{ borderColor: sideColor(index) }} title={name}>
      {name}
    </span>
  );
}
