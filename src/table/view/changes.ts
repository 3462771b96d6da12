import type { CharacterSource, Command } from '../../engine/fight/command';
import { present, type Fight, type Fighter } from '../../engine/fight/fight';
import { changedSheet, changedGame, houseRulesChanged } from '../../engine/fight/gm/changes';
import type { Character } from '../../engine/game';
import { t } from '../../text/translate';
import type { Applied } from '../apply/after-fight';
import { isOnlyApplied } from '../apply/only-applied';

/** The campaign's character that a fighter's was last found equal to. Comparing them means writing both out. */
const twins = new WeakMap<Character, Character>();

function outdated(fight: Fight, source: CharacterSource | undefined, applied: readonly Applied[]): Fighter[] {
  return present(fight).filter((by) => {
    const found = source?.current(by.character);
    if (!found || twins.get(by.character) === found) return false;
    const current = changedSheet({ fight, source, by });
    if (!current) twins.set(by.character, found);
    return (
      current !== undefined &&
      !isOnlyApplied(
        fight.rules,
        by,
        current,
        applied.find(({ fighter }) => fighter === by.id),
      )
    );
  });
}

export function describeChanges(
  fight: Fight,
  source: CharacterSource | undefined,
  applied: readonly Applied[] = [],
): string | null {
  const names = [...new Set(outdated(fight, source, applied).map(({ character }) => character.sheet.name))];
  if (changedGame({ fight, source })) names.push(t('the game file'));
  if (houseRulesChanged({ fight, source })) names.push(t('the house rules'));
  return names.length === 0 ? null : t('Changed outside the fight: {names}.', { names: names.join(', ') });
}

/** House rules come first, since a sheet's gauges may depend on them. A changed game brings the sheets with it. */
export function commandsTakingChanges(
  fight: Fight,
  source: CharacterSource | undefined,
  applied: readonly Applied[] = [],
): Command[] {
  if (changedGame({ fight, source })) return [{ do: 'take-house-rules' }];
  const sheets = outdated(fight, source, applied).map(({ name }) => ({ do: 'take-changes', target: name }));
  return houseRulesChanged({ fight, source }) ? [{ do: 'take-house-rules' }, ...sheets] : sheets;
}
