import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prepared } from '../../../effects/active';
import { preventer } from '../../../effects/prevention';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { TypedCommand } from '../../../fight/typed-command';
import { unlessRefused } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { isFailing } from '../../../techniques/advice';
import { canTry } from '../../../techniques/cost';
import { techniquesFor } from '../../../techniques/use';
import { defend, dodge, parry, resist, take } from '../commands/defenses';
import type { Move, SaintSeiya, Strike } from '../game';
import { spendable } from './cosmos';
import { expectedBase, returnsToSender, soak } from './damage';
import { guardians, helplessness, openCovers, spareAction, whileRooted } from './defense';
import { canPay, keptAside } from './price';
import { cosmosFor, COUNTED_ON, edge, isFatal, type Style, type Weighed } from './tactics-weigh';
import { defender } from './turn';

function guardWith(technique: TechniqueSheet): Weighed {
  return { means: 'technique', technique };
}

/** The defenses that the target may try, whatever they cost. */
export function ownGuards(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, { attack, noParry }: Strike): Weighed[] {
  const { rules } = fight;
  if (helplessness(fight, by) || preventer(rules, by, 'defend')) return [];
  const resistedBy = attack.technique?.['resisted-by'];
  if (resistedBy !== undefined) return [{ means: 'resistance', resistedBy }];
  const guards: Weighed[] = whileRooted(fight, by) === undefined ? [{ means: 'dodge' }] : [];
  if (!noParry) guards.push({ means: prepared(rules, by).profile.bestParry });
  for (const technique of techniquesFor(rules, by, 'defense'))
    if (canTry(rules, by, technique)) guards.push(guardWith(technique));
  return guards;
}

function guardCommand(
  by: Fighter<SaintSeiya>,
  { means, technique }: Weighed,
  action: number,
  cosmos: number,
): TypedCommand<SaintSeiya> {
  if (technique) return defend.typed(by, { technique, action, cosmos });
  return (means === 'resistance' ? resist : means === 'dodge' ? dodge : parry).typed(by, { action, cosmos });
}

/** The surest of `guards`, then the cheapest. `undefined` when none can be expected to stop the attack. */
function bestGuard(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  attack: Move,
  guards: readonly Weighed[],
): TypedCommand<SaintSeiya> | undefined {
  const toBeat = edge(fight, fighterAt(fight, attack.by), attack) + attack.modifier + attack.cosmos;
  const action = spareAction(fight, by);
  let best: { guard: Weighed; cosmos: number; lead: number; price: number } | undefined;
  for (const guard of guards) {
    const { technique } = guard;
    const priced = { by: by.id, action, technique };
    if (technique && (!canPay(fight, priced) || isFatal(fight, by, technique))) continue;
    const cost = keptAside(fight, priced);
    const own = edge(fight, by, guard);
    const most = spendable(fight, by, action, cost);
    const points = Math.max(0, Math.min(most, Math.max(toBeat + COUNTED_ON, -1) - own));
    const lead = Math.min(COUNTED_ON, own + points - toBeat);
    const price = cost + points;
    if (!best || lead > best.lead || (lead === best.lead && price < best.price))
      best = { guard, cosmos: cosmosFor(fight, points, most), lead, price };
  }
  return best && best.lead > -COUNTED_ON ? guardCommand(by, best.guard, action, best.cosmos) : undefined;
}

/** What the attack can be expected to take from a target. */
function harmTo(fight: Fight<SaintSeiya>, target: Fighter<SaintSeiya>, attack: Move): number {
  const [{ rules }, attacker] = [fight, fighterAt(fight, attack.by)];
  if (returnsToSender(rules, attacker, target)) return -Infinity;
  return (
    (unlessRefused(() => expectedBase(rules, attacker, attack)) ?? 0) + 2 * attack.cosmos - soak(rules, target, attack)
  );
}

export function answer(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  strike: Strike,
  style: Style,
): TypedCommand<SaintSeiya> {
  const { attack } = strike;
  const isWorthIt = harmTo(fight, by, attack) >= style.defendsAt * gauge(by, 'life');
  const guard = isWorthIt ? bestGuard(fight, by, attack, ownGuards(fight, by, strike)) : undefined;
  return guard ?? take.typed(by);
}

/** Steps in for an ally who is failing, or whom the blow would put out. */
export function cover(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  { attack }: Strike,
): TypedCommand<SaintSeiya> | undefined {
  const target = defender(fight);
  if (!target || !prepared(fight.rules, by).techniques.some(({ protects }) => protects)) return undefined;
  const harm = harmTo(fight, target, attack);
  const isNeeded = harm >= gauge(target, 'life') || (harm > 0 && isFailing(fight, target));
  if (!isNeeded || guardians(fight).every(({ id }) => id !== by.id)) return undefined;
  return bestGuard(fight, by, attack, openCovers(fight, by).map(guardWith));
}
