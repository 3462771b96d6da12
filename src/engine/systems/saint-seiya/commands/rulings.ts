import { msg, t } from '../../../../text/translate';
import type { Effect } from '../../../effects/effect';
import { addEffects } from '../../../effects/lifetime';
import { activeFighters, present } from '../../../fight/fight';
import { LIMITS } from '../../../limits';
import { changeAction, isLeft, rankOf } from '../fight/turn';
import { command, param } from '../game';

export const strengthen = command({
  label: msg('Strengthen an effect'),
  help: msg("Gives a technique's effect another value for the victim's next rolls, as a high MR may deserve."),
  tier: 'gm',
  subject: 'target',
  who: activeFighters,
  relevant: ({ by }) => by.effects.some(({ value }) => value),
  params: {
    name: param.choice<Effect>({
      label: msg('Effect'),
      refersTo: 'effect',
      options: ({ by }) =>
        by.effects.flatMap((item) =>
          item.value
            ? { value: typeof item.name === 'string' ? item.name : item.name.word, label: item.name, item }
            : [],
        ),
    }),
    value: param.number({ label: msg('Modifier'), min: -LIMITS.number, initial: -10 }),
    rolls: param.number({ label: msg('Rolls'), min: 1, initial: 1 }),
  },
  play(referee, target, { name: { name, to, value: usual = 0, secret }, value, rolls }) {
    addEffects(referee, target, [
      {
        stacks: true,
        name,
        value: value - usual,
        rolls,
        ...(to !== undefined && { to }),
        ...(secret && { secret }),
      },
    ]);
  },
});

export const setRank = command({
  label: msg('Move an action'),
  help: msg('Puts an action at any rank, for no Cosmos.'),
  tier: 'gm',
  afterFight: false,
  subject: 'target',
  who: activeFighters,
  relevant: ({ by }) => by.status.actions.some(isLeft),
  params: {
    rank: param.choice<number>({
      label: msg('Rank'),
      options: ({ by }) =>
        by.status.actions.flatMap((action, item) => (isLeft(action) ? { value: String(action.rank), item } : [])),
    }),
    to: param.number({ label: msg('New rank'), min: -LIMITS.number, initial: 1 }),
  },
  play(referee, target, { rank: index, to }) {
    referee.tell('rank-set', { target, details: { from: rankOf(target, index), to } });
    changeAction(referee, target, index, { rank: to });
  },
});

export const armor = command({
  label: msg('Armor on or off'),
  help: msg('Its protection counts at once, and its extra actions from the next turn.'),
  tier: 'gm',
  who: present,
  relevant: ({ by }) => by.character.armor !== undefined,
  refusal: ({ by }) => (by.character.armor ? undefined : t('{name} has no armor.', { name: by.name })),
  params: { worn: param.flag({ label: msg('In armor'), initial: ({ by }) => !by.armored, shown: () => false }) },
  play(referee, by, { worn }) {
    referee.change(by, { armored: worn });
    referee.tell(worn ? 'armor-on' : 'armor-off', { by });
  },
});

export const say = command({
  label: msg('Speak'),
  help: msg('Speech is free: it takes no action.'),
  tier: 'gm',
  who: present,
  params: { text: param.text({ label: msg('Words') }) },
  play: (referee, by, { text }) => referee.tell('says', { by, details: { text } }),
});
