import { msg, t } from '../../../../text/translate';
import { whileHeld } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import { outcomeOf } from '../../../fight/fight';
import { LIMITS } from '../../../limits';
import { actionsLeft } from '../fight/turn';
import { param, type Custom } from '../game';

export const modifier = param.number({ label: msg('Modifier'), min: -LIMITS.number, isModifier: true, advanced: true });

/** Why a fighter can take no action at all. */
export function inaction({ fight, by }: Actor<Custom>): string | undefined {
  const hasNone = !outcomeOf(fight) && actionsLeft(fight.rules, by) === 0;
  return (
    prevention(fight.rules, by, 'act') ?? (hasNone ? t('{by} has no action in this turn.', { by: by.name }) : undefined)
  );
}

/** A fighter who is held can do nothing with its action but break free. */
export function actionRefusal(actor: Actor<Custom>): string | undefined {
  return inaction(actor) ?? (outcomeOf(actor.fight) ? undefined : whileHeld(actor.fight.rules, actor.by));
}
