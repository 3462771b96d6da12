import { fighterAt, type Fight } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { shortGauge } from '../../../sheet/gauge-names';
import { usesKey } from '../../../sheet/meters';
import { combine } from '../../../sheet/sheet-roll';
import type { Spending } from '../../../sheet/state';
import { costOf, payFrom, unaffordable } from '../../../techniques/cost';
import type { Attempt, Move, SaintSeiya } from '../game';

type Priced = Pick<Move, 'by' | 'action' | 'technique' | 'allies'>;

/** What a move's technique costs if it succeeds. `targets` is for an attack that is not declared yet. */
function priceOf(fight: Fight<SaintSeiya>, move: Priced, targets?: number): Spending {
  const { technique } = move;
  if (!technique) return {};
  const { rules, board } = fight;
  const cost = costOf(rules, fighterAt(fight, move.by), technique);
  if (rules.get('several-targets') === 'once') return cost;
  const times =
    targets ?? move.allies?.length ?? (board.strike?.attack.by === move.by ? board.strike.targets.length : 1);
  return Object.fromEntries(
    Object.entries(cost).map(([key, points]) => [key, key === usesKey(technique) ? points : points * times]),
  );
}

/** With the price of the other defenses that its fighter has declared against this attack, for itself or its allies. */
function owed(fight: Fight<SaintSeiya>, move: Priced, targets?: number): Spending {
  let total = priceOf(fight, move, targets);
  for (const other of fight.board.strike?.defenses ?? [])
    if (other.by === move.by && other.action !== move.action) total = combine(total, priceOf(fight, other));
  return total;
}

/** The Cosmos that must stay out of a move's roll, to pay for its success. */
export function keptAside(fight: Fight<SaintSeiya>, move: Priced, targets?: number): number {
  return owed(fight, move, targets).cosmos ?? 0;
}

/** A technique that cannot be paid for cannot be tried. */
export function cannotPay(fight: Fight<SaintSeiya>, move: Priced, targets?: number): string | undefined {
  const { technique } = move;
  return technique && unaffordable(fight.rules, fighterAt(fight, move.by), technique, owed(fight, move, targets));
}

export function canPay(fight: Fight<SaintSeiya>, move: Priced, targets?: number): boolean {
  return (
    !move.technique || shortGauge(fight.rules, fighterAt(fight, move.by), owed(fight, move, targets)) === undefined
  );
}

/** A technique is paid only when its roll succeeds, and outside the cap. */
export function payFor(referee: Referee<SaintSeiya>, { move, roll }: Attempt): void {
  if (!move.technique || !roll.success) return;
  const by = fighterAt(referee.fight, move.by);
  const means = move.technique.name;
  const price = priceOf(referee.fight, move);
  for (const key in price) {
    const cost = price[key] ?? 0;
    const gauge = by.meters.find((spec) => spec.key === key);
    if (key === 'cosmos') referee.tell('pays', { by, details: { means, cost }, rules: ['cost-rounding'] });
    else if (gauge && gauge.kind !== 'uses')
      referee.tell('pays-other', { by, details: { means, cost, gauge: gauge.label } });
    payFrom(referee, by, key, cost);
  }
}
