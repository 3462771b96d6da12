import { msg, t, type Message } from '../../../../text/translate';
import { whileHeld } from '../../../effects/hold';
import { eachTurn } from '../../../effects/lifetime';
import { preventer } from '../../../effects/prevention';
import type { Actor, FighterCommand, FighterDefinition, Tier } from '../../../fight/command';
import { handsTied } from '../fight/hindrances';
import { act, ACTION_LABELS, inStance, isOpen, placeOf, ready, STANCE_SPEED, USUAL_SPEED } from '../fight/turn';
import { command, type Action, type Scion } from '../game';

interface Plain extends Pick<FighterDefinition<Scion, object>, 'needs' | 'refusal'> {
  readonly speed: number;
  readonly penalty: number;
  readonly fact: Scion['fact'];
  readonly tier: Tier;
  readonly help: Message;
}

function plain(action: Action, { speed, penalty, fact, ...rest }: Plain): FighterCommand<Scion, object> {
  return command({
    label: ACTION_LABELS[action],
    ...rest,
    who: ready,
    params: {},
    play(referee, by) {
      referee.tell(fact, { by });
      act(referee, by, action, speed, penalty);
    },
  });
}

const STANCE = { speed: STANCE_SPEED, tier: 'main', needs: ['act'], refusal: handsTied } as const;
const MOVEMENT = {
  tier: 'more',
  needs: ['move'],
  refusal: ({ fight, by }: Actor<Scion>) => whileHeld(fight.rules, by),
} as const;

export const guard = plain('guard', {
  ...STANCE,
  penalty: 0,
  fact: 'guards',
  help: msg('Speed 3, no DV penalty. A defender on Guard may stunt, and can break off to act.'),
});

export const aim = plain('aim', {
  ...STANCE,
  penalty: 1,
  fact: 'aims',
  help: msg('Speed 3, DV −1. Each tick adds a die to the attack that follows, 3 at most. It can be broken off.'),
});

export const dash = plain('dash', {
  ...MOVEMENT,
  speed: 3,
  penalty: 2,
  fact: 'dashes',
  help: msg('Speed 3, DV −2. The fighter runs.'),
});

export const inactive = plain('inactive', {
  speed: USUAL_SPEED,
  penalty: 0,
  fact: 'inactive',
  tier: 'more',
  help: msg('Speed 5. The fighter can do nothing, and its DV is 0.'),
});

export const move = command({
  label: msg('Move'),
  help: msg('Speed 0, no DV penalty. The fighter stays at place 0 and still has its action.'),
  ...MOVEMENT,
  who: ready,
  params: {},
  play: (referee, by) => referee.tell('moves', { by }),
});

export const wait = command({
  label: ACTION_LABELS.wait,
  help: msg('For a fighter who cannot act. It keeps its DV, and comes back when the effect ends or in 5 ticks.'),
  who: ready,
  relevant: ({ fight, by }) => preventer(fight.rules, by, 'act') !== undefined,
  refusal: ({ fight, by }) =>
    preventer(fight.rules, by, 'act')
      ? undefined
      : t('{name} can act. To let time pass, go on Guard.', { name: by.name }),
  params: {},
  play(referee, by) {
    const { name = '', secret, turns = USUAL_SPEED } = preventer(referee.rules, by, 'act') ?? {};
    referee.tell('prevented', { by, details: { effect: name }, secret });
    if (secret) referee.tell('waits', { by });
    act(referee, by, 'wait', Math.min(turns, USUAL_SPEED), 0);
  },
});

export const breakOff = command({
  label: msg('Break off'),
  help: msg('Ends Guard or Aim early, to act on this tick. The DV is not refreshed.'),
  who: (fight) => (isOpen(fight) ? inStance(fight) : []),
  needs: ['act'],
  relevant: ({ fight, by }) => placeOf(fight, by) !== STANCE_SPEED,
  refusal: ({ fight, by }) =>
    placeOf(fight, by) === STANCE_SPEED
      ? t('{name} has already acted on this tick, and can break off from the next.', { name: by.name })
      : undefined,
  params: {},
  play(referee, by) {
    referee.tell('breaks-off', { by });
    referee.setStatus(by, { next: referee.fight.turn, brokeOff: true });
    eachTurn(referee, by);
  },
});
