import { h, type ComponentChildren, type VNode } from 'preact';
import type { Prose } from '../../src/table/view/prose';

function nodesOf(prose: Prose): ComponentChildren[] {
  return prose.map((node) =>
    typeof node === 'string' ? node : h(node.tag, { start: node.start }, ...nodesOf(node.children)),
  );
}

export function ProsePart({ prose }: { readonly prose: Prose }): VNode {
  return <div class="prose">{nodesOf(prose)}</div>;
}
