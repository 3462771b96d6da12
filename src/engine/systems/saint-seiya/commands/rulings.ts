import { t, word } from '../../../../text/translate';
import { present, standing } from '../../../fight/fight';
import { LIMITS } from '../../../limits';
import type { Effect } from '../../../sheet/standing';
import { changeAction, isLeft, rankOf } from '../actions';
import { command, param } from '../game';

export const strengthen = command({
  label: word('Strengthen an effect'),
  help: word("Gives a technique's effect another value for the victim's next rolls, as a high MR may deserve."),
  tier: 'hand',
  subject: 'target',
  who: standing,
  relevant: ({ by }) => by.effects.some(({ value }) => value),
  params: {
    name: param.choice<Effect>({
      label: word('Effect'),
      options: ({ by }) =>
        by.effects.flatMap((item) =>
          item.value
            ? { value: typeof item.name === 'string' ? item.name : item.name.word, label: item.name, item }
            : [],
        ),
    }),
    value: param.number({ label: word('Modifier'), min: -LIMITS.number, initial: -10 }),
    rolls: param.number({ label: word('Rolls'), min: 1, initial: 1 }),
  },
  play(referee, target, { name: { name, to, value: usual = 0 }, value, rolls }) {
    referee.addEffect(target, { name, value: value - usual, rolls, ...(to !== undefined && { to }) });
  },
});

export const setRank = command({
  label: word('Move an action'),
  help: word('Puts an action at any rank, for no Cosmos.'),
  tier: 'hand',
  afterFight: false,
  subject: 'target',
  who: standing,
  relevant: ({ by }) => by.status.actions.some(isLeft),
  params: {
    rank: param.choice<number>({
      label: word('Rank'),
      options: ({ by }) =>
        by.status.actions.flatMap((action, item) => (isLeft(action) ? { value: String(action.rank), item } : [])),
    }),
    to: param.number({ label: word('New rank'), min: -LIMITS.number, initial: 1 }),
  },
  play(referee, target, { rank: index, to }) {
    referee.tell('rank-set', { target, details: { from: rankOf(target, index), to } });
    changeAction(referee, target, index, { rank: to });
  },
});

export const armor = command({
  label: word('Armor on or off'),
  help: word('Its protection counts at once, and its extra actions from the next turn.'),
  tier: 'hand',
  who: present,
  relevant: ({ by }) => by.character.armor !== undefined,
  refusal: ({ by }) => (by.character.armor ? undefined : t('{name} has no armor.', { name: by.name })),
  params: { worn: param.flag({ label: word('In armor'), initial: ({ by }) => !by.armored, shown: () => false }) },
  play(referee, by, { worn }) {
    referee.change(by, { armored: worn });
    referee.tell(worn ? 'armor-on' : 'armor-off', { by });
  },
});

export const say = command({
  label: word('Speak'),
  help: word('Speech is free: it takes no action.'),
  tier: 'hand',
  who: present,
  params: { text: param.text({ label: word('Words') }) },
  play: (referee, by, { text }) => referee.tell('says', { by, details: { text } }),
});
