import type { DrawnSheet } from '../../src/table/view/sheet';
import type { SheetView } from '../../src/table/view/sheets';
import { VitalsPart } from '../parts/vitals';
import type { SheetControls } from '../sheets/controls';

export function upkeepControls(_sheet: SheetView, drawn: DrawnSheet): Omit<SheetControls, 'experience'> {
  return { vitals: <VitalsPart vitals={drawn} />, item: () => null, technique: () => null };
}
