import { t, translate } from '../../../../text/translate';
import { describeEffects } from '../../../effects/describe';
import type { Ruleset } from '../../../ruleset';
import { signedAmount } from '../../../sheet/amount';
import type { CharacterState } from '../../../sheet/state';
import { signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import type { Saga } from '../game';
import { BARE_HANDS, defenseWith, weaponsOf } from './weapons';

export function describeArmor({ protection = 0, encumbrance = 0 }: Saga['armor']): string {
  return t('Soak {protection}, encumbrance {encumbrance}', { protection: signed(protection), encumbrance });
}

export function describeTechnique(
  rules: Ruleset<Saga>,
  { name, skill, dice, attack, damage, effect }: Saga['technique'],
): string {
  const parts = [
    skill ?? t("The weapon's skill"),
    dice ? `${signed(dice)}d` : '',
    attack ? t('attack {bonus}', { bonus: signed(attack) }) : '',
    damage ? t('damage {bonus}', { bonus: signedAmount(damage) }) : '',
    ...describeEffects(rules, effect, name),
  ];
  return parts.filter(Boolean).join(', ');
}

export function describeEquipment(rules: Ruleset<Saga>, state: CharacterState<Saga>): Section[] {
  const { shield } = state.character.sheet;
  const lines = weaponsOf(rules, state.character)
    .filter(({ key }) => key !== BARE_HANDS)
    .map((weapon) => {
      const figures = {
        skill: translate(weapon.skill.label),
        attack: signed(weapon.attack),
        damage: signedAmount(weapon.damage),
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
