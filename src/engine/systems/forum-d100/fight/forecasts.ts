import { msg } from '../../../../text/translate';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import { withBoard } from '../../../odds/outlooks';
import type { Forum } from '../game';

const reacting: Outlook<Forum> = {
  goal: 'avoid',
  // What the blow does to others is not this fighter's.
  rehearse: withBoard(({ blow }, { id }) => ({ blow: blow && { ...blow, target: id, others: [] } })),
};

export const forecasts: Forecasts<Forum> = {
  outlooks: {
    attack: { goal: 'hit', assumes: msg('If the target takes it.') },
    take: reacting,
    dodge: reacting,
    counter: reacting,
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
  },
  blow: ({ fact, details }) => (fact === 'hurt' || fact === 'touched' ? Number(details?.damage) : undefined),
  answer: (_fight, { name }) => ({ do: 'take', by: name }),
};
