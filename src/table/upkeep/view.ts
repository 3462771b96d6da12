import { describeEffects } from '../../engine/effects/describe';
import type { Ruleset } from '../../engine/ruleset';
import { itemsOf } from '../../engine/sheet/items';
import type { CharacterState } from '../../engine/sheet/state';
import { isForItsUser } from '../../engine/techniques/aim';
import { explain } from '../../engine/techniques/describe';
import { techniquesFor } from '../../engine/techniques/use';
import { language, translate } from '../../text/translate';
import { keyOf } from '../view/lookup';
import { restViews, type RestView } from './rest';
import type { Subject, Who } from './subject';

export interface ItemUse {
  readonly name: string;
  /** It does something to whom it is used on. Any other is only used up. */
  readonly aimed: boolean;
}

export interface SupportUse {
  readonly name: string;
  readonly targets: number | 'all' | 'self';
  readonly rolled: boolean;
}

/** What can be done from a sheet, beside changing its gauges and conditions. */
export interface UpkeepView {
  readonly rests: readonly RestView[];
  readonly items: readonly ItemUse[];
  readonly techniques: readonly SupportUse[];
}

export function upkeepView(rules: Ruleset, state: CharacterState): UpkeepView {
  return {
    rests: restViews(rules, state),
    items: itemsOf(state.character).map(({ name, count, description, ...keys }) => ({
      name,
      aimed: Object.keys(keys).some((key) => !key.startsWith('x-')),
    })),
    techniques: techniquesFor(rules, state, 'support').map((technique) => ({
      name: technique.name,
      targets: isForItsUser(technique) ? 'self' : (technique.targets ?? 1),
      rolled: rules.system.techniqueRoll(rules, state, technique) !== undefined,
    })),
  };
}

export interface Companion extends Who {
  readonly isPlayer: boolean;
}

/** The characters of the same campaign and game, this one among them. Player characters come first. */
export function companionsOf({ campaign, rules }: Subject): Companion[] {
  const { compare } = new Intl.Collator(language());
  return campaign
    .sheets('character', rules.system.id)
    .flatMap((sheet) => {
      const found = campaign.character(sheet)?.sheet;
      return found ? { sheet: keyOf(sheet), name: found.name, isPlayer: found.player !== undefined } : [];
    })
    .sort((one, other) => Number(other.isPlayer) - Number(one.isPlayer) || compare(one.name, other.name));
}

export interface ConditionChoice {
  readonly name: string;
  readonly description?: string;
}

/** The campaign's conditions, then the game's. */
export function conditionChoices({ campaign: { conditions }, rules }: Subject): ConditionChoice[] {
  const own = (rules.system.fight.upkeep.conditions ?? []).map((name) => translate(name));
  return [
    ...conditions.list.map(({ name, description, ...rest }) => ({
      name,
      description: explain({ name, description }, describeEffects(rules, rest, name).join()),
    })),
    ...own.filter((name) => !conditions.named(name)).map((name) => ({ name })),
  ];
}
