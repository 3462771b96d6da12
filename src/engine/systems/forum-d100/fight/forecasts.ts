import { msg } from '../../../../text/translate';
import type { Forecasts } from '../../../odds/forecasts';
import type { Forum } from '../game';

export const forecasts: Forecasts<Forum> = {
  outlooks: {
    attack: { goal: 'hit', assumes: msg('If the target takes it.') },
    take: { goal: 'avoid' },
    dodge: { goal: 'avoid' },
    counter: { goal: 'avoid' },
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
  },
  blow: ({ fact, details }) => (fact === 'hurt' || fact === 'touched' ? Number(details?.damage) : undefined),
  answer: (_fight, { name }) => ({ do: 'take', by: name }),
};
