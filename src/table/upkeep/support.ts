import type { RollSettings } from '../../engine/fight/fight-rules';
import { Refusal } from '../../engine/refusal';
import { techniquesFor } from '../../engine/techniques/use';
import { useSupport } from '../../engine/upkeep/scene';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { describeRoll } from '../rolls/describe';
import { planScene, type PlannedScene, type Staging } from './scene';
import type { Subject } from './subject';

/** Its summary opens with the technique and its roll, which may be all that came of it. */
export function planSupport(
  by: Subject,
  name: string,
  targets: readonly Subject[],
  settings: RollSettings,
  staging: Staging,
): PlannedScene {
  const technique = techniquesFor(by.rules, by.state, 'support').find((known) => sameName(known.name, name));
  if (!technique)
    throw new Refusal(t('{name} has no support technique “{technique}” now.', { name: by.name, technique: name }));
  const planned = planScene(by, targets, staging, (referee, user, aimedAt) =>
    useSupport(referee, user, technique, aimedAt, settings),
  );
  const check = planned.rolls.find(({ roll }) => roll.success !== null);
  const heading = check ? describeRoll(check).text : t('{by} uses {item}.', { by: by.name, item: technique.name });
  return { ...planned, summary: [heading.replace(/\.$/, ''), planned.summary].filter(Boolean).join(' · ') };
}
