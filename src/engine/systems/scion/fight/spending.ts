import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { t } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { assertAffordable, shortfall } from '../../../sheet/sheet-roll';
import { gauge, type GaugeSpec } from '../../../sheet/state';
import { payFrom, unaffordable } from '../../../techniques/cost';
import type { Scion } from '../game';
import { isDamageKind, KIND_WORDS } from '../sheet/health';
import { priceOf } from '../sheet/powers';
import { deedTerm, WILLPOWER_SUCCESS } from '../sheet/stats';
import { virtueTerm } from '../sheet/virtues';
import { setAside } from './track';

type Reserve = 'legend-points' | 'willpower';

export function lacksPoint({ fight, by }: Actor<Scion>, reserve: Reserve): string | undefined {
  return shortfall(fight.rules, by, { [reserve]: 1 });
}

export function spendPoint(referee: Referee<Scion>, by: Fighter<Scion>, reserve: Reserve): void {
  if (gauge(by, reserve) === 0) assertAffordable(referee.rules, by, { [reserve]: 1 });
  referee.moveGauge(by, reserve, -1);
}

/** Wounds that pay for a power count when the tick ends, like any others, so its user can give its last level. */
export function payFor(referee: Referee<Scion>, by: Fighter<Scion>, power: TechniqueSheet): void {
  const { rules } = referee;
  const price = priceOf(rules, by, power);
  // One action may use several powers, each of which could be paid alone.
  const refusal = unaffordable(rules, by, power, price);
  if (refusal !== undefined) throw new Refusal(refusal);
  for (const [key, points] of Object.entries(price)) {
    if (!isDamageKind(key)) payFrom(referee, by, key, points);
    else if (points > 0) {
      const behind = power.cost && key in power.cost ? undefined : (['life-wounds'] as const);
      referee.tell('pays-life', { by, details: { levels: points, kind: KIND_WORDS[key] }, rules: behind });
      setAside(referee, by, key, points);
    }
  }
}

export function invoke(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  power: TechniqueSheet,
  target?: Fighter<Scion>,
): void {
  referee.tell(target ? 'uses-power-on' : 'uses-power', { by, target, details: { power: power.name } });
  payFor(referee, by, power);
}

export interface Points {
  readonly legend: boolean;
  readonly willpower: boolean;
  /** The Virtue that the Willpower point channels, in place of its success. */
  readonly virtue: GaugeSpec | null;
}

export function canDoDeed(by: Fighter<Scion>): boolean {
  return gauge(by, 'legend-points') > 0 && gauge(by, 'deeds') > 0;
}

/** Pays for successes or a Virtue's dice, and returns them as terms. */
export function buySuccesses(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  { legend, willpower, virtue }: Points,
): Term[] {
  const terms: Term[] = [];
  if (legend) {
    spendPoint(referee, by, 'legend-points');
    if (referee.moveGauge(by, 'deeds', -1) === 0) {
      throw new Refusal(
        t('Legend adds successes only Legend times a story, and {name} has no such deed left.', { name: by.name }),
      );
    }
    terms.push(deedTerm(referee.rules, by));
  }
  if (willpower || virtue) spendPoint(referee, by, 'willpower');
  if (virtue) {
    referee.tell('channels', { by, details: { virtue: virtue.label, dice: virtue.max } });
    referee.moveGauge(by, virtue.key, -1);
    terms.push(virtueTerm(virtue));
  } else if (willpower) {
    terms.push(WILLPOWER_SUCCESS);
  }
  return terms;
}
