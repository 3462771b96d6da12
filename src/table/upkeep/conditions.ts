import { effectFrom } from '../../engine/effects/effect';
import { addEffects, endEffect } from '../../engine/effects/lifetime';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { effectView, type EffectView } from '../view/vitals';
import { nothingChanged } from './edit';
import { planScene, withoutDice } from './scene';
import type { Subject } from './subject';

/** A name that the campaign lists brings what it stands for. Any other is a reminder, or one of the game's own. */
export function planCondition(subject: Subject, typed: string, secret: boolean): PlannedEdit {
  const name = typed.trim().replace(/\s+/g, ' ');
  if (name === '') throw new Refusal(t('Pick a condition, or type its name.'));
  const { campaign, rules } = subject;
  if (campaign.conditions.isFaulty(name))
    throw nothingChanged(t('{condition} has a mistake in paravent.yaml.', { condition: name }));
  const effect = effectFrom(rules.system, campaign.conditions.named(name) ?? { name });
  const planned = planScene(subject, [], withoutDice(secret), (referee, by) => addEffects(referee, by, [effect]));
  if ([...planned.edits.values()].flat().length > 0) return planned;
  const facts = { name: subject.name, condition: name };
  throw nothingChanged(t('{name} is already under {condition}, or cannot be now.', facts));
}

/** The condition is known by what the page showed of it, since its place in the list may have changed. */
export function planEnding(subject: Subject, shown: Pick<EffectView, 'name' | 'terms' | 'secret'>): PlannedEdit {
  return planScene(subject, [], withoutDice(), (referee, by) => {
    const effect = subject.state.effects.find((held) => {
      const { name, terms, secret } = effectView(subject.rules, subject.state, held, true);
      return name === shown.name && terms === shown.terms && secret === shown.secret;
    });
    if (!effect)
      throw nothingChanged(t('{name} is no longer under {condition}.', { name: by.name, condition: shown.name }));
    endEffect(referee, by, effect);
  });
}
