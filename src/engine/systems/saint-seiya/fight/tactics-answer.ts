import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prepared } from '../../../effects/active';
import { prevention } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { unlessRefused } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { isFailing } from '../../../techniques/advice';
import { techniqueRefusal } from '../../../techniques/cost';
import { techniquesFor } from '../../../techniques/use';
import { spendable } from './cosmos';
import { expectedBase, returnsToSender, soak } from './damage';
import { guardians, helplessness, openCovers, spareAction, whileRooted } from './defense';
import { cannotPay, keptAside } from './price';
import { defender } from './turn';
import type { Move, SaintSeiya, Strike } from '../game';
import { cosmosFor, COUNTED_ON, edge, isFatal, type Style, type Weighed } from './tactics-weigh';

type Guard = readonly [command: Command, move: Weighed];

function guardWith(technique: TechniqueSheet): Guard {
  return [
    { do: 'defend', technique: technique.name },
    { means: 'technique', technique },
  ];
}

/** The defenses that the target may try, whatever they cost. */
export function ownGuards(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, { attack, noParry }: Strike): Guard[] {
  const { rules } = fight;
  if (helplessness(fight, by) || prevention(rules, by, 'defend') !== undefined) return [];
  const resistedBy = attack.technique?.['resisted-by'];
  if (resistedBy !== undefined) return [[{ do: 'resist' }, { means: 'resistance', resistedBy }]];
  const guards: Guard[] = whileRooted(fight, by) === undefined ? [[{ do: 'dodge' }, { means: 'dodge' }]] : [];
  if (!noParry) guards.push([{ do: 'parry' }, { means: prepared(rules, by).profile.bestParry }]);
  for (const technique of techniquesFor(rules, by, 'defense')) {
    if (techniqueRefusal(rules, by, technique) === undefined) guards.push(guardWith(technique));
  }
  return guards;
}

/** The surest of `guards`, then the cheapest. `undefined` when none can be expected to stop the attack. */
function bestGuard(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  attack: Move,
  guards: readonly Guard[],
): Command | undefined {
  const toBeat = edge(fight, fighterAt(fight, attack.by), attack) + attack.modifier + attack.cosmos;
  const action = spareAction(fight, by);
  let best: { command: Command; lead: number; price: number } | undefined;
  for (const [command, move] of guards) {
    const { technique } = move;
    const priced = { by: by.id, action, technique };
    if (technique && (cannotPay(fight, priced) !== undefined || isFatal(fight, by, technique))) continue;
    const [cost, own] = [keptAside(fight, priced), edge(fight, by, move)];
    const most = spendable(fight, by, action, cost);
    const points = Math.max(0, Math.min(most, Math.max(toBeat + COUNTED_ON, -1) - own));
    const [lead, price] = [Math.min(COUNTED_ON, own + points - toBeat), cost + points];
    if (!best || lead > best.lead || (lead === best.lead && price < best.price)) {
      best = { command: { by: by.name, cosmos: cosmosFor(fight, points, most), ...command }, lead, price };
    }
  }
  return best && best.lead > -COUNTED_ON ? best.command : undefined;
}

/** What the attack can be expected to take from a target. */
function harmTo(fight: Fight<SaintSeiya>, target: Fighter<SaintSeiya>, attack: Move): number {
  const [{ rules }, attacker] = [fight, fighterAt(fight, attack.by)];
  if (returnsToSender(rules, attacker, target)) return -Infinity;
  return (
    (unlessRefused(() => expectedBase(rules, attacker, attack)) ?? 0) + 2 * attack.cosmos - soak(rules, target, attack)
  );
}

export function answer(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, strike: Strike, style: Style): Command {
  const { attack } = strike;
  const isWorthIt = harmTo(fight, by, attack) >= style.defendsAt * gauge(by, 'life');
  const guard = isWorthIt ? bestGuard(fight, by, attack, ownGuards(fight, by, strike)) : undefined;
  return guard ?? { do: 'take', by: by.name };
}

/** Steps in for an ally who is failing, or whom the blow would put out. */
export function cover(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, { attack }: Strike): Command | undefined {
  const target = defender(fight);
  if (!target || !prepared(fight.rules, by).techniques.some(({ protects }) => protects)) return undefined;
  const harm = harmTo(fight, target, attack);
  const isNeeded = harm >= gauge(target, 'life') || (harm > 0 && isFailing(fight, target));
  if (!isNeeded || guardians(fight).every(({ id }) => id !== by.id)) return undefined;
  return bestGuard(fight, by, attack, openCovers(fight, by).map(guardWith));
}
