import { msg, t } from '../../../text/translate';
import type { Game } from '../../game';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { kitFor, type CommandRule } from '../command';
import { enlist } from '../enlist';
import { present } from '../fight';

export function rosterCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param, tableCommand, tableParam } = kitFor<G>();
  const onAnyone = { tier: 'gm', subject: 'target', who: present<G> } as const;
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
    remove: command({
      ...onAnyone,
      label: msg('Remove'),
      help: msg('Takes a fighter off the table, even in the middle of its action.'),
      params: {},
      play(referee, target) {
        referee.change(target, { removed: true });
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
        side: tableParam.text({ label: msg('Side'), initial: ({ fight }) => fight.fighters.at(-1)?.side ?? '' }),
        count: tableParam.number({ label: msg('Copies'), min: 1, max: LIMITS.fighters, initial: 1 }),
        hidden: tableParam.flag({ label: msg('Hidden') }),
        armored: tableParam.flag({ label: msg('In armor'), initial: true, advanced: true }),
        name: tableParam.optionalText({ label: msg('Name'), advanced: true }),
      },
      play(referee, { character: sheetName, name, hidden, ...entry }, source) {
        const character = source?.named(sheetName);
        if (!character) throw new Refusal(t('The sheet of {name} is missing or has errors.', { name: sheetName }));
        enlist(referee, { ...entry, hidden: hidden || referee.isSecret, character, ...(name !== null && { name }) });
      },
    }),
  };
}
