import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { gauge, type GaugeSpec } from '../../engine/sheet/state';
import { t, translate } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { changesOf, nothingChanged, plannedEdit } from './edit';
import { planScene, withoutDice } from './scene';
import type { Subject } from './subject';

/** What `-30`, `+10` or `250` makes of a value. */
function typedValue(typed: string, from: number): number {
  const [, sign, digits] = /^([+−–—-]?)\s*(\d+|\d{1,3}(?:\s\d{3})+)$/.exec(typed.trim()) ?? [];
  if (digits === undefined) {
    throw new Refusal(
      t('“{typed}” is not a whole number. Type -30 to take away, +10 to add, or the new value.', { typed }),
    );
  }
  const points = Math.min(LIMITS.number, Number(digits.replace(/\s/g, '')));
  if (sign === '') return points;
  return sign === '+' ? from + points : from - points;
}

function specOf({ name, state }: Subject, key: string): GaugeSpec {
  const spec = state.meters.find((each) => each.key === key);
  if (!spec) throw new Refusal(t('{name} has no gauge or counter “{gauge}”.', { name, gauge: key }));
  return spec;
}

/** Wounds go through the game's own rule, which says what becomes of those that the track has no room for. */
function planWounds(subject: Subject, { key }: GaugeSpec, levels: number): PlannedEdit {
  return planScene(subject, [], withoutDice(), (referee, by) => referee.affect(by, key, levels));
}

function planValue({ campaign, name, sheet }: Subject, { key }: GaugeSpec, to: number): PlannedEdit {
  return plannedEdit(changesOf(campaign, [{ name, sheet, gauges: (each) => (each.key === key ? to : undefined) }]));
}

/** Sets a gauge, a counter, wounds, an armor's life, a technique's uses or an item's count to what was typed on it. */
export function planGauge(subject: Subject, key: string, typed: string): PlannedEdit {
  const spec = specOf(subject, key);
  const from = gauge(subject.state, key);
  const asked = typedValue(typed, from);
  if (spec.kind === 'wounds' && asked > from) return planWounds(subject, spec, asked - from);
  const max = spec.kind === 'item' ? LIMITS.items : Math.min(spec.max, LIMITS.gauge);
  const to = Math.max(0, Math.min(max, asked));
  const facts = { gauge: translate(spec.label), max };
  const limit = asked < 0 ? t('{gauge} cannot go below 0.', facts) : t('{gauge} cannot go above {max}.', facts);
  if (to === from && to !== asked) throw nothingChanged(limit);
  const edit = planValue(subject, spec, to);
  return to === asked ? edit : { ...edit, summary: `${edit.summary}. ${limit}` };
}

/** Marks the health track up to `box` with one kind of wound or, with no kind, clears the wound in that box. */
export function planBox(subject: Subject, box: number, kind: string | undefined): PlannedEdit {
  const { rules, state } = subject;
  const track = rules.system.healthTrack?.(rules, state) ?? [];
  const clicked = track[box];
  if (!clicked || (kind !== undefined && specOf(subject, kind).kind !== 'wounds'))
    throw nothingChanged(t('The health track has changed since it was drawn.'));
  if (kind !== undefined) {
    const empty = track.slice(0, box + 1).filter(({ mark }) => !mark);
    return planWounds(subject, specOf(subject, kind), empty.length);
  }
  return clicked.mark ? planGauge(subject, clicked.mark.gauge, '-1') : plannedEdit([]);
}
