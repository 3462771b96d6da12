import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t, translate } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { signedAmount } from '../../../sheet/amount';
import type { CharacterState } from '../../../sheet/state';
import { listed, numberOf, signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import { costOf, describeCost } from '../../../techniques/cost';
import {
  describeAmount,
  describeArmorKeys,
  describeSharedKeys,
  describeWrittenCost,
} from '../../../techniques/describe';
import type { SaintSeiya } from '../game';
import { hasSeventhSense, techniqueCost } from './stats';

const USES = { attack: msg('attack'), defense: msg('defense'), support: msg('support'), passive: msg('passive') };

function toRoll(bonus = 0): string | false {
  return bonus !== 0 && t('{bonus} to the roll', { bonus: signed(bonus) });
}

export function describeArmor(armor: SaintSeiya['armor'], rules: Ruleset<SaintSeiya>): string {
  const { protection = 0, 'extra-actions': extra = 0 } = armor;
  return listed(
    t('protection {protection}', { protection }),
    extra === 1 && t('1 more action'),
    extra > 1 && t('{extra} more actions', { extra }),
    describeArmorKeys(rules, armor),
  );
}

function price(rules: Ruleset<SaintSeiya>, technique: TechniqueSheet, saint?: CharacterState<SaintSeiya>): string {
  const { cost = {} } = technique;
  if (typeof cost === 'object') {
    return saint
      ? describeCost(rules, costOf(rules, saint, technique), technique)
      : describeWrittenCost(rules, technique);
  }
  const percent = numberOf(cost);
  return saint
    ? t('{cost} Cosmos ({percent}%)', { cost: techniqueCost(rules, saint, technique), percent })
    : t('{percent}% of Cosmos', { percent });
}

export function describeTechnique(
  rules: Ruleset<SaintSeiya>,
  technique: TechniqueSheet,
  saint?: CharacterState<SaintSeiya>,
): string {
  const { use, type, damage, 'weak-point': weakPoint } = technique;
  return listed(
    translate(USES[use]) + (type === undefined ? '' : ` (${type})`),
    price(rules, technique, saint),
    toRoll(technique.bonus),
    damage !== undefined && t('damage {damage}', { damage: describeAmount(rules, damage, saint) }),
    describeSharedKeys(rules, technique, saint),
    weakPoint !== undefined && t('weak point {weakPoint}', { weakPoint }),
  );
}

export function describeEquipment(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Section[] {
  const { sheet, weapons } = prepared(rules, saint);
  const { damage: own = 0, god } = sheet;
  const attacks = [{ name: t('Unarmed'), damage: 0, bonus: 0 }, ...weapons].map(({ name, damage = 0, bonus }) => ({
    name,
    text: listed(
      t('damage {damage}', { damage: typeof damage === 'number' ? own + damage : `${own}${signedAmount(damage)}` }),
      toRoll(bonus),
    ),
  }));
  const gifts = [
    ...(hasSeventhSense(rules, saint)
      ? [{ name: t('Seventh Sense'), text: t('no Cosmos cap, can strike a god') }]
      : []),
    ...(god ? [{ name: t('God'), text: t('a blow without the Seventh Sense returns to its sender') }] : []),
  ];
  return [{ title: t('Attacks'), lines: attacks }, ...(gifts.length > 0 ? [{ title: t('Nature'), lines: gifts }] : [])];
}
