import { msg } from '../../../../text/translate';
import type { Upkeep } from '../../../fight/fight-rules';
import { concludeSupport } from '../fight/contest';
import { rollMove } from '../fight/moves';
import type { Move, SaintSeiya } from '../game';
import { assertAffordable } from './params';

export const upkeep: Upkeep<SaintSeiya> = {
  conditions: [msg('Seventh Sense')],
  support(referee, by, technique, targets, { boosts: { cosmos = 0 }, ...settings }) {
    const allies = targets.map(({ id }) => id);
    const move: Move = { by: by.id, means: 'technique', action: null, technique, allies, cosmos, ...settings };
    assertAffordable(referee.fight, by, move);
    concludeSupport(referee, by, rollMove(referee, move));
  },
};
