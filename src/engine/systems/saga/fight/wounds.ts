import { msg } from '../../../../text/translate';
import { sumCheck } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { useUp } from '../../../effects/lifetime';
import { wearArmor } from '../../../effects/wear';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Amount } from '../../../sheet/amount';
import { adjustments, planCheck } from '../../../sheet/plan';
import { wornArmor } from '../../../sheet/state';
import type { Saga } from '../game';
import { damageRoll, soakCheck, soakRoll } from '../sheet/rolls';
import type { Stroke } from '../sheet/weapons';
import { penaltyTerm } from './turn';

/** The damage roll of a weapon, with what a technique adds to it. */
export function weaponDamage(referee: Referee<Saga>, by: Fighter<Saga>, stroke: Stroke, margin: number): number {
  const { rules } = referee;
  const { weapon, technique } = stroke;
  const penalty = rules.get('penalty-on') === 'action-and-damage' ? [penaltyTerm(by)] : [];
  const bonus = referee.amount(by, msg('Weapon damage'), weapon.damage);
  const extra = technique ? referee.amount(by, technique.name, technique.damage ?? 0) : 0;
  return referee.roll(by, msg('Damage'), damageRoll(rules, stroke, { bonus, extra, margin }, penalty)).total;
}

/** The damage of a technique that takes no weapon, or of a defense: its own, with what effects add to damage. */
export function ownDamage(referee: Referee<Saga>, by: Fighter<Saga>, name: string, amount: Amount): number {
  const own = { label: name, value: referee.amount(by, name, amount), unit: 'bonus' } as const;
  const terms = [own, ...adjustments(referee.rules, by, 'damage')];
  const { total } = referee.rollCheck(by, msg('Damage'), sumCheck(terms));
  useUp(referee, by, terms);
  return total;
}

function soakWithoutArmor(referee: Referee<Saga>, target: Fighter<Saga>): number {
  const check = soakCheck(referee.rules, { ...target, armored: false });
  const { total } = referee.rollCheck(target, msg('Soak roll'), check);
  useUp(referee, target, check.terms);
  return total;
}

interface Hit {
  readonly damage: number;
  readonly margin: number;
  readonly technique: Stroke['technique'];
}

/** The target rolls its soak and loses the rest in life. Its armor wears by what it stopped. */
export function wound(referee: Referee<Saga>, by: Fighter<Saga>, target: Fighter<Saga>, hit: Hit): void {
  const { rules } = referee;
  const { damage, margin, technique } = hit;
  const pierces = technique?.['ignores-armor'] === true;
  const wears = !pierces && wornArmor(target)?.life !== undefined;
  const request = soakRoll(rules, target);
  const protection = wears
    ? planCheck(rules, target, request).bonus - soakCheck(rules, { ...target, armored: false }).bonus
    : 0;
  const soak = pierces ? soakWithoutArmor(referee, target) : referee.roll(target, msg('Soak roll'), request).total;
  const woundsAfter = (soaked: number): number =>
    Math.max(0, prepared(rules, target).formula('wounds', { damage, soak: soaked, margin }));
  const wounds = woundsAfter(soak);
  const stopped = wears ? Math.max(0, woundsAfter(soak - protection) - wounds) : 0;
  referee.tell(wounds > 0 ? 'wounded' : 'soaked', { by, target, details: { wounds, damage, soak }, rules: ['wounds'] });
  referee.moveGauge(target, 'life', -wounds);
  if (wears) wearArmor(referee, target, { stopped, damage: wounds });
}
