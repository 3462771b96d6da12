import { spell, t, word } from '../../../text/translate';
import type { Game } from '../../game';
import { Refusal } from '../../refusal';
import { missing } from '../../sheet/standing';
import type { CommandRule } from '../command';
import { present } from '../fight';
import { kitFor } from '../kit';

/** `damage` and `heal` move `life`. A game that counts wounds another way replaces them. */
export function gaugeCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param } = kitFor<G>();
  const onAnyone = { tier: 'hand', subject: 'target', who: present<G> } as const;
  const amount = param.number({ label: word('Amount'), min: 1, initial: 1 });
  return {
    damage: command({
      ...onAnyone,
      label: word('Deal damage'),
      help: word('Takes life from a fighter, past any protection.'),
      params: { amount },
      play(referee, target, { amount }) {
        referee.tell('damaged', { target, details: { amount } });
        referee.moveGauge(target, 'life', -amount);
      },
    }),
    heal: command({
      ...onAnyone,
      label: word('Heal'),
      help: word('Gives life back to a fighter, up to its maximum.'),
      params: { amount },
      play(referee, target, { amount }) {
        referee.tell('healed', { target, details: { amount: Math.min(amount, missing(target, 'life')) } });
        referee.moveGauge(target, 'life', amount);
      },
    }),
    'set-gauge': command({
      ...onAnyone,
      label: word('Set a gauge'),
      help: word('Sets any gauge or item count of a fighter.'),
      params: {
        gauge: param.choice({
          label: word('Gauge'),
          options: ({ by }) => by.meters.map((item) => ({ value: item.key, label: item.label, item })),
        }),
        value: param.optionalNumber({ label: word('Value') }),
      },
      play(referee, target, { gauge, value }) {
        if (value === null || value > gauge.max) {
          throw new Refusal(t('{label}: give a value from 0 to {max}.', { label: spell(gauge.label), max: gauge.max }));
        }
        referee.tell('gauge-set', { target, details: { gauge: gauge.label } });
        referee.setGauge(target, gauge.key, value);
      },
    }),
  };
}
