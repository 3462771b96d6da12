import { spell, t } from '../../../text/translate';
import { describeTerms } from '../../dice/breakdown';
import type { Ruleset } from '../../ruleset';
import type { Standing } from '../../sheet/standing';
import { signed } from '../../sheet/values';
import type { Derived, Section } from '../../system';
import { survivalBonus } from './blow';
import type { Saga } from './game';
import { BARE_HANDS, defenseTerms, defenseWith, weaponsOf, type Weapon } from './weapons';

export function explainDefense(rules: Ruleset<Saga>, standing: Standing<Saga>, weapon: Weapon): string {
  const terms = defenseTerms(rules, standing, weapon);
  return describeTerms(terms.filter(({ value, unit }) => value !== 0 || unit === 'trait'));
}

export function derive(rules: Ruleset<Saga>, standing: Standing<Saga>): Derived[] {
  const [weapon] = weaponsOf(rules, standing.character);
  const [defense, bonus] = [defenseWith(rules, standing, weapon), survivalBonus(rules, standing)];
  return [
    {
      key: 'defense',
      label: t('Defense'),
      value: defense,
      how: explainDefense(rules, standing, weapon),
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

export function describeArmor({ protection = 0, encumbrance = 0 }: Saga['armor']): string {
  return t('Soak {protection}, encumbrance {encumbrance}', { protection: signed(protection), encumbrance });
}

export function describeTechnique({ name, skill, dice, attack, damage, effect }: Saga['technique']): string {
  const parts = [
    skill ?? t("The weapon's skill"),
    dice ? `${signed(dice)}d` : '',
    attack ? t('attack {bonus}', { bonus: signed(attack) }) : '',
    damage ? t('damage {bonus}', { bonus: signed(damage) }) : '',
    effect ? `${effect.name ?? name} ${effect.value ? signed(effect.value) : ''}`.trim() : '',
  ];
  return parts.filter(Boolean).join(', ');
}

export function describeEquipment(rules: Ruleset<Saga>, standing: Standing<Saga>): Section[] {
  const { shield } = standing.character.sheet;
  const lines = weaponsOf(rules, standing.character)
    .filter(({ key }) => key !== BARE_HANDS)
    .map((weapon) => {
      const figures = {
        skill: spell(weapon.skill.label),
        attack: signed(weapon.attack),
        damage: signed(weapon.damage),
        defense: defenseWith(rules, standing, weapon),
      };
      const text = weapon.ranged
        ? t('{skill}, ranged: attack {attack}, damage {damage}, defense score {defense}', figures)
        : t('{skill}: attack {attack}, damage {damage}, defense score {defense}', figures);
      return { name: spell(weapon.name), text };
    });
  if (shield) lines.push({ name: t('Shield'), text: t('defense {bonus}', { bonus: signed(shield) }) });
  return lines.length > 0 ? [{ title: t('Weapons'), lines }] : [];
}
