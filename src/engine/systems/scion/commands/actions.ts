import { msg, t, type Message } from '../../../../text/translate';
import type { CommandRule, Tier } from '../../../fight/command';
import { act, ACTION_LABELS, inStance, isOpen, placeOf, ready, STANCE_SPEED } from '../fight/turn';
import { command, type Action, type Scion } from '../game';

interface Plain {
  readonly speed: number;
  readonly penalty: number;
  readonly fact: Scion['fact'];
  readonly tier: Tier;
  readonly help: Message;
}

function plain(action: Action, { speed, penalty, fact, tier, help }: Plain): CommandRule<Scion> {
  return command({
    label: ACTION_LABELS[action],
    help,
    tier,
    who: ready,
    params: {},
    play(referee, by) {
      referee.tell(fact, { by });
      act(referee, by, action, speed, penalty);
    },
  });
}

export const guard = plain('guard', {
  speed: STANCE_SPEED,
  penalty: 0,
  fact: 'guards',
  tier: 'main',
  help: msg('Speed 3, no DV penalty. A defender on Guard may stunt, and can break off to act.'),
});

export const aim = plain('aim', {
  speed: STANCE_SPEED,
  penalty: 1,
  fact: 'aims',
  tier: 'main',
  help: msg('Speed 3, DV −1. Each tick adds a die to the attack that follows, 3 at most. It can be broken off.'),
});

export const dash = plain('dash', {
  speed: 3,
  penalty: 2,
  fact: 'dashes',
  tier: 'more',
  help: msg('Speed 3, DV −2. The fighter runs.'),
});

export const inactive = plain('inactive', {
  speed: 5,
  penalty: 0,
  fact: 'inactive',
  tier: 'more',
  help: msg('Speed 5. The fighter can do nothing, and its DV is 0.'),
});

export const move = command({
  label: msg('Move'),
  help: msg('Speed 0, no DV penalty. The fighter stays at place 0 and still has its action.'),
  tier: 'more',
  who: ready,
  params: {},
  play: (referee, by) => referee.tell('moves', { by }),
});

export const breakOff = command({
  label: msg('Break off'),
  help: msg('Ends Guard or Aim early, to act on this tick. The DV is not refreshed.'),
  who: (fight) => (isOpen(fight) ? inStance(fight) : []),
  relevant: ({ fight, by }) => placeOf(fight, by) !== STANCE_SPEED,
  refusal: ({ fight, by }) =>
    placeOf(fight, by) === STANCE_SPEED
      ? t('{name} has already acted on this tick, and can break off from the next.', { name: by.name })
      : undefined,
  params: {},
  play(referee, by) {
    referee.tell('breaks-off', { by });
    referee.setStatus(by, { next: referee.fight.turn, brokeOff: true });
  },
});
