import { t, msg } from '../../../../text/translate';
import { present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { effectOfKind, gauge } from '../../../sheet/state';
import type { Scion, Wounds } from '../game';
import { DAMAGE_KINDS, healthLevels, KIND_WORDS, overflow, UNHURT, woundsOf } from '../health';
import { soakOf } from '../soak';
import { command, param } from './kit';

export function setWounds(referee: Referee<Scion>, target: Fighter<Scion>, wounds: Wounds): void {
  for (const kind of DAMAGE_KINDS) referee.setGauge(target, kind, wounds[kind]);
}

/** Adds wounds to the health track, where those past its end get worse. */
export function markWounds(referee: Referee<Scion>, target: Fighter<Scion>, taken: Wounds): void {
  const wounds = { ...woundsOf(target) };
  for (const kind of DAMAGE_KINDS) wounds[kind] += taken[kind];
  const { marked, dies } = overflow(referee.rules, wounds, healthLevels(referee.rules, target.character));
  if (marked.lethal > wounds.lethal) referee.tell('worsens', { target, rules: ['overflow'] });
  setWounds(referee, target, marked);
  if (!dies || effectOfKind(target, 'dead')) return;
  referee.tell('dies', { target, rules: ['overflow'] });
  const id = Math.max(0, ...target.effects.map((effect) => effect.id)) + 1;
  referee.change(target, { effects: [...target.effects, { id, name: msg('Dead'), kind: 'dead', lasting: true }] });
}

const ON_ANYONE = { tier: 'gm', subject: 'target', who: present<Scion> } as const;
const AMOUNT = param.number({ label: msg('Health levels'), min: 1, initial: 1 });
const KIND = {
  label: msg('Kind of damage'),
  options: () => DAMAGE_KINDS.toReversed().map((item) => ({ value: item, label: KIND_WORDS[item], item })),
};

export const damage = command({
  ...ON_ANYONE,
  label: msg('Deal damage'),
  help: msg('Marks wounds on a fighter at once, past its soak unless you say otherwise.'),
  params: {
    amount: AMOUNT,
    type: param.choice({ ...KIND, initial: () => 'lethal' }),
    soak: param.flag({ label: msg('Take its soak off') }),
  },
  play(referee, target, { amount, type, soak }) {
    const levels = Math.max(0, amount - (soak ? soakOf(referee.rules, target, { type }).value : 0));
    referee.tell('wounded', { target, details: { levels, kind: KIND_WORDS[type] } });
    markWounds(referee, target, { ...UNHURT, [type]: levels });
  },
});

export const heal = command({
  ...ON_ANYONE,
  label: msg('Heal'),
  help: msg('Clears wounds of one kind, or the lightest first. To undo a death, also end the effect “Dead”.'),
  params: { amount: AMOUNT, type: param.optionalChoice(KIND) },
  refusal: ({ by }) =>
    DAMAGE_KINDS.some((kind) => gauge(by, kind) > 0) ? undefined : t('{name} has no wound.', { name: by.name }),
  play(referee, target, { amount, type }) {
    let left = amount;
    for (const kind of type ? [type] : DAMAGE_KINDS.toReversed()) {
      const levels = Math.min(left, gauge(target, kind));
      if (levels === 0) continue;
      referee.tell('mended', { target, details: { levels, kind: KIND_WORDS[kind] } });
      left += referee.moveGauge(target, kind, -levels);
    }
    if (left === amount) throw new Refusal(t('{name} has no wound of that kind.', { name: target.name }));
  },
});
