import { preventer } from '../../../effects/prevention';
import type { Fight, Fighter } from '../../../fight/fight';
import type { TypedCommand } from '../../../fight/typed-command';
import { care, rise, type Care } from '../../../techniques/advice';
import { techniquesFor } from '../../../techniques/use';
import { use } from '../commands/recovery';
import { technique as techniqueCommand } from '../commands/technique';
import type { SaintSeiya } from '../game';
import { spendable } from './cosmos';
import { canPay, keptAside } from './price';
import { cosmosFor, edge, isFatal } from './tactics-weigh';
import { focusedAction } from './turn';

/** Nobody defends against support, so it takes the Cosmos that makes any die enough and no more. */
function madeSure(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  given: Care<SaintSeiya>,
): TypedCommand<SaintSeiya> {
  if ('item' in given) return use.typed(by, given);
  const { technique, target: patients } = given;
  const move = { by: by.id, technique, action: focusedAction(fight, by) };
  const target = canPay(fight, move, patients.length) ? patients : patients.slice(0, 1);
  const most = spendable(fight, by, move.action, keptAside(fight, move, target.length));
  const cosmos = cosmosFor(fight, -edge(fight, by, { means: 'technique', technique }) - 1, most);
  return techniqueCommand.typed(by, { technique, target, cosmos });
}

/** Revives or heals whoever needs it most. */
export function tend(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): TypedCommand<SaintSeiya> | undefined {
  const given = care(fight, by, (source) => {
    const technique = techniquesFor(fight.rules, by, 'support').find((known) => known === source);
    return !technique || (focusedAction(fight, by) >= 0 && !isFatal(fight, by, technique));
  });
  return given && madeSure(fight, by, given);
}

export function riseAgain(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): TypedCommand<SaintSeiya> | undefined {
  const given = rise(fight, by);
  return given && !preventer(fight.rules, by, 'act') ? madeSure(fight, by, given) : undefined;
}
