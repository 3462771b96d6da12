import { t } from '../../../../text/translate';
import { describeTerms } from '../../../dice/breakdown';
import type { Ruleset } from '../../../ruleset';
import type { CharacterState } from '../../../sheet/state';
import type { Derived } from '../../../system';
import type { Saga } from '../game';
import { defenseTerms, defenseWith, survivalBonus } from './defense';
import { BARE_HANDS, weaponsOf, type Weapon } from './weapons';

export function explainDefense(rules: Ruleset<Saga>, state: CharacterState<Saga>, weapon: Weapon): string {
  const terms = defenseTerms(rules, state, weapon);
  return describeTerms(terms.filter(({ value, unit }) => value !== 0 || unit === 'trait'));
}

export function derive(rules: Ruleset<Saga>, state: CharacterState<Saga>): Derived[] {
  const [weapon] = weaponsOf(rules, state);
  const [defense, bonus] = [defenseWith(rules, state, weapon), survivalBonus(rules, state)];
  return [
    {
      key: 'defense',
      label: t('Defense'),
      value: defense,
      how: explainDefense(rules, state, weapon),
      beside: weapon.key === BARE_HANDS ? ['attributes'] : ['weapons'],
      // The formula is the game's own until a table changes it.
      ...(!rules.isDefault('defense') && { rule: 'defense' }),
    },
    {
      key: 'survivalDefense',
      label: t('Defense in Mode Survie'),
      value: defense + bonus,
      how: `${t('Defense')} ${defense} + ${t('Mode Survie')} ${bonus}`,
      rule: 'survival-bonus',
    },
  ];
}
