import type { DrawnSheet } from '../../src/table/view/sheet';
import type { SheetView } from '../../src/table/view/sheets';
import type { SheetControls } from '../sheets/controls';
import { LiveVitals } from './live-vitals';

export function upkeepControls(sheet: SheetView, drawn: DrawnSheet): Omit<SheetControls, 'experience'> {
  return {
    vitals: <LiveVitals sheet={sheet.key} name={drawn.name} vitals={drawn} />,
    item: () => null,
    technique: () => null,
  };
}
