import { preventer } from '../effects/prevention';
import type { FighterCommand } from '../fight/command';
import type { Fight, Fighter } from '../fight/fight';
import type { TypedCommand } from '../fight/typed-command';
import type { Game, Item } from '../game';
import { expectedAmount } from '../sheet/amount';
import { itemKey } from '../sheet/items';
import { gauge } from '../sheet/state';
import { covers, mayRise, mostTargets, reach, revivals } from './aim';
import { canTry, failingAmount } from './cost';
import type { Remedy } from './outcome';
import { techniquesFor } from './use';

/** Under this share of its life, a fighter is worth an action of care. */
const FAILING = 0.35;

export function isFailing<G extends Game>({ rules }: Fight<G>, fighter: Fighter<G>): boolean {
  return rules.system.vitality(rules, fighter) < FAILING;
}

/** What a game has against some care, such as a patient who is too far. */
export type CareFilter<G extends Game> = (source: Remedy, kind: 'technique' | 'item', target: Fighter<G>) => boolean;

/** A technique or an item, and whom it is for. */
export type Care<G extends Game> =
  | { readonly technique: G['technique']; readonly target: Fighter<G>[] }
  | { readonly technique?: undefined; readonly item: Item<G>; readonly target: Fighter<G> };

/** The two commands by which a game gives care. */
export interface CareCommands<G extends Game> {
  readonly technique: FighterCommand<G, { technique: G['technique']; target: Fighter<G>[] }>;
  readonly use: FighterCommand<G, { item: Item<G>; target: Fighter<G> }>;
}

export function giving<G extends Game>(
  { technique, use }: CareCommands<G>,
  by: Fighter<G>,
  given: Care<G> | undefined,
): TypedCommand<G> | undefined {
  if (!given) return undefined;
  return 'item' in given ? use.typed(by, given) : technique.typed(by, given);
}

function needsCare<G extends Game>(fight: Fight<G>, fighter: Fighter<G>): boolean {
  return fighter.out || isFailing(fight, fighter);
}

/** What revives or heals whoever needs it most. `undefined` when nobody does, or the fighter cannot. */
export function care<G extends Game>(
  fight: Fight<G>,
  by: Fighter<G>,
  allows: CareFilter<G> = () => true,
): Care<G> | undefined {
  const { rules } = fight;
  const techniques = techniquesFor(rules, by, 'support');
  const { items } = rules.prepare(by.character);
  if (techniques.length + items.length === 0) return undefined;
  if (!fight.fighters.some((ally) => ally.side === by.side && needsCare(fight, ally))) return undefined;
  if (preventer(rules, by, 'act')) return undefined;

  const need = (fighter: Fighter<G>): number => (fighter.out ? 2 : 1 - rules.system.vitality(rules, fighter));
  const neediest = (source: Remedy, kind: 'technique' | 'item', among: readonly Fighter<G>[]): Fighter<G>[] =>
    among
      .filter((patient) => needsCare(fight, patient) && allows(source, kind, patient))
      .sort((one, other) => need(other) - need(one));
  let best: Care<G> | undefined;
  let most = 0;
  const weigh = ({ heals = 0 }: Remedy, patients: readonly Fighter<G>[], given: Care<G>): void => {
    const amount = expectedAmount(rules, by, heals);
    const worth = patients.reduce((sum, patient) => sum + need(patient) * amount, 0);
    if (worth > most) [best, most] = [given, worth];
  };
  for (const technique of techniques) {
    if (!canTry(rules, by, technique)) continue;
    const target = neediest(technique, 'technique', reach(fight, by, technique)).slice(0, mostTargets(technique));
    weigh(technique, target, { technique, target });
  }
  const allies = fight.fighters.filter(({ side, out, removed }) => side === by.side && !out && !removed);
  for (const item of items) {
    if (gauge(by, itemKey(item)) === 0 || failingAmount(rules, by, item) !== undefined) continue;
    const [target] = neediest(item, 'item', allies);
    if (target) weigh(item, [target], { item, target });
  }
  return best;
}

/** The technique by which a fighter who is out tries to come back. */
export function rise<G extends Game>(fight: Fight<G>, by: Fighter<G>): Care<G> | undefined {
  if (!mayRise(fight, by)) return undefined;
  const technique = revivals(fight, by).find((one) => canTry(fight.rules, by, one));
  return technique && { technique, target: [by] };
}

/** The technique by which one of `protectors` answers for an ally who is failing. */
export function cover<G extends Game>(fight: Fight<G>, by: Fighter<G>, target: Fighter<G>): G['technique'] | undefined {
  return isFailing(fight, target) ? covers(fight, by)[0] : undefined;
}
