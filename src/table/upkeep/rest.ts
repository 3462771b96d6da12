import type { Ruleset } from '../../engine/ruleset';
import { gauge, missing, type CharacterState } from '../../engine/sheet/state';
import { t, translate } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { changesOf, labeled, nothingChanged, plannedEdit } from './edit';
import type { Subject } from './subject';

/** One of the things that an action of rest may restore. */
export interface RestView {
  readonly gauge: string;
  readonly label: string;
  /** By the game's rule, before the gauge's maximum stops it. */
  readonly points: number;
  /** Why it would restore nothing now. */
  readonly refusal?: string;
}

/** Empty in a game whose text has no rest of one action. */
export function restViews(rules: Ruleset, state: CharacterState): RestView[] {
  return (rules.system.rests ?? []).map((rest) => {
    const [label, points] = [translate(rest.label), rest.points(rules, state)];
    const refusal =
      missing(state, rest.gauge) === 0
        ? t('{gauge} is at its maximum.', { gauge: label })
        : (rules.system.restObstacle?.(rules, state, rest.gauge) ??
          (points > 0 ? undefined : t('Rest restores no {gauge} with these traits.', { gauge: label })));
    return { gauge: rest.gauge, label, points, ...(refusal && { refusal }) };
  });
}

/** Each rests for one action. Those to whom it gives nothing are named, and do not hold the others back. */
export function planActionRest(subjects: readonly Subject[], key: string): PlannedEdit {
  const reasons: string[] = [];
  const changes = subjects.flatMap(({ campaign, rules, name, sheet, state }) => {
    const rest = restViews(rules, state).find((view) => view.gauge === key);
    if (!rest || rest.refusal !== undefined) {
      reasons.push(labeled(name, rest?.refusal ?? t('Its game has no such rest.')));
      return [];
    }
    const to = gauge(state, key) + rest.points;
    return changesOf(campaign, [{ name, sheet, gauges: (spec) => (spec.key === key ? to : undefined) }]);
  });
  if (changes.length === 0) throw nothingChanged(reasons.join(' '));
  const planned = plannedEdit(changes);
  return { ...planned, summary: [planned.summary, ...reasons].join(' · ') };
}
