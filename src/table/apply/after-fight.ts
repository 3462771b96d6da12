import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import type { Effect } from '../../engine/effects/effect';
import { isSameArmor } from '../../engine/effects/wear';
import type { FightEvent } from '../../engine/fight/events';
import { outcomeOf, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import { characterState } from '../../engine/sheet/meters';
import type { CharacterState } from '../../engine/sheet/state';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { assertGameReads } from '../view/lookup';
import { conditionKey, type ConditionChanges } from './conditions';
import { planOf, type Omission, type Plan, type SheetChange, type Wish } from './plan';
import { canonicalText } from './write';

/** What was written on a fighter's sheet. It outlives the commands that led to it, which an undo and a new command drop. */
export interface Applied {
  readonly fighter: FighterId;
  readonly gauges: Readonly<Record<string, number>>;
  /** The `conditionKey` of each lasting effect. */
  readonly conditions: readonly string[];
}

/** What a passing effect has withheld is not lost. The sheet's own maximum bounds it. */
export function gaugesLeft({ gauges, meters, out }: Fighter): Record<string, number> {
  return Object.fromEntries(meters.map(({ key, withheld = 0 }) => [key, (gauges[key] ?? 0) + (out ? 0 : withheld)]));
}

/** The record to keep once these changes of `planAfterFight` are written. */
export function appliedAfter(
  { fighters }: Fight,
  changes: readonly SheetChange[],
  earlier: readonly Applied[] = [],
): Applied[] {
  const written = fighters.filter(({ name }) => changes.some((change) => change.name === name));
  return [
    ...earlier.filter(({ fighter }) => !written.some(({ id }) => id === fighter)),
    ...written
      .map((fighter) => ({ ...fighter, gauges: gaugesLeft(fighter) }))
      .map(({ id, gauges, meters, effects }) => ({
        fighter: id,
        gauges: Object.fromEntries(
          meters.flatMap(({ key, initial }) => (gauges[key] === initial ? [] : [[key, gauges[key] ?? 0]])),
        ),
        conditions: effects.filter(({ lasting }) => lasting).map(conditionKey),
      })),
  ];
}

/** A fighter's sheet today, even if it was renamed since the fight began. */
export function sheetOfFighter(campaign: Campaign, { character }: Fighter): Sheet | undefined {
  const { system, name } = (campaign.characterSource(character.sheet.system).current(character) ?? character).sheet;
  return campaign.find('character', system, name);
}

function hasOwnName({ baseName, character }: Fighter): boolean {
  return sameName(baseName, character.sheet.name);
}

/** The conditions that a fighter came with, even one that says `lasting: false`, and those that it gained. */
function conditionsIn(event: FightEvent, id: number): readonly Effect[] {
  if (event.type === 'joined' && event.fighter.id === id) return event.fighter.effects;
  return event.type === 'fighter' && event.fighter === id
    ? (event.set.effects ?? []).filter(({ lasting }) => lasting)
    : [];
}

function lastingKeys({ effects }: Fighter): string[] {
  return effects.filter(({ lasting }) => lasting).map(conditionKey);
}

function sameKeys(one: readonly string[], other: readonly string[]): boolean {
  return canonicalText(one.toSorted()) === canonicalText(other.toSorted());
}

/** The fighter as it came to the table. */
function atFirst(fighter: Fighter, events: readonly FightEvent[]): Fighter {
  const joined = events.find((event) => event.type === 'joined' && event.fighter.id === fighter.id);
  return joined?.type === 'joined' ? joined.fighter : fighter;
}

/** Whether the fight has done something to a fighter that it has not written on the sheet. */
function hasNews(fighter: Fighter, first: Fighter, applied?: Applied): boolean {
  const left = gaugesLeft(fighter);
  return (
    fighter.meters.some(({ key, initial, max }) => left[key] !== (applied?.gauges[key] ?? Math.min(initial, max))) ||
    !sameKeys(lastingKeys(fighter), applied?.conditions ?? lastingKeys(first))
  );
}

/** Whether nothing of what was written is left on the sheet, as after the editor's undo or a rest. */
function isTakenBack(first: Fighter, applied: Applied, now: CharacterState): boolean {
  return (
    Object.keys(applied.gauges).every((key) => now.gauges[key] === first.gauges[key]) &&
    sameKeys(now.effects.map(conditionKey), first.effects.map(conditionKey))
  );
}

/**
 * A condition that the fight never knew of was written on the sheet meanwhile, and stays. One that it has `written`, and
 * that was ended on the sheet since, stays ended.
 */
function conditionsAfter(
  fighter: Fighter,
  known: readonly string[],
  written: readonly string[],
  now: CharacterState,
): ConditionChanges {
  const added = fighter.effects.filter(({ lasting }) => lasting);
  const ended = now.effects.filter((effect) => {
    const index = added.findIndex((held) => conditionKey(held) === conditionKey(effect));
    if (index >= 0) added.splice(index, 1);
    return index < 0 && known.includes(conditionKey(effect));
  });
  const isEnded = (key: string): boolean => written.includes(key) && !now.effects.map(conditionKey).includes(key);
  return { ended, added: added.filter((effect) => !isEnded(conditionKey(effect))) };
}

/**
 * A gauge that the fight never moved keeps what the sheet says now, unless that is what the fight wrote earlier. Once the
 * fight has written on a sheet, it adds only what it has done since, so a change made on the sheet meanwhile stays.
 */
function wishOf(
  campaign: Campaign,
  fighter: Fighter,
  sheet: Sheet | undefined,
  events: readonly FightEvent[],
  applied?: Applied,
): Wish {
  const moved = new Set(
    events.flatMap((event) => (event.type === 'gauge' && event.fighter === fighter.id ? event.gauge : [])),
  );
  const [first, left] = [atFirst(fighter, events), gaugesLeft(fighter)];
  const character = sheet && campaign.character(sheet);
  const current = character && characterState(campaign.rules(character.sheet.system), character);
  const takenBack = applied && current && isTakenBack(first, applied, current);
  const standing = takenBack ? undefined : applied;
  const met = events.flatMap((event) => conditionsIn(event, fighter.id)).map(conditionKey);
  const doubts = [
    !hasOwnName(fighter) &&
      t('It fought under another name than its sheet, {name}.', { name: fighter.character.sheet.name }),
    fighter.character.ownValues !== undefined && t('It fought with other values than those of its sheet.'),
    takenBack && !hasNews(fighter, first, applied) && t('This was applied before, and the sheet has recovered since.'),
  ];
  return {
    name: fighter.name,
    sheet,
    gauges({ key, kind, initial }, now) {
      if (kind === 'armor' && !isSameArmor(fighter.character, now.character)) return undefined;
      if (!moved.has(key)) return applied?.gauges[key] === initial ? left[key] : undefined;
      const written = standing && (standing.gauges[key] ?? fighter.meters.find((spec) => spec.key === key)?.initial);
      return written === undefined ? left[key] : initial + (left[key] ?? written) - written;
    },
    conditions: (now) => conditionsAfter(fighter, standing?.conditions ?? met, standing?.conditions ?? [], now),
    doubt: doubts.find((doubt) => typeof doubt === 'string'),
  };
}

/**
 * Whether the fight is what holds the state of this sheet's character: it has news for the sheet, or it goes on and has
 * never written there. “Apply to Sheets” would then write over a change made on the sheet.
 */
export function holdsSheet(
  campaign: Campaign,
  { fight, opening, entries }: Journal,
  applied: readonly Applied[],
  sheet: Sheet,
): boolean {
  const events = [opening, ...entries].flatMap((entry) => entry.events);
  return fight.fighters.some((fighter) => {
    if (fighter.copy !== null || fighter.character.ownValues || sheetOfFighter(campaign, fighter) !== sheet)
      return false;
    const earlier = applied.find((written) => written.fighter === fighter.id);
    return hasNews(fighter, atFirst(fighter, events), earlier) || (!earlier && !outcomeOf(fight) && !fighter.removed);
  });
}

/** Whether a fighter has a number only because its character left the table and came back. */
function cameBack(fighter: Fighter, rivals: readonly Fighter[], events: readonly FightEvent[]): boolean {
  const joined = events.findIndex((event) => event.type === 'joined' && event.fighter.id === fighter.id);
  const hadLeft = ({ id }: Fighter): boolean =>
    events.slice(0, joined).some((event) => event.type === 'fighter' && event.fighter === id && event.set.removed);
  return rivals.length === 1 && rivals.every(hadLeft);
}

/** What “Apply to Sheets” would write. A sheet only ever takes the state of the one fighter that is its character. */
export function planAfterFight(
  campaign: Campaign,
  { fight, opening, entries, undone }: Journal,
  applied: readonly Applied[] = [],
): Plan {
  assertGameReads(campaign, fight.rules.system.id);
  // With the undone ones, so that applying again after an undo takes back what was written.
  const events = [opening, ...entries, ...undone].flatMap((entry) => entry.events);
  const sheets = new Map(fight.fighters.map((fighter) => [fighter, sheetOfFighter(campaign, fighter)]));
  const wishes: Wish[] = [];
  const omissions = new Map<string, Omission>();
  for (const [fighter, sheet] of sheets) {
    const earlier = applied.find((written) => written.fighter === fighter.id);
    const rivals = fight.fighters.filter((other) => other !== fighter && sheet && sheets.get(other) === sheet);
    if (fighter.copy === null && (hasOwnName(fighter) ? !rivals.some(hasOwnName) : rivals.length === 0)) {
      wishes.push(wishOf(campaign, fighter, sheet, events, earlier));
    } else if (cameBack(fighter, rivals, events)) {
      const doubt = t('It joined after the first {name} had left.', { name: fighter.baseName });
      wishes.push({ ...wishOf(campaign, fighter, sheet, events, earlier), doubt });
    } else if (!rivals.some((other) => cameBack(other, [fighter], events)) || rivals.length > 1) {
      const reason = t('Copies share the sheet of {name}, which they leave as it is.', {
        name: fighter.character.sheet.name,
      });
      omissions.set(fighter.baseName, { name: fighter.baseName, reason });
    }
  }
  return planOf(campaign, wishes, [...omissions.values()]);
}
