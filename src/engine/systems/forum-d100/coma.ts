import { t, msg } from '../../../text/translate';
import type { Actor } from '../../fight/command';
import { present, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import type { Ruleset } from '../../ruleset';
import { gauge } from '../../sheet/state';
import { TIME_UNITS } from '../../tasks';
import { cure } from './afflictions';
import { command, param, type Deadline, type Forum, type Status } from './game';

export const COMA_UNDER = 4;

const UNITS: readonly Deadline['unit'][] = ['turns', 'minutes', 'hours', 'days'];

/** Coma under 4 life, death at 0. */
function stateOf(rules: Ruleset<Forum>, fighter: Fighter<Forum>): Status['state'] {
  const life = gauge(fighter, 'life');
  if (life === 0) return 'dead';
  const { state, inCare } = fighter.status;
  const awaitsCare = state === 'coma' && !inCare && rules.get('coma-ends') === 'in-care';
  return life < COMA_UNDER || awaitsCare ? 'coma' : 'conscious';
}

export function markState(referee: Referee<Forum>, target: Fighter<Forum>): void {
  const state = stateOf(referee.rules, target);
  const out = state !== 'conscious';
  if (state !== target.status.state) {
    referee.setStatus(target, { state, deadline: null, inCare: false });
    referee.change(target, { out });
    if (out) referee.tell(state === 'dead' ? 'dies' : 'coma', { target });
    else referee.tell('wakes', { target, rules: ['coma-ends'] });
  }
  if (out) cure(referee, target, 'poison');
}

function succumb(referee: Referee<Forum>, target: Fighter<Forum>): void {
  referee.tell('too-late', { target });
  referee.setGauge(target, 'life', 0);
  markState(referee, target);
}

/** One turn goes by for a fighter who lies in a coma. */
export function countDown(referee: Referee<Forum>, target: Fighter<Forum>): void {
  const { deadline } = target.status;
  if (deadline?.unit !== 'turns') return;
  if (deadline.left === 1) succumb(referee, target);
  else referee.setStatus(target, { deadline: { ...deadline, left: deadline.left - 1 } });
}

function needsCare({ by }: Actor<Forum>): boolean {
  return by.status.state === 'coma' && !by.status.inCare;
}

const onTheDying = {
  subject: 'target',
  afterFight: true,
  who: present<Forum>,
  relevant: needsCare,
  refusal: (actor: Actor<Forum>) =>
    needsCare(actor) ? undefined : t('{name} is not in a coma that waits for care.', { name: actor.by.name }),
} as const;

export const comaCommands = {
  deadline: command({
    ...onTheDying,
    label: msg('Set the deadline'),
    help: msg('The time left to bring a fighter in a coma to care. Turns are counted down for you.'),
    params: {
      time: param.number({
        label: msg('Time left'),
        min: 1,
        initial: ({ fight, by }) => by.status.deadline?.left ?? fight.rules.get('coma-deadline'),
      }),
      unit: param.choice({
        label: msg('Unit of time'),
        options: () => UNITS.map((item) => ({ value: item, label: TIME_UNITS[item], item })),
        initial: ({ by }) => by.status.deadline?.unit ?? 'turns',
      }),
    },
    play(referee, target, { time: left, unit }) {
      referee.setStatus(target, { deadline: { left, unit } });
      referee.tell('deadline', { target, details: { left, unit: TIME_UNITS[unit] } });
    },
  }),
  care: command({
    ...onTheDying,
    label: msg('Bring to care'),
    help: msg('The fighter reaches care in time, and no longer risks dying of its coma.'),
    params: {},
    play(referee, target) {
      referee.setStatus(target, { deadline: null, inCare: true });
      referee.tell('in-care', { target });
    },
  }),
  'too-late': command({
    ...onTheDying,
    tier: 'more',
    label: msg('Too late'),
    help: msg('The deadline has passed with no care: the fighter dies.'),
    params: {},
    play: succumb,
  }),
};
