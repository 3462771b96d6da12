import { msg, type Label } from '../../../../text/translate';
import { sumCheck, sumOf, type Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { useUp } from '../../../effects/lifetime';
import { wearArmor } from '../../../effects/wear';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { evaluate } from '../../../formula/evaluate';
import type { Ruleset } from '../../../ruleset';
import { diceCheck, expectedAmount, type Amount } from '../../../sheet/amount';
import { adjustments } from '../../../sheet/plan';
import { wornArmor } from '../../../sheet/state';
import type { Move, SaintSeiya } from '../game';
import { hasSeventhSense, protection } from '../sheet/stats';

type Means = Pick<Move, 'technique' | 'weapon' | 'extra'>;

const DAMAGE = msg('Damage');

/** `count` makes a number of dice or a formula. */
function writtenDamage(
  by: Fighter<SaintSeiya>,
  { technique, weapon, extra = 0 }: Means,
  count: (amount: Amount, label: Label) => number,
): number {
  if (technique?.damage !== undefined) return count(technique.damage, msg('Technique damage'));
  return (by.character.sheet.damage ?? 0) + count(weapon?.damage ?? 0, msg('Weapon damage')) + extra;
}

/** The `base` of the house rule `damage`, as a tactic counts on it. */
export function expectedBase(rules: Ruleset<SaintSeiya>, by: Fighter<SaintSeiya>, means: Means): number {
  const written = writtenDamage(by, means, (amount) => expectedAmount(rules, by, amount));
  return written + sumOf(adjustments(rules, by, 'damage'));
}

function soakTerms(rules: Ruleset<SaintSeiya>, saint: Fighter<SaintSeiya>, inArmor: boolean): Term[] {
  return adjustments(rules, inArmor ? saint : { ...saint, armored: false }, 'soak');
}

/** The `protection` of the house rule `damage`: the armor's, with what effects add to it. */
export function soak(rules: Ruleset<SaintSeiya>, saint: Fighter<SaintSeiya>, { technique }: Means = {}): number {
  const inArmor = technique?.['ignores-armor'] !== true;
  return (inArmor ? protection(saint) : 0) + sumOf(soakTerms(rules, saint, inArmor));
}

/** Adds effects to a figure, with a line in the log for the sum. Secret effects alone make a secret line. */
function adjusted(
  referee: Referee<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  label: Label,
  own: Omit<Term, 'unit'>,
  changes: readonly Term[],
): number {
  if (changes.length === 0) return own.value;
  const terms: Term[] = own.value === 0 ? [...changes] : [{ ...own, unit: 'bonus' }, ...changes];
  let total = 0;
  referee.secretly(
    changes.every(({ secret }) => secret),
    () => ({ total } = referee.rollCheck(saint, label, sumCheck(terms))),
  );
  useUp(referee, saint, changes);
  return total;
}

export function rollBase(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, means: Means): number {
  const value = writtenDamage(by, means, (amount, label) => referee.amount(by, label, amount));
  const own = { label: means.technique?.name ?? DAMAGE, value };
  return adjusted(referee, by, msg('Base damage'), own, adjustments(referee.rules, by, 'damage'));
}

/** Only the Seventh Sense can strike a god. */
export function returnsToSender(
  rules: Ruleset<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  target: Fighter<SaintSeiya>,
): boolean {
  return target.character.sheet.god === true && !hasSeventhSense(rules, by);
}

interface Impact {
  readonly base: number;
  readonly margin: number;
  readonly means: Means;
}

/** The house rule `damage` for any protection. Its dice are rolled once, so two results differ by that alone. */
function damageRule(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  { base, margin }: Impact,
): (protection: number) => number {
  const totals: number[] = [];
  return (protection) => {
    const scope = prepared(referee.rules, by).scope({ base, margin, protection });
    let next = 0;
    scope.dice = (group) => (totals[next++] ??= referee.rollCheck(by, DAMAGE, diceCheck(group)).total);
    return Math.max(0, evaluate(referee.rules.expression('damage'), scope));
  };
}

/** Takes a blow's damage off its victim, and wears the armor that met it. `tell` puts the damage in the log. */
export function hurt(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  victim: Fighter<SaintSeiya>,
  impact: Impact,
  tell: (damage: number) => void,
): void {
  const { rules } = referee;
  const armor = impact.means.technique?.['ignores-armor'] ? undefined : wornArmor(victim);
  const bare = armor?.life === undefined ? undefined : sumOf(soakTerms(rules, victim, false));
  const own = { label: armor?.name ?? '', value: armor?.protection ?? 0 };
  const damageWith = damageRule(referee, by, impact);
  const damage = damageWith(adjusted(referee, victim, msg('Protection'), own, soakTerms(rules, victim, !!armor)));
  const stopped = bare === undefined ? undefined : Math.max(0, damageWith(bare) - damage);
  tell(damage);
  referee.moveGauge(victim, 'life', -damage);
  if (stopped !== undefined) wearArmor(referee, victim, { stopped, damage });
}
