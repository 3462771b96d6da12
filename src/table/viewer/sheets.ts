import type { Character } from '../../engine/game';
import type { CharacterState } from '../../engine/sheet/state';

export function holdsSecrets({ sheet }: Character): boolean {
  const isSecret = (condition: string | { secret?: boolean }): boolean =>
    typeof condition !== 'string' && condition.secret === true;
  return sheet.secrets !== undefined || (sheet.conditions ?? []).some(isSecret);
}

/** A character as its player may know it. */
export function withoutSecrets(state: CharacterState): CharacterState {
  const { secrets, ...sheet } = state.character.sheet;
  return {
    ...state,
    character: { ...state.character, sheet },
    effects: state.effects.filter(({ secret }) => !secret),
  };
}
