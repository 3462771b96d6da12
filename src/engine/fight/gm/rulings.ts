import { msg } from '../../../text/translate';
import type { Game } from '../../game';
import { planSheetRoll } from '../../sheet/sheet-roll';
import { kitFor, type CommandRule } from '../command';
import { present } from '../fight';

export function rulingCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param, tableCommand, tableParam } = kitFor<G>();
  return {
    check: command({
      tier: 'gm',
      label: msg('Call for a roll'),
      help: msg("Rolls any expression for a fighter, with its effects. It takes none of the fighter's actions."),
      who: present,
      params: { roll: param.text({ label: msg('Roll'), refersTo: 'roll' }) },
      play(referee, by, { roll }) {
        const { request, defaults } = planSheetRoll(referee.rules, by, { expression: roll });
        referee.roll(by, roll, request, defaults);
      },
    }),
    note: tableCommand({
      tier: 'gm',
      label: msg('Add a note'),
      help: msg('Writes a line in the log: speech, a description or a ruling.'),
      params: { text: tableParam.text({ label: msg('Note') }) },
      play: (referee, { text }) => referee.tell('note', { details: { text } }),
    }),
  };
}
