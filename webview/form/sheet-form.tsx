import type { VNode } from 'preact';
import type { SheetView } from '../../src/table/view/sheets';

/** `sheet` is a new object whenever any sheet may have changed. */
export function SheetForm(_props: { readonly sheet: SheetView }): VNode | null {
  return null;
}
