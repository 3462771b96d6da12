import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prevention } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import { care, rise } from '../../../techniques/advice';
import { revivals } from '../../../techniques/aim';
import { techniquesFor } from '../../../techniques/use';
import { spendable } from './cosmos';
import { cannotPay, keptAside } from './price';
import { focusedAction } from './turn';
import type { SaintSeiya } from '../game';
import { cosmosFor, edge, isFatal } from './tactics-weigh';

function techniqueOf({ rules }: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, name: unknown): TechniqueSheet | undefined {
  return techniquesFor(rules, by, 'support').find((technique) => technique.name === name);
}

/** Nobody defends against support, so it takes the Cosmos that makes any die enough and no more. */
function madeSure(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  command: Command | undefined,
): Command | undefined {
  const technique = techniqueOf(fight, by, command?.technique);
  if (!command || !technique) return command;
  const move = { by: by.id, technique, action: focusedAction(fight, by) };
  const named = [command.target ?? by.name].flat();
  const target = cannotPay(fight, move, named.length) === undefined ? named : named.slice(0, 1);
  const most = spendable(fight, by, move.action, keptAside(fight, move, target.length));
  return {
    ...command,
    target,
    cosmos: cosmosFor(fight, -edge(fight, by, { means: 'technique', technique }) - 1, most),
  };
}

/** Revives or heals whoever needs it most. */
export function tend(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): Command | undefined {
  const command = care(fight, by, ({ name }, kind) => {
    const technique = kind === 'technique' ? techniqueOf(fight, by, name) : undefined;
    return !technique || (focusedAction(fight, by) >= 0 && !isFatal(fight, by, technique));
  });
  return command && madeSure(fight, by, command);
}

export function riseAgain(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): Command | undefined {
  const command = revivals(fight, by).length > 0 ? rise(fight, by) : undefined;
  return command && prevention(fight.rules, by, 'act') === undefined ? madeSure(fight, by, command) : undefined;
}
