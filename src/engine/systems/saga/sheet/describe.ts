import { t, translate } from '../../../../text/translate';
import type { Ruleset } from '../../../ruleset';
import { signedAmount } from '../../../sheet/amount';
import type { CharacterState } from '../../../sheet/state';
import { listed, signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import {
  describeAmount,
  describeArmorKeys,
  describeSharedKeys,
  describeWrittenCost,
} from '../../../techniques/describe';
import type { Saga } from '../game';
import { defenseWith } from './defense';
import { BARE_HANDS, weaponsOf } from './weapons';

export function describeArmor(armor: Saga['armor'], rules: Ruleset<Saga>): string {
  const { protection = 0, encumbrance = 0 } = armor;
  return listed(
    t('Soak {protection}, encumbrance {encumbrance}', { protection: signed(protection), encumbrance }),
    describeArmorKeys(rules, armor),
  );
}

function describeUse(rules: Ruleset<Saga>, technique: Saga['technique'], state?: CharacterState<Saga>): string {
  const { use = 'attack', skill, weapon = true, dice, attack, defense, difficulty, damage } = technique;
  const pool = dice && `${signed(dice)}d`;
  const amount = damage ? describeAmount(rules, damage, state) : '';
  const ownDamage = amount && t('damage {bonus}', { bonus: amount });
  switch (use) {
    case 'attack':
      return listed(
        skill ?? (weapon ? t("The weapon's skill") : rules.get('unarmed-skill')),
        !weapon && t('no weapon'),
        pool,
        attack && t('attack {bonus}', { bonus: signed(attack) }),
        weapon && damage
          ? t('damage {bonus}', { bonus: signedAmount(typeof damage === 'number' ? damage : amount) })
          : ownDamage,
      );
    case 'defense':
      return listed(t('Defense'), skill, defense && t('defense {bonus}', { bonus: signed(defense) }), ownDamage);
    case 'support':
      return listed(
        t('Support'),
        skill,
        pool,
        difficulty !== undefined && t('difficulty {difficulty}', { difficulty }),
      );
    case 'passive':
      return t('Passive');
  }
}

export function describeTechnique(
  rules: Ruleset<Saga>,
  technique: Saga['technique'],
  state?: CharacterState<Saga>,
): string {
  const cost = describeWrittenCost(rules, technique);
  return listed(
    describeUse(rules, technique, state),
    cost && t('costs {cost}', { cost }),
    describeSharedKeys(rules, technique, state),
  );
}

export function describeEquipment(rules: Ruleset<Saga>, state: CharacterState<Saga>): Section[] {
  const { shield } = state.character.sheet;
  const lines = weaponsOf(rules, state)
    .filter(({ key }) => key !== BARE_HANDS)
    .map((weapon) => {
      const { damage } = weapon;
      const figures = {
        skill: translate(weapon.skill.label),
        attack: signed(weapon.attack),
        damage: signedAmount(typeof damage === 'number' ? damage : describeAmount(rules, damage, state)),
        defense: defenseWith(rules, state, weapon),
      };
      const text = weapon.ranged
        ? t('{skill}, ranged: attack {attack}, damage {damage}, defense score {defense}', figures)
        : t('{skill}: attack {attack}, damage {damage}, defense score {defense}', figures);
      return { name: translate(weapon.name), text };
    });
  if (shield) lines.push({ name: t('Shield'), text: t('defense {bonus}', { bonus: signed(shield) }) });
  return lines.length > 0 ? [{ title: t('Weapons'), lines }] : [];
}
