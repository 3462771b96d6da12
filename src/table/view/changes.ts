import type { Cast, Command } from '../../engine/fight/command';
import { present, type Fight, type Fighter } from '../../engine/fight/fight';
import { changedSheet, houseRulesChanged } from '../../engine/fight/hand/changes';
import type { Character } from '../../engine/game';
import { t } from '../../text/translate';
import { isOnlyApplied } from '../apply/only-applied';

/** The campaign's character that a fighter's was last found equal to. Comparing them means writing both out. */
const twins = new WeakMap<Character, Character>();

function outdated(fight: Fight, cast: Cast | undefined): Fighter[] {
  return present(fight).filter((by) => {
    const found = cast?.current(by.character);
    if (!found || twins.get(by.character) === found) return false;
    const current = changedSheet({ fight, cast, by });
    if (!current) twins.set(by.character, found);
    return current !== undefined && !isOnlyApplied(fight.rules, by, current);
  });
}

export function describeChanges(fight: Fight, cast: Cast | undefined): string | null {
  const names = [...new Set(outdated(fight, cast).map(({ character }) => character.sheet.name))];
  if (houseRulesChanged({ fight, cast })) names.push(t('the house rules'));
  return names.length === 0 ? null : t('Changed outside the fight: {names}.', { names: names.join(', ') });
}

/** House rules come first, since a sheet's gauges may depend on them. */
export function commandsTakingChanges(fight: Fight, cast: Cast | undefined): Command[] {
  const sheets = outdated(fight, cast).map(({ name }) => ({ do: 'take-changes', target: name }));
  return houseRulesChanged({ fight, cast }) ? [{ do: 'take-house-rules' }, ...sheets] : sheets;
}
