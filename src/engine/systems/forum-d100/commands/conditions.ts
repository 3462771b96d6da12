import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, present } from '../../../fight/fight';
import { effectOfKind } from '../../../sheet/state';
import { TIME_UNITS } from '../../../tasks';
import { paralyze, poison, succumb } from '../fight/conditions';
import { command, param, type Deadline, type Forum } from '../game';

const onAnyone = { tier: 'gm', subject: 'target', who: activeFighters<Forum> } as const;

export const afflictionCommands = {
  poison: command({
    ...onAnyone,
    label: msg('Give poison'),
    help: msg('Takes 1 life every 2 turns, after the fight too, until an antidote or a coma ends it.'),
    refusal: ({ by }) => (effectOfKind(by, 'poison') ? t('{name} is already poisoned.', { name: by.name }) : undefined),
    params: {},
    play: poison,
  }),
  paralyze: command({
    ...onAnyone,
    label: msg('Paralyze'),
    help: msg('Makes a fighter skip some of its turns.'),
    params: {
      turns: param.number({
        label: msg('Turns of paralysis'),
        min: 1,
        initial: ({ fight }) => fight.rules.get('paralysis-turns'),
      }),
    },
    play: (referee, target, { turns }) => paralyze(referee, target, turns),
  }),
};

const UNITS: readonly Deadline['unit'][] = ['turns', 'minutes', 'hours', 'days'];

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
