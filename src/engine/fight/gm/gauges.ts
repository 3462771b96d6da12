import { msg, t, translate } from '../../../text/translate';
import type { Game } from '../../game';
import { Refusal } from '../../refusal';
import { heal } from '../../techniques/outcome';
import { kitFor, type CommandRule } from '../command';
import { present } from '../fight';

/** `damage` and `heal` move `life`. A game that counts wounds another way replaces them. */
export function gaugeCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param } = kitFor<G>();
  const onAnyone = { tier: 'gm', subject: 'target', who: present<G> } as const;
  const amount = param.number({ label: msg('Amount'), min: 1, initial: 1 });
  return {
    damage: command({
      ...onAnyone,
      several: { standingOnly: true },
      label: msg('Deal damage'),
      help: msg('Takes life from a fighter, past any protection.'),
      params: { amount },
      play(referee, target, { amount }) {
        referee.tell('damaged', { target, details: { amount } });
        referee.affect(target, 'life', -amount);
      },
    }),
    heal: command({
      ...onAnyone,
      several: {},
      label: msg('Heal'),
      help: msg('Gives life back to a fighter, up to its maximum.'),
      params: { amount },
      play: (referee, target, { amount }) => heal(referee, target, amount),
    }),
    'set-gauge': command({
      ...onAnyone,
      label: msg('Set a gauge'),
      help: msg('Sets any gauge or item count of a fighter.'),
      params: {
        gauge: param.choice({
          label: msg('Gauge'),
          refersTo: 'gauge',
          options: ({ by }) => by.meters.map((item) => ({ value: item.key, label: item.label, item })),
        }),
        value: param.optionalNumber({ label: msg('Value') }),
      },
      play(referee, target, { gauge, value }) {
        if (value === null || value > gauge.max) {
          throw new Refusal(
            t('{label}: give a value from 0 to {max}.', { label: translate(gauge.label), max: gauge.max }),
          );
        }
        referee.tell('gauge-set', { target, details: { gauge: gauge.label } });
        referee.setGauge(target, gauge.key, value);
      },
    }),
  };
}
