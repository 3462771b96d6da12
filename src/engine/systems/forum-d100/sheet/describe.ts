import { t, translate } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Item } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import type { CharacterState } from '../../../sheet/state';
import { listed, signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import {
  describeAmount,
  describeArmorKeys,
  describeRemedy,
  describeSharedKeys,
  describeWrittenCost,
} from '../../../techniques/describe';
import type { Forum } from '../game';
import { withDurations, type Range, type Strike } from './strikes';

function describeRange(range: Range): string {
  return range === 'any' ? t('any distance') : range === 'ranged' ? t('ranged') : t('melee');
}

function describeAffliction(kind: Item<Forum>['cures']): string {
  return kind === 'poison' ? t('poison') : kind === 'paralysis' ? t('paralysis') : t('psychic penalties');
}

function describeDamage(rules: Ruleset<Forum>, damage: Amount, state?: CharacterState<Forum>): string {
  return t('damage {bonus}', { bonus: describeAmount(rules, damage, state) });
}

export function describeArmor(armor: Forum['armor'], rules: Ruleset<Forum>): string {
  return listed(t('Protection {protection}', { protection: armor.protection ?? 0 }), describeArmorKeys(rules, armor));
}

export function describeTechnique(
  rules: Ruleset<Forum>,
  technique: Forum['technique'],
  state?: CharacterState<Forum>,
): string {
  const { use = 'attack', skill = '', bonus, damage, range = 'any', inflicts, protects } = technique;
  if (use === 'passive') return listed(t('Passive'), describeSharedKeys(rules, technique, state));
  return listed(
    use !== 'attack' && (use === 'defense' ? t('Defense') : t('Support')),
    bonus ? `${skill} ${signed(bonus)}` : skill,
    describeWrittenCost(rules, technique),
    (use !== 'defense' || protects) && describeRange(range),
    damage && describeDamage(rules, damage, state),
    describeSharedKeys(rules, withDurations(rules, technique), state),
    inflicts && describeAffliction(inflicts),
  );
}

export function describeWeapon(rules: Ruleset<Forum>, state: CharacterState<Forum>, weapon: Strike): string {
  const { skill, bonus, range, damage, harm } = weapon;
  return listed(
    `${translate(skill.label)} ${t('{chance}%', { chance: skill.value + bonus })}`,
    describeRange(range),
    describeDamage(rules, damage, state),
    harm.inflicts && describeAffliction(harm.inflicts),
  );
}

export function describeItem(rules: Ruleset<Forum>, item: Item<Forum>, state: CharacterState<Forum>): string {
  return listed(
    describeRemedy(rules, withDurations(rules, item), state),
    item.cures && t('cures: {affliction}', { affliction: describeAffliction(item.cures) }),
  );
}

export function describeEquipment(rules: Ruleset<Forum>, state: CharacterState<Forum>): Section[] {
  const weapons = prepared(rules, state).profile.strikes.filter(({ technique }) => !technique);
  return [
    {
      title: t('Weapons'),
      lines: weapons.map((weapon) => ({ name: weapon.name, text: describeWeapon(rules, state, weapon) })),
    },
  ].filter(({ lines }) => lines.length > 0);
}
