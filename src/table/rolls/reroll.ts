import type { Campaign } from '../../campaign/campaign';
import type { Dice } from '../../engine/dice/dice';
import { countsOwnDice, oppose, type Roll } from '../../engine/dice/roll';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState } from '../../engine/sheet/meters';
import { assertAffordable } from '../../engine/sheet/sheet-roll';
import { gauge, type CharacterState } from '../../engine/sheet/state';
import { t, type Label } from '../../text/translate';
import type { ListChange } from '../saving/saved-list';
import { spentFrom, unpaidRolls, type LoggedRoll, type MadeRoll, type Spent } from './logged-roll';
import { nameNow, ownerOf, rollFor } from './owner';

function afterSpending(state: CharacterState, spent: readonly Spent[]): CharacterState {
  const gauges = { ...state.gauges };
  for (const { gauge: key, points } of spent) gauges[key] = Math.max(0, (gauges[key] ?? 0) - points);
  return { ...state, gauges };
}

/** The game's offer to reroll, for a roll of its own dice by a character who has enough left to pay for it. */
export function rerollOffer(
  rules: Ruleset,
  state: CharacterState,
  roll: Roll,
  spent: readonly Spent[],
): Label | undefined {
  const { rolling } = rules.system;
  if (!rolling.reroll || roll.reading !== rolling.dice(rules).reading || countsOwnDice(roll)) return undefined;
  const left = afterSpending(state, spent);
  const affordable = Object.entries(rolling.reroll.cost).every(([key, points]) => points <= gauge(left, key));
  return affordable ? rolling.reroll.label : undefined;
}

/** A roll fails by missing its difficulty, by scoring nothing when it has none, or by not winning an opposed check. */
function hasFailed({ rolls }: LoggedRoll, made: MadeRoll): boolean {
  const [first, second] = rolls;
  if (!first || !second) return !(made.roll.success ?? made.roll.total > 0);
  return oppose(first.roll, second.roll).winner !== (made === first ? 'first' : 'second');
}

/** The offer to reroll one of an entry's rolls, if it is open. */
export function openReroll(entry: LoggedRoll, made: MadeRoll): Label | undefined {
  return hasFailed(entry, made) ? made.reroll : undefined;
}

/**
 * The rolls of the entry that follows a reroll of `entry.rolls[index]`. The other side of an opposed check keeps its
 * roll. Throws a `Refusal` when the reroll is not open, or cannot be paid.
 */
export function rerolled(campaign: Campaign, entry: LoggedRoll | undefined, index: number, dice: Dice): MadeRoll[] {
  const failed = entry?.rolls[index];
  const { system } = failed ?? {};
  const rules = system === undefined ? undefined : campaign.characterSource(system).rules();
  const reroll = rules?.system.rolling.reroll;
  if (!entry || !failed || !rules || !reroll || !openReroll(entry, failed))
    throw new Refusal(t('Only a failed roll can be rolled again, and only once.'));
  const name = nameNow(campaign, failed);
  const character = campaign.characterSource(rules.system.id).named(name);
  if (!character) throw new Refusal(t('The sheet of {name} is missing or has errors.', { name }));

  const state = characterState(rules, character);
  assertAffordable(rules, afterSpending(state, unpaidRolls(entry).includes(failed) ? failed.spent : []), reroll.cost);
  const { label, defaults } = failed;
  const roll = rollFor(character, label, reroll.check(rules, state, failed.roll), dice);
  const again: MadeRoll = {
    ...ownerOf(character),
    label,
    roll,
    defaults,
    spent: spentFrom(state, reroll.cost),
    isReroll: true,
  };
  // What the first rolls spent stays with their own entry.
  return entry.rolls.map((made) => (made === failed ? again : { ...made, spent: [] }));
}

/** Withdraws the offers of an entry that another one replaces. */
export function closingRerolls(id: string): ListChange<LoggedRoll> {
  return (log) =>
    log.map((entry) =>
      entry.id === id ? { ...entry, rolls: entry.rolls.map(({ reroll: _offer, ...made }) => made) } : entry,
    );
}
