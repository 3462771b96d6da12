import { t } from '../../text/translate';
import type { Dice } from '../dice/dice';
import { prevention } from '../effects/prevention';
import { enlist } from '../fight/enlist';
import type { FightEvent } from '../fight/events';
import { emptyFight, type Fight, type Fighter } from '../fight/fight';
import type { RollSettings } from '../fight/fight-rules';
import { Referee } from '../fight/referee';
import type { Character, Game, Item } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { itemKey } from '../sheet/items';
import { planSheetRoll } from '../sheet/sheet-roll';
import { gauge } from '../sheet/state';
import { isForItsUser, mostTargets } from '../techniques/aim';
import { techniqueRefusal } from '../techniques/cost';
import { useItem } from '../techniques/outcome';

/**
 * Plays something between fights, by the rules of fights. With all its characters on one side, the fight is over before
 * it begins: `settle` marks who is out, and no time goes by. Gives what came of it.
 */
export function playScene<G extends Game>(
  rules: Ruleset<G>,
  characters: readonly Character<G>[],
  { dice, secret }: { readonly dice: Dice; readonly secret: boolean },
  play: (referee: Referee<G>) => void,
): { readonly fight: Fight<G>; readonly events: readonly FightEvent<G>[] } {
  const events: FightEvent<G>[] = [];
  const referee = new Referee(emptyFight(rules), dice, { events, secret });
  for (const character of characters) enlist(referee, { character, side: '' });
  rules.system.fight.settle(referee);
  play(referee);
  rules.system.fight.settle(referee);
  return { fight: referee.fight, events };
}

function refuse(reason: string | undefined): void {
  if (reason !== undefined) throw new Refusal(reason);
}

function inability<G extends Game>(rules: Ruleset<G>, by: Fighter<G>): string | undefined {
  return by.out ? t('{name} is down, and cannot act.', { name: by.name }) : prevention(rules, by, 'act');
}

function beyondHelp({ name, out }: Fighter): string | undefined {
  return out ? t('{name} is down: it takes a technique that revives, or a change of its gauges.', { name }) : undefined;
}

export function takeItem<G extends Game>(referee: Referee<G>, by: Fighter<G>, item: Item<G>, target: Fighter<G>): void {
  const { rules } = referee;
  refuse(inability(rules, by));
  if (gauge(by, itemKey(item)) === 0) refuse(t('{name} has no {item} left.', { name: by.name, item: item.name }));
  const { upkeep } = rules.system.fight;
  if (!upkeep.useItem) refuse(beyondHelp(target));
  (upkeep.useItem ?? useItem)(referee, by, item, target);
}

function misaimed<G extends Game>(
  by: Fighter<G>,
  technique: G['technique'],
  targets: readonly Fighter<G>[],
): string | undefined {
  const facts = { technique: technique.name, count: targets.length, most: mostTargets(technique) };
  if (facts.count === 0) return t('Choose whom {technique} is used on.', facts);
  if (facts.count > facts.most) return t('{technique} cannot strike {count} targets: its limit is {most}.', facts);
  if (isForItsUser(technique) && targets.some((target) => target !== by))
    return t('{technique} works only on its user.', facts);
  return technique.revives ? undefined : targets.map(beyondHelp).find(Boolean);
}

export function useSupport<G extends Game>(
  referee: Referee<G>,
  by: Fighter<G>,
  technique: G['technique'],
  targets: readonly Fighter<G>[],
  settings: RollSettings,
): void {
  const { rules } = referee;
  const rises = by.out && technique.revives && targets.every((target) => target === by);
  refuse(rises ? undefined : inability(rules, by));
  refuse(techniqueRefusal(rules, by, technique) ?? misaimed(by, technique, targets));
  // It takes the points and the difficulty that any roll from the sheet could, and no others.
  if (rules.system.techniqueRoll(rules, by, technique))
    planSheetRoll(rules, by, { technique: technique.name, ...settings });
  rules.system.fight.upkeep.support(referee, by, technique, targets, settings);
}
