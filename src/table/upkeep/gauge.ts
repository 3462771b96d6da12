import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { gauge } from '../../engine/sheet/state';
import { t, translate } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { changesOf, plannedEdit } from './edit';
import type { Subject } from './subject';

/** What `-30`, `+10` or `250` makes of a value. */
function typedValue(typed: string, from: number): number {
  const [, sign, digits] = /^([+−–—-]?)\s*(\d+|\d{1,3}(?:\s\d{3})+)$/.exec(typed.trim()) ?? [];
  if (digits === undefined) {
    throw new Refusal(
      t('“{typed}” is not a whole number. Type -30 to take away, +10 to add, or the new value.', { typed }),
    );
  }
  const points = Number(digits.replace(/\s/g, ''));
  if (sign === '') return points;
  return sign === '+' ? from + points : from - points;
}

/** Sets a gauge, a counter, an armor's life, a technique's uses or an item's count to what was typed on it. */
export function planGauge({ campaign, name, sheet, state }: Subject, key: string, typed: string): PlannedEdit {
  const spec = state.meters.find((each) => each.key === key);
  if (!spec) throw new Refusal(t('{name} has no gauge or counter “{gauge}”.', { name, gauge: key }));
  const from = gauge(state, key);
  const max = spec.kind === 'item' ? LIMITS.number : spec.max;
  const asked = typedValue(typed, from);
  const to = Math.max(0, Math.min(max, asked));
  const facts = { name, gauge: translate(spec.label), max };
  const limit = asked < 0 ? t('{gauge} cannot go below 0.', facts) : t('{gauge} cannot go above {max}.', facts);
  if (to === from && to !== asked) throw new Refusal(t('Nothing was changed. {why}', { why: limit }));
  const edit = plannedEdit(
    changesOf(campaign, [{ name, sheet, gauges: (each) => (each.key === key ? to : undefined) }]),
  );
  return to === asked ? edit : { ...edit, summary: `${edit.summary}. ${limit}` };
}
