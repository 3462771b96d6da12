import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { t } from '../../../../text/translate';
import { unusedKeys } from '../../../effects/faults';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import type { Fault } from '../../../sheet/inspect';
import { techniqueFaults } from '../../../techniques/faults';
import type { Scion } from '../game';
import { dealsDamage, useOf } from './powers';

const OF_AN_ACTION = ['roll', 'speed'];
const OF_DAMAGE = ['type', 'piercing'];
const OF_A_DEFENSE = ['defense', 'soak'];

const UNUSED = {
  attack: OF_A_DEFENSE,
  boost: [...OF_AN_ACTION, ...OF_A_DEFENSE],
  defense: [...OF_AN_ACTION, 'accuracy'],
  support: [...OF_DAMAGE, ...OF_A_DEFENSE],
  passive: [...OF_AN_ACTION, 'accuracy', ...OF_DAMAGE, ...OF_A_DEFENSE],
};

/** A roll that does not parse is reported with the sheet's other rolls. */
function poolFaults(
  rules: Ruleset<Scion>,
  power: TechniqueSheet,
  key: 'roll' | 'resisted-by',
  message: string,
): Fault[] {
  const text = power[key];
  const roll = text === undefined ? undefined : unlessRefused(() => rules.parse(text));
  return roll && (roll.hasDice || roll.difficulty !== null || roll.aim)
    ? [{ code: 'game-rule', path: [key], message }]
    : [];
}

function attackFaults(rules: Ruleset<Scion>, power: TechniqueSheet): Fault[] {
  const noRoll = t('A power that attacks needs a “roll”. If it only strengthens a weapon, write “use: boost”.');
  return [
    ...(power.roll === undefined ? [{ code: 'missing-field', path: ['roll'], message: noRoll } as const] : []),
    ...poolFaults(
      rules,
      power,
      'roll',
      t("An attack rolls a pool against its target's DV. Write only traits and numbers here."),
    ),
    ...poolFaults(rules, power, 'resisted-by', t('A DV is never rolled. Write only traits and numbers here.')),
  ];
}

/** The keys that its use could read, had the power what they go with. */
function strandedKeys(power: TechniqueSheet): Fault[] {
  const use = useOf(power);
  if (use === 'support' && power.roll === undefined)
    return unusedKeys(power, ['accuracy'], [], t('This power has no roll.'));
  if ((use !== 'attack' && use !== 'defense') || dealsDamage(power)) return [];
  const keys = use === 'attack' ? [...OF_DAMAGE, 'ignores-armor'] : OF_DAMAGE;
  return unusedKeys(power, keys, [], t('This power has no “damage”.'));
}

export function inspectTechnique(rules: Ruleset<Scion>, power: TechniqueSheet): Fault[] {
  return [
    ...techniqueFaults(rules, power, UNUSED),
    ...strandedKeys(power),
    ...(useOf(power) === 'attack' ? attackFaults(rules, power) : []),
  ];
}
