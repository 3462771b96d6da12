import { msg } from '../../../../text/translate';
import { endEffect } from '../../../effects/lifetime';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { effectOfKind, gauge } from '../../../sheet/state';
import type { DamageKind, Scion, Wounds } from '../game';
import { DAMAGE_KINDS, healthLevels, isDamageKind, KIND_WORDS, overflow, UNHURT, woundsOf } from '../sheet/health';

function withMore({ bashing, lethal, aggravated }: Wounds, kind: DamageKind, levels: number): Wounds {
  const wounds = { bashing, lethal, aggravated };
  wounds[kind] += levels;
  return wounds;
}

/** Keeps wounds for the end of the tick. */
export function setAside(referee: Referee<Scion>, target: Fighter<Scion>, kind: DamageKind, levels: number): void {
  const incoming = target.status.incoming ?? UNHURT;
  referee.setStatus(target, { incoming: withMore(incoming, kind, levels) });
}

export function setWounds(referee: Referee<Scion>, target: Fighter<Scion>, wounds: Wounds): void {
  for (const kind of DAMAGE_KINDS) referee.setGauge(target, kind, wounds[kind]);
}

/** Adds wounds to the health track, where those past its end get worse. */
export function markWounds(referee: Referee<Scion>, target: Fighter<Scion>, taken: Wounds): void {
  const wounds = DAMAGE_KINDS.reduce((sum, kind) => withMore(sum, kind, taken[kind]), woundsOf(target));
  const { marked, dies } = overflow(referee.rules, wounds, healthLevels(referee.rules, target.character));
  if (marked.lethal > wounds.lethal) referee.tell('worsens', { target, rules: ['overflow'] });
  setWounds(referee, target, marked);
  if (!dies || effectOfKind(target, 'dead')) return;
  referee.tell('dies', { target, rules: ['overflow'] });
  const id = Math.max(0, ...target.effects.map((effect) => effect.id)) + 1;
  referee.change(target, { effects: [...target.effects, { id, name: msg('Dead'), kind: 'dead', lasting: true }] });
}

function mend(referee: Referee<Scion>, target: Fighter<Scion>, levels: number): void {
  const order = referee.rules.get('healing-order') === 'worst' ? DAMAGE_KINDS : DAMAGE_KINDS.toReversed();
  const kinds = order.filter((kind) => gauge(target, kind) > 0);
  if (kinds[0] && kinds.length > 1)
    referee.tell('heals-first', { target, details: { kind: KIND_WORDS[kinds[0]] }, rules: ['healing-order'] });
  let left = levels;
  for (const kind of kinds) left += referee.moveGauge(target, kind, -left);
}

/** `life` stands for the health levels that are not marked, and wounds that are added may overflow the track. */
export function affect(referee: Referee<Scion>, target: Fighter<Scion>, key: string, by: number): boolean {
  if (key === 'life' && by > 0) mend(referee, target, by);
  else if (key === 'life') {
    const kind = referee.rules.get('life-wounds');
    referee.tell('wounded', { target, details: { levels: -by, kind: KIND_WORDS[kind] }, rules: ['life-wounds'] });
    markWounds(referee, target, { ...UNHURT, [kind]: -by });
  } else if (isDamageKind(key) && by > 0) markWounds(referee, target, { ...UNHURT, [key]: by });
  else return false;
  return true;
}

export function revive(referee: Referee<Scion>, target: Fighter<Scion>): void {
  for (const effect of target.effects) if (effect.kind === 'dead') endEffect(referee, target, effect);
}
