import { t } from '../../../../text/translate';
import type { Ruleset } from '../../../ruleset';
import { gauge, wornArmor, type CharacterState } from '../../../sheet/state';
import type { Derived } from '../../../system';
import type { Forum } from '../game';
import { COMA_UNDER } from './stats';

export function derive(_rules: Ruleset<Forum>, state: CharacterState<Forum>): Derived[] {
  const armor = wornArmor(state);
  const life = gauge(state, 'life');
  return [
    {
      key: 'protection',
      label: t('Protection'),
      value: armor?.protection ?? 0,
      how: armor ? `${armor.name} ${armor.protection ?? 0}` : t('No armor'),
      ...(armor && { beside: ['armor'] }),
    },
    {
      key: 'damageToComa',
      label: t('Damage to coma'),
      value: Math.max(0, life - COMA_UNDER + 1),
      how: t('Life {life}, and coma under {limit}', { life, limit: COMA_UNDER }),
      beside: ['life'],
    },
  ];
}
