import type { VNode } from 'preact';
import type { Who } from '../../src/table/upkeep/subject';
import type { GaugeView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { usePanelActions } from '../panel-actions';

/** Takes `-30`, `+10` or a new value, and sends it on Enter. */
export function GaugeBox({ who, gauge }: { readonly who: Who; readonly gauge: GaugeView }): VNode {
  const { act } = usePanelActions();
  const send = async (box: HTMLInputElement): Promise<void> => {
    const typed = box.value;
    // Emptied at once, so that a second Enter sends nothing and the next number can be typed.
    box.value = '';
    if (typed.trim() === '' || (await act('typeOnGauge', { who, gauge: gauge.key, typed })) || box.value !== '') return;
    box.value = typed;
    if (box === document.activeElement) box.select();
  };
  return (
    <input
      class="gauge-box"
      type="text"
      autocomplete="off"
      enterkeyhint="done"
      maxLength={20}
      placeholder="− / +"
      aria-label={t('Change {gauge} of {name}', { gauge: gauge.label, name: who.name })}
      title={t('Type -30, +10 or a new value, then press Enter.')}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (key === 'Enter' && !isComposing) void send(currentTarget);
        if (key === 'Escape') currentTarget.value = '';
      }}
    />
  );
}
