import { word } from '../../../text/translate';
import type { Game } from '../../game';
import { planSheetRoll } from '../../sheet/sheet-roll';
import type { CommandRule } from '../command';
import { present } from '../fight';
import { kitFor } from '../kit';

export function rulingCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param, tableCommand, tableParam } = kitFor<G>();
  return {
    check: command({
      tier: 'hand',
      label: word('Call for a roll'),
      help: word("Rolls any expression for a fighter, with its effects. It takes none of the fighter's actions."),
      who: present,
      params: { roll: param.text({ label: word('Roll') }) },
      play(referee, by, { roll }) {
        const { request, defaults } = planSheetRoll(referee.rules, by, { expression: roll });
        referee.roll(by, roll, request, defaults);
      },
    }),
    note: tableCommand({
      tier: 'hand',
      label: word('Add a note'),
      help: word('Writes a line in the log: speech, a description or a ruling.'),
      params: { text: tableParam.text({ label: word('Note') }) },
      play: (referee, { text }) => referee.tell('note', { details: { text } }),
    }),
  };
}
