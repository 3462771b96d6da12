import { msg, t } from '../../../text/translate';
import type { Game } from '../../game';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { kitFor, type CommandRule, type Table } from '../command';
import { enlist } from '../enlist';
import { expected, present, presentOrExpected } from '../fight';
import type { Option } from '../choice-param';

export function rosterCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param, tableCommand, tableParam } = kitFor<G>();
  const onAnyone = { tier: 'gm', subject: 'target', who: present<G> } as const;
  const side = { label: msg('Side'), initial: ({ fight }: Table<G>) => fight.fighters.at(-1)?.side ?? '' };
  const sides = ({ fight }: Table<G>): Option<string>[] =>
    [...new Set(fight.fighters.map((fighter) => fighter.side))].map((value) => ({ value, item: value }));
  return {
    reorder: command({
      ...onAnyone,
      label: msg('Reorder'),
      help: msg('Moves a fighter in the order of the table, which breaks every tie.'),
      params: {
        place: param.number({
          label: msg('Place'),
          min: 1,
          max: ({ fight }) => fight.order.length,
          initial: ({ fight, by }) => fight.order.indexOf(by.id) + 1,
        }),
      },
      play(referee, target, { place }) {
        const order = referee.fight.order.filter((id) => id !== target.id).toSpliced(place - 1, 0, target.id);
        referee.record({ type: 'order', order });
        referee.tell('reordered', { target, details: { place }, secret: true });
      },
    }),
    hide: command({
      ...onAnyone,
      several: { passesOver: ({ by }) => by.hidden },
      label: msg('Hide'),
      help: msg("Keeps a fighter out of the players' view."),
      relevant: ({ by }) => !by.hidden,
      refusal: ({ by }) => (by.hidden ? t('{name} is already hidden.', { name: by.name }) : undefined),
      params: {},
      play(referee, target) {
        referee.change(target, { hidden: true });
        referee.tell('hidden', { target, secret: true });
      },
    }),
    reveal: command({
      ...onAnyone,
      several: { passesOver: ({ by }) => !by.hidden },
      label: msg('Reveal'),
      help: msg("Shows a hidden fighter in the players' view."),
      relevant: ({ by }) => by.hidden,
      refusal: ({ by }) => (by.hidden ? undefined : t('{name} is not hidden.', { name: by.name })),
      params: {},
      play(referee, target) {
        referee.change(target, { hidden: false });
        referee.tell('revealed', { target });
      },
    }),
    'bring-in': command({
      ...onAnyone,
      who: expected,
      several: {},
      label: msg('Bring in now'),
      help: msg('A fighter who was due later joins the fight at once.'),
      params: {},
      play: (referee, target) => referee.bringIn(target),
    }),
    remove: command({
      ...onAnyone,
      who: presentOrExpected,
      several: {},
      label: msg('Remove'),
      help: msg('Takes a fighter off the table, even in the middle of its action.'),
      params: {},
      play(referee, target) {
        referee.change(target, { removed: true, ...(target.arrival && { arrival: null }) });
        referee.record({ type: 'order', order: referee.fight.order.filter((id) => id !== target.id) });
        referee.tell('removed', { target });
      },
    }),
    add: tableCommand({
      tier: 'gm',
      label: msg('Add a fighter'),
      help: msg('Brings a character of the campaign into the fight, on any side or a new one.'),
      params: {
        character: tableParam.choice({
          label: msg('Character'),
          refersTo: 'character',
          options: ({ source }) => (source?.names() ?? []).map((value) => ({ value, item: value })),
        }),
        // The panel offers the sides that there are. A script may name any other, and gets a warning for a near miss.
        side: { ...tableParam.choice({ ...side, options: sides }), read: tableParam.text(side).read },
        'new-side': tableParam.optionalText({ label: msg('Or a new side'), advanced: true }),
        count: tableParam.number({ label: msg('Copies'), min: 1, max: LIMITS.fighters, initial: 1 }),
        hidden: tableParam.flag({ label: msg('Hidden') }),
        armored: tableParam.flag({ label: msg('In armor'), initial: true, advanced: true }),
        name: tableParam.optionalText({ label: msg('Name'), advanced: true }),
        'keep-numbers': tableParam.flag({ label: msg('Copies keep their numbers'), shown: () => false }),
      },
      play(referee, args, source) {
        const { character: sheetName, name, hidden, count, armored } = args;
        const character = source?.named(sheetName);
        if (!character) throw new Refusal(t('The sheet of {name} is missing or has errors.', { name: sheetName }));
        enlist(referee, {
          character,
          count,
          armored,
          side: args['new-side'] ?? args.side,
          hidden: hidden || referee.isSecret,
          keepNumbers: args['keep-numbers'],
          ...(name !== null && { name }),
        });
      },
    }),
  };
}
