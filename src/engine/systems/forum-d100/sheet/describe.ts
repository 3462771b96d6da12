import { t, translate } from '../../../../text/translate';
import type { Effect } from '../../../effects/effect';
import type { Ruleset } from '../../../ruleset';
import type { CharacterState } from '../../../sheet/state';
import { signed } from '../../../sheet/values';
import { listed } from '../../../sheet/values';
import type { Section } from '../../../system';
import type { Forum } from '../game';
import { countOf, itemsOf, type Item } from './stats';
import { alteration, strikesOf, type AttackOption } from './strikes';

function describeRange(range: AttackOption['range']): string {
  return range === 'any' ? t('any distance') : range === 'ranged' ? t('ranged') : t('melee');
}

function describeAffliction(kind: Item['cures']): string {
  return kind === 'poison' ? t('poison') : kind === 'paralysis' ? t('paralysis') : t('psychic penalties');
}

function describeBonus({ value = 0, to, rolls, turns }: Pick<Effect, 'value' | 'to' | 'rolls' | 'turns'>): string {
  const duration = listed(
    rolls && (rolls === 1 ? t('next roll') : t('next {rolls} rolls', { rolls })),
    turns && (turns === 1 ? t('next turn') : t('next {turns} turns', { turns })),
  );
  return `${signed(value)} (${listed(to, duration)})`;
}

export function describeArmor({ protection = 0 }: Forum['armor']): string {
  return t('Protection {protection}', { protection });
}

export function describeTechnique(rules: Ruleset<Forum>, technique: Forum['technique']): string {
  const { skill, bonus, damage, range = 'any', inflicts } = technique;
  const effect = alteration(rules, technique);
  return listed(
    bonus ? `${skill} ${signed(bonus)}` : skill,
    describeRange(range),
    damage && t('damage {bonus}', { bonus: damage }),
    effect && describeBonus(effect),
    inflicts && describeAffliction(inflicts),
  );
}

function describeWeapon({ skill, bonus, range, damage, harm }: AttackOption): string {
  return listed(
    `${translate(skill.label)} ${t('{chance}%', { chance: skill.value + bonus })}`,
    describeRange(range),
    t('damage {bonus}', { bonus: damage }),
    harm.inflicts && describeAffliction(harm.inflicts),
  );
}

function describeItem(holder: CharacterState<Forum>, item: Item): string {
  const { heals, cures, effect, description } = item;
  return listed(
    `× ${countOf(holder, item)}`,
    heals && t('heals {heals}', { heals }),
    cures && t('cures: {affliction}', { affliction: describeAffliction(cures) }),
    effect && describeBonus({ rolls: 1, ...effect, value: effect.bonus }),
    description,
  );
}

export function describeEquipment(rules: Ruleset<Forum>, state: CharacterState<Forum>): Section[] {
  const weapons = strikesOf(rules, state.character).filter(({ harm }) => !harm.psychic);
  return [
    { title: t('Weapons'), lines: weapons.map((weapon) => ({ name: weapon.name, text: describeWeapon(weapon) })) },
    {
      title: t('Items'),
      lines: itemsOf(state).map((item) => ({ name: item.name, text: describeItem(state, item) })),
    },
  ].filter(({ lines }) => lines.length > 0);
}
