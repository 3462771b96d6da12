import { sameName } from '../../../../text/names';
import { msg } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import { byUse } from '../../../odds/outlooks';
import type { Forum } from '../game';
import { threatened } from './blow';
import { blowOn } from './turn';

const reacting: Outlook<Forum> = {
  goal: 'avoid',
  // What the blow does to others is left out: only this fighter counts, or the ally whom it covers.
  rehearse(fight, by, command) {
    const side = threatened(fight).filter((one) => one.side === by.side);
    const ward =
      side.find(({ name }) => sameName(name, typeof command.target === 'string' ? command.target : by.name)) ??
      side[0] ??
      by;
    const blow = blowOn(fight, ward);
    const alone = blow && { ...blow, target: ward.id, others: [] };
    const board = { ...fight.board, ...(alone?.later ? { later: [alone] } : { blow: alone ?? null }) };
    return { fight: { ...fight, board }, command, times: 1 };
  },
};

const attacking: Outlook<Forum> = {
  goal: 'hit',
  assumes: msg('If the target takes it.'),
  rehearse: (fight, _by, command) => ({ fight, command: { ...command, 'at-once': true }, times: 1 }),
};

export const forecasts: Forecasts<Forum> = {
  outlooks: {
    attack: attacking,
    technique: byUse(attacking),
    take: reacting,
    dodge: reacting,
    counter: reacting,
    resist: reacting,
    defend: reacting,
    escape: { goal: 'escape' },
    use: { goal: 'support' },
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
  },
  blow: ({ fact, details }) => (fact === 'hurt' || fact === 'touched' ? Number(details?.damage) : undefined),
  answer: (_fight, { name }) => ({ do: 'take', by: name }),
};
