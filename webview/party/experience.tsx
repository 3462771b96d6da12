import type { VNode } from 'preact';
import type { SheetView } from '../../src/table/view/sheets';

export function Experience(_props: { readonly sheet: SheetView }): VNode | null {
  return null;
}
