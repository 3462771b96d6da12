import { prevention } from '../effects/prevention';
import type { Command } from '../fight/command';
import type { Fight, Fighter } from '../fight/fight';
import type { Game } from '../game';
import { expectedAmount } from '../sheet/amount';
import { itemKey, itemsOf } from '../sheet/meters';
import { gauge } from '../sheet/state';
import { covers, mostTargets, reach, revivals, risers } from './aim';
import { failingAmount, techniqueRefusal } from './cost';
import type { Remedy } from './outcome';
import { techniquesFor } from './use';

/** Under this share of its life, a fighter is worth an action of care. */
const FAILING = 0.35;

export function isFailing<G extends Game>({ rules }: Fight<G>, fighter: Fighter<G>): boolean {
  return rules.system.vitality(rules, fighter) < FAILING;
}

/** What a game has against some care, such as a patient who is too far. */
export type CareFilter<G extends Game> = (source: Remedy, kind: 'technique' | 'item', target: Fighter<G>) => boolean;

/** The command that revives or heals whoever needs it most. `undefined` when nobody does, or the fighter cannot. */
export function care<G extends Game>(
  fight: Fight<G>,
  by: Fighter<G>,
  allows: CareFilter<G> = () => true,
): Command | undefined {
  const { rules } = fight;
  const [techniques, items] = [techniquesFor(rules, by, 'support'), itemsOf(by.character)];
  if (techniques.length + items.length === 0 || prevention(rules, by, 'act') !== undefined) return undefined;
  const need = (fighter: Fighter<G>): number => (fighter.out ? 2 : 1 - rules.system.vitality(rules, fighter));
  let best: { command: Command; worth: number } | undefined;
  const weigh = (source: Remedy, kind: 'technique' | 'item', among: readonly Fighter<G>[], most: number): void => {
    const patients = among
      .filter((patient) => (patient.out || isFailing(fight, patient)) && allows(source, kind, patient))
      .sort((one, other) => need(other) - need(one))
      .slice(0, most);
    const heals = expectedAmount(rules, by, source.heals ?? 0);
    const worth = patients.reduce((sum, patient) => sum + need(patient) * heals, 0);
    if (worth <= (best?.worth ?? 0)) return;
    const target = patients.length === 1 ? patients[0]?.name : patients.map(({ name }) => name);
    best = { worth, command: { do: kind === 'item' ? 'use' : 'technique', by: by.name, [kind]: source.name, target } };
  };
  for (const technique of techniques) {
    if (techniqueRefusal(rules, by, technique) === undefined)
      weigh(technique, 'technique', reach(fight, by, technique), mostTargets(technique));
  }
  const allies = fight.fighters.filter(({ side, out, removed }) => side === by.side && !out && !removed);
  for (const item of items) {
    if (gauge(by, itemKey(item)) > 0 && failingAmount(rules, by, item) === undefined) weigh(item, 'item', allies, 1);
  }
  return best?.command;
}

/** The command by which a fighter who is out tries to come back. */
export function rise<G extends Game>(fight: Fight<G>, by: Fighter<G>): Command | undefined {
  if (!by.out || !risers(fight).includes(by)) return undefined;
  const technique = revivals(fight, by).find((one) => techniqueRefusal(fight.rules, by, one) === undefined);
  return technique && { do: 'technique', by: by.name, technique: technique.name };
}

/** The command by which one of `protectors` answers for an ally who is failing. */
export function cover<G extends Game>(fight: Fight<G>, by: Fighter<G>, target: Fighter<G>): Command | undefined {
  const [technique] = isFailing(fight, target) ? covers(fight, by) : [];
  return technique && { do: 'defend', by: by.name, technique: technique.name };
}
