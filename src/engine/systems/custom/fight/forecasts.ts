import { sameName } from '../../../../text/names';
import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Forecasts, Outlook, OutlookChooser } from '../../../odds/forecasts';
import { byUse } from '../../../odds/outlooks';
import type { Rulebook } from '../file/rulebook';
import type { Custom } from '../game';
import { takesGamesAttack } from '../sheet/strikes';
import { threatened } from './blow';

const answering: Outlook<Custom> = {
  goal: 'avoid',
  // What the attack does to others is left out: only this fighter counts, or the ally whom it covers.
  rehearse(fight, by, command) {
    const side = threatened(fight).filter((one) => one.side === by.side);
    const named = typeof command.target === 'string' ? command.target : by.name;
    const ward = side.find(({ name }) => sameName(name, named)) ?? side[0] ?? by;
    const blows = fight.board.blows.filter(({ target }) => target === ward.id);
    return { fight: { ...fight, board: { ...fight.board, blows } }, command, times: 1 };
  },
};

export function forecastsOf({ reactions }: Rulebook): Forecasts<Custom> {
  const attack: Outlook<Custom> = {
    goal: 'hit',
    ...(reactions.length > 0 && { assumes: msg('If the target takes it.') }),
  };
  const attackWithTechnique: OutlookChooser<Custom> = ({ rules }, by, command) => {
    const technique = prepared(rules, by).techniques.find(({ name }) => sameName(name, String(command.technique)));
    return technique && takesGamesAttack(rules, technique) ? { ...attack, apart: 'a-roll-each' } : attack;
  };
  return {
    outlooks: {
      attack,
      technique: byUse(attackWithTechnique),
      take: answering,
      react: answering,
      resist: answering,
      defend: answering,
      escape: { goal: 'escape' },
      use: { goal: 'support' },
    },
    blow: ({ fact, details }) => (fact === 'hurt' || fact === 'touched' ? Number(details?.damage) : undefined),
    answer: (_fight, { name }) => ({ do: 'take', by: name }),
  };
}
