import { t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { gaugeLabel } from '../../../sheet/gauge-names';
import type { CharacterState } from '../../../sheet/state';
import { listed } from '../../../sheet/values';
import type { Section } from '../../../system';
import {
  describeAmount,
  describeArmorKeys,
  describeSharedKeys,
  describeWrittenCost,
} from '../../../techniques/describe';
import { rulebookOf } from '../file/rulebook';
import type { Custom, Wielded } from '../game';
import { ownValue } from './scene';
import { takesGamesAttack } from './strikes';

/** `bonus 5 (Mod Force + 2), dice 1d8`. With `defaults`, those that the sheet leaves out too. */
function describeFields(
  rules: Ruleset<Custom>,
  kind: 'weapon' | 'armor',
  sheet: object,
  { state, defaults = true }: { state?: CharacterState<Custom>; defaults?: boolean } = {},
): string {
  const fields = Object.entries(rulebookOf(rules).definition[kind] ?? {}).map(([key, usual]) => {
    const value = ownValue(sheet, key) ?? (defaults && usual !== 0 ? usual : undefined);
    if (value === undefined) return '';
    const amount = describeAmount(rules, value, state);
    return key === 'damage' ? t('damage {bonus}', { bonus: amount }) : `${key} ${amount}`;
  });
  return listed(...fields);
}

export function describeWeapon(rules: Ruleset<Custom>, state: CharacterState<Custom>, weapon: Wielded): string {
  return describeFields(rules, 'weapon', weapon, { state });
}

export function describeArmor(armor: Custom['armor'], rules: Ruleset<Custom>): string {
  return listed(describeFields(rules, 'armor', armor), describeArmorKeys(rules, armor));
}

export function describeTechnique(
  rules: Ruleset<Custom>,
  technique: Custom['technique'],
  state?: CharacterState<Custom>,
): string {
  const { use = 'attack', roll, damage, 'damage-to': gauge, ...fields } = technique;
  return listed(
    { attack: '', defense: t('Defense'), support: t('Support'), passive: t('Passive') }[use],
    roll,
    takesGamesAttack(rules, technique) && describeFields(rules, 'weapon', fields, { state, defaults: false }),
    describeWrittenCost(rules, technique),
    damage !== undefined && t('damage {bonus}', { bonus: describeAmount(rules, damage, state) }),
    gauge !== undefined && t('to {gauge}', { gauge: gaugeLabel(rules.system, gauge) }),
    describeSharedKeys(rules, technique, state),
  );
}

export function describeEquipment(rules: Ruleset<Custom>, state: CharacterState<Custom>): Section[] {
  const lines = prepared(rules, state).weapons.map((weapon) => ({
    name: weapon.name,
    text: describeWeapon(rules, state, weapon),
  }));
  return lines.length > 0 ? [{ title: t('Weapons'), lines }] : [];
}
