import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import type { Fight } from '../fight/fight';
import type { Game } from '../game';
import { ONES } from './foresee';

/**
 * The figure beside an offer's name, for its form as it is now filled. It is read from what the command would tell.
 * `undefined` for a command that has no such figure, or would be refused.
 */
export function variantOf<G extends Game>(fight: Fight<G>, command: Command): string | undefined {
  const { outlooks } = fight.rules.system.fight.forecasts;
  const outlook = Object.hasOwn(outlooks, command.do) ? outlooks[command.do] : undefined;
  if (typeof outlook !== 'object' || !outlook.variant) return undefined;
  const decision = decide(fight, command, ONES);
  if (decision.refusal) return undefined;
  return decision.events.flatMap((event) => (event.type === 'fact' ? (outlook.variant?.(event) ?? []) : []))[0];
}
