import { msg } from '../../../text/translate';
import type { Game } from '../../game';
import { calledRoll } from '../../sheet/named-roll';
import { planSheetRoll } from '../../sheet/sheet-roll';
import { pay } from '../../techniques/cost';
import { kitFor, type CommandRule } from '../command';
import { present } from '../fight';

export function rulingCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param, tableCommand, tableParam } = kitFor<G>();
  return {
    check: command({
      tier: 'gm',
      label: msg('Call for a roll'),
      help: msg(
        "Rolls an expression, a named roll or a technique for a fighter, with its effects. It takes none of the fighter's actions, but a technique costs its points.",
      ),
      who: present,
      several: { standingOnly: true },
      params: { roll: param.text({ label: msg('Roll'), refersTo: 'roll' }) },
      play(referee, by, { roll }) {
        const planned = planSheetRoll(referee.rules, by, calledRoll(referee.rules, by.character, roll));
        const rolled = referee.roll(by, planned.request.expression.label ?? roll, planned.request, planned.defaults);
        const cost = planned.spent({ ...rolled, success: true });
        const stands = referee.rules.system.fight.secondChance?.afterCheck(referee, by, rolled, cost) ?? rolled;
        pay(referee, by, planned.spent(stands));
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
