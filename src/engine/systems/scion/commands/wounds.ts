import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { present } from '../../../fight/fight';
import { Refusal } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { markWounds } from '../fight/track';
import { wearSoak } from '../fight/wounds';
import { command, param, type Scion } from '../game';
import { soakOf } from '../sheet/defense';
import { DAMAGE_KINDS, KIND_WORDS, UNHURT } from '../sheet/health';

const ON_ANYONE = { tier: 'gm', subject: 'target', who: present<Scion> } as const;
const AMOUNT = param.number({ label: msg('Health levels'), min: 1, initial: 1 });
const KIND = {
  label: msg('Kind of damage'),
  options: () => DAMAGE_KINDS.toReversed().map((item) => ({ value: item, label: KIND_WORDS[item], item })),
};
const ANY_KIND = param.optionalChoice(KIND);

export const damage = command({
  ...ON_ANYONE,
  several: { standingOnly: true },
  label: msg('Deal damage'),
  help: msg('Marks wounds on a fighter at once, past its soak unless you say otherwise.'),
  params: {
    amount: AMOUNT,
    type: param.choice({ ...KIND, initial: () => 'lethal' }),
    soak: param.flag({ label: msg('Take its soak off') }),
  },
  play(referee, target, { amount, type, soak }) {
    const soaked = soak ? soakOf(referee.rules, target, { type }).value : 0;
    const levels = Math.max(0, amount - soaked);
    referee.tell('wounded', { target, details: { levels, kind: KIND_WORDS[type] } });
    if (soak) wearSoak(referee, target, { type }, amount, soaked);
    markWounds(referee, target, { ...UNHURT, [type]: levels });
  },
});

/** Whether the fighter has wounds of the kind that the command names or, if it names none, of any kind. */
function hasWounds(actor: Actor<Scion>): boolean {
  const kind = ANY_KIND.read(actor.given?.type, actor, 'type');
  return (kind ? [kind] : DAMAGE_KINDS).some((each) => gauge(actor.by, each) > 0);
}

export const heal = command({
  ...ON_ANYONE,
  several: { passesOver: (actor) => !hasWounds(actor) },
  label: msg('Heal'),
  help: msg('Clears wounds of one kind, or the lightest first. To undo a death, also end the effect “Dead”.'),
  params: { amount: AMOUNT, type: ANY_KIND },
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
