import { sameName } from '../../text/names';
import type { Fighter } from '../fight/fight';
import type { Game } from '../game';
import { techniquesFor } from '../techniques/use';
import type { Outlook, OutlookChooser } from './forecasts';

/** For the command `technique`, whose figures depend on whether its technique attacks or supports. */
export function byUse<G extends Game>(
  attack: Outlook<G> | OutlookChooser<G>,
  support: Outlook<G> = { goal: 'support' },
): OutlookChooser<G> {
  return (fight, by, command) => {
    const supports = techniquesFor(fight.rules, by, 'support');
    if (supports.some(({ name }) => sameName(name, String(command.technique)))) return support;
    return typeof attack === 'function' ? attack(fight, by, command) : attack;
  };
}

/** A rehearsal of the command as it is, on a board that leaves out what does not bear on it. */
export function withBoard<G extends Game>(
  change: (board: G['board'], by: Fighter<G>) => Partial<G['board']>,
): NonNullable<Outlook<G>['rehearse']> {
  return (fight, by, command) => ({
    fight: { ...fight, board: { ...fight.board, ...change(fight.board, by) } },
    command,
    times: 1,
  });
}
