import type { Roll } from '../../engine/dice/roll';
import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { CharacterState } from '../../engine/sheet/state';
import type { FieldsView } from '../form/view';
import { readsChangedTrait } from './secret-traits';

function isSecret(condition: string | { secret?: boolean }): boolean {
  return typeof condition !== 'string' && condition.secret === true;
}

export function hasSecretCondition({ sheet }: Character): boolean {
  return (sheet.conditions ?? []).some(isSecret);
}

export function holdsSecrets(character: Character): boolean {
  return character.sheet.secrets !== undefined || hasSecretCondition(character);
}

/** A character as its player may know it, for a gauge's maximum and for odds as much as for its words. */
export function seenCharacter(character: Character): Character {
  if (!holdsSecrets(character)) return character;
  const { secrets, conditions = [], ...sheet } = character.sheet;
  return { ...character, sheet: { ...sheet, conditions: conditions.filter((condition) => !isSecret(condition)) } };
}

/** The same for a character as it stands, which keeps its gauges. */
export function withoutSecrets(state: CharacterState): CharacterState {
  return {
    ...state,
    character: seenCharacter(state.character),
    effects: state.effects.filter(({ secret }) => !secret),
  };
}

/** Whether the dice and the terms of a character's roll would give one of its secret conditions away. */
export function showsSecret({ rules, state }: { rules: Ruleset; state: CharacterState }, { terms }: Roll): boolean {
  const effects = state.effects.filter(({ secret }) => secret);
  return terms.some(({ secret }) => secret) || readsChangedTrait(rules, state, effects, terms);
}

/** The fields of a sheet's form that its player neither sees nor changes. They hold secrets, or name other files. */
export const MASTERS_FIELDS: readonly unknown[] = ['secrets', 'conditions', 'extends', 'system', 'player', 'portrait'];

/** Suggestions, findings and notes all draw on the rest of the campaign, and derived values on secret conditions. */
export function seenForm({ mark, fields }: FieldsView): FieldsView {
  const ownPart = (key: string, value: unknown): unknown => {
    if (key === 'findings') return [];
    return key === 'names' || key === 'note' ? undefined : value;
  };
  const open = fields.filter(({ key }) => !MASTERS_FIELDS.includes(key));
  const seen = JSON.parse(JSON.stringify(open, ownPart)) as FieldsView['fields'];
  return { type: 'fields', file: '', mark, fields: seen, names: [], derived: [], findings: [], elsewhere: [] };
}
