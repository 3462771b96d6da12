import { msg } from '../../../../text/translate';
import type { Upkeep } from '../../../fight/fight-rules';
import { Refusal } from '../../../refusal';
import type { Forum } from '../game';
import { cannotTend, tend } from './actions';
import { trySupport } from './technique';

export const upkeep: Upkeep<Forum> = {
  conditions: [msg('Poison'), msg('Paralysis')],
  support: (referee, by, technique, targets, { modifier }) => trySupport(referee, by, technique, targets, modifier),
  useItem(referee, by, item, target) {
    const refusal = cannotTend({ fight: referee.fight, by }, target);
    if (refusal !== undefined) throw new Refusal(refusal);
    tend(referee, by, item, target);
  },
};
