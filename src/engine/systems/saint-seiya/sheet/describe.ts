import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { t } from '../../../../text/translate';
import type { Ruleset } from '../../../ruleset';
import { signedAmount } from '../../../sheet/amount';
import type { CharacterState } from '../../../sheet/state';
import { numberOf, signed } from '../../../sheet/values';
import { listed } from '../../../sheet/values';
import type { Section } from '../../../system';
import type { SaintSeiya } from '../game';
import { hasSeventhSense, techniqueCost } from './stats';

function toRoll(bonus = 0): string | false {
  return bonus !== 0 && t('{bonus} to the roll', { bonus: signed(bonus) });
}

export function describeArmor({ protection = 0, 'extra-actions': extra = 0 }: SaintSeiya['armor']): string {
  return listed(
    t('protection {protection}', { protection }),
    extra === 1 && t('1 more action'),
    extra > 1 && t('{extra} more actions', { extra }),
  );
}

export function describeTechnique(
  rules: Ruleset<SaintSeiya>,
  technique: TechniqueSheet,
  saint?: CharacterState<SaintSeiya>,
): string {
  const { use, type, damage, targets = 1, effect, 'weak-point': weakPoint } = technique;
  const percent = numberOf(technique.cost);
  return listed(
    (use === 'attack' ? t('attack') : t('defense')) + (type === undefined ? '' : ` (${type})`),
    saint
      ? t('{cost} Cosmos ({percent}%)', { cost: techniqueCost(rules, saint, technique), percent })
      : t('{percent}% of Cosmos', { percent }),
    toRoll(technique.bonus),
    damage !== undefined && t('damage {damage}', { damage }),
    targets > 1 && t('{targets} targets', { targets }),
    effect && [effect.name ?? t('effect'), effect.value && signed(effect.value)].filter(Boolean).join(' '),
    weakPoint !== undefined && t('weak point {weakPoint}', { weakPoint }),
  );
}

export function describeEquipment(_rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Section[] {
  const { damage: own = 0, weapons = [], god } = saint.character.sheet;
  const attacks = [{ name: t('Unarmed'), damage: 0, bonus: 0 }, ...weapons].map(({ name, damage = 0, bonus }) => ({
    name,
    text: listed(
      t('damage {damage}', { damage: typeof damage === 'number' ? own + damage : `${own}${signedAmount(damage)}` }),
      toRoll(bonus),
    ),
  }));
  const gifts = [
    ...(hasSeventhSense(saint) ? [{ name: t('Seventh Sense'), text: t('no Cosmos cap, can strike a god') }] : []),
    ...(god ? [{ name: t('God'), text: t('a blow without the Seventh Sense returns to its sender') }] : []),
  ];
  return [{ title: t('Attacks'), lines: attacks }, ...(gifts.length > 0 ? [{ title: t('Nature'), lines: gifts }] : [])];
}
