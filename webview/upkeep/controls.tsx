import type { DrawnSheet } from '../../src/table/view/sheet';
import type { SheetView } from '../../src/table/view/sheets';
import { VitalsPart } from '../parts/vitals';
import type { SheetControls } from '../sheets/controls';
import { ItemControls } from './item';
import { LiveVitals } from './live-vitals';
import { Rests } from './rests';
import { SupportControls } from './support';

export function upkeepControls(
  { key, upkeep, isHeld }: SheetView,
  drawn: DrawnSheet,
): Omit<SheetControls, 'experience'> {
  if (isHeld) return { vitals: <VitalsPart vitals={drawn} />, item: () => null, technique: () => null };
  const who = { sheet: key, name: drawn.name };
  return {
    // Keyed by name, so that a form which is open never passes to a character who takes this one's place in the file.
    vitals: (
      <div key={who.name} class="live">
        <LiveVitals {...who} vitals={drawn} />
        <Rests who={who} rests={upkeep?.rests ?? []} />
      </div>
    ),
    item(name) {
      const item = upkeep?.items.find((each) => each.name === name);
      const count = drawn.gauges.find(({ kind, label }) => kind === 'item' && label === name);
      return item && count && <ItemControls key={who.name} who={who} item={item} count={count} />;
    },
    technique(name) {
      const technique = upkeep?.techniques.find((each) => each.name === name);
      return technique && <SupportControls key={who.name} who={who} drawn={drawn} technique={technique} />;
    },
  };
}
