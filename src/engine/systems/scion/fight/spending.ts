import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { t, translate, type Message } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { gauge, type GaugeSpec } from '../../../sheet/state';
import type { Scion } from '../game';
import { useOf, type Use } from '../sheet/arms';
import { deedTerm, LEGEND_POINTS, WILLPOWER, WILLPOWER_SUCCESS } from '../sheet/stats';
import { virtueTerm } from '../sheet/virtues';

function lacks(by: Fighter<Scion>, key: string, label: Message, cost: number): string | undefined {
  const left = gauge(by, key);
  if (cost <= left) return undefined;
  return t('{label}: this takes {cost}, and only {left} is left.', { label: translate(label), cost, left });
}

export function cannotAfford(by: Fighter<Scion>, { legend = 0, willpower = 0 } = {}): string | undefined {
  return lacks(by, 'legend-points', LEGEND_POINTS, legend) ?? lacks(by, 'willpower', WILLPOWER, willpower);
}

export function pay(referee: Referee<Scion>, by: Fighter<Scion>, cost: TechniqueSheet['cost']): void {
  const refusal = cannotAfford(by, cost);
  if (refusal !== undefined) throw new Refusal(refusal);
  referee.moveGauge(by, 'legend-points', -(cost?.legend ?? 0));
  referee.moveGauge(by, 'willpower', -(cost?.willpower ?? 0));
}

export function invoke(referee: Referee<Scion>, by: Fighter<Scion>, power: TechniqueSheet): void {
  referee.tell('uses-power', { by, details: { power: power.name } });
  pay(referee, by, power.cost);
}

export function powersOf({ character }: Fighter<Scion>, use: Use): TechniqueSheet[] {
  return character.techniques.filter((technique) => useOf(technique) === use);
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
    pay(referee, by, { legend: 1 });
    if (referee.moveGauge(by, 'deeds', -1) === 0) {
      throw new Refusal(
        t('Legend adds successes only Legend times a story, and {name} has no such deed left.', { name: by.name }),
      );
    }
    terms.push(deedTerm(by));
  }
  if (willpower || virtue) pay(referee, by, { willpower: 1 });
  if (virtue) {
    referee.tell('channels', { by, details: { virtue: virtue.label, dice: virtue.max } });
    referee.moveGauge(by, virtue.key, -1);
    terms.push(virtueTerm(virtue));
  } else if (willpower) {
    terms.push(WILLPOWER_SUCCESS);
  }
  return terms;
}
