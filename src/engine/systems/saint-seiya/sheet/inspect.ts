import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { t } from '../../../../text/translate';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Fault } from '../../../sheet/inspect';
import { maxOf, numberOf } from '../../../sheet/values';
import { writtenCost } from '../../../techniques/cost';
import { techniqueFaults } from '../../../techniques/faults';
import type { SaintSeiya } from '../game';

export function inspectCharacter(rules: Ruleset<SaintSeiya>, { sheet }: Character<SaintSeiya>): Fault[] {
  const faults: Fault[] = [];
  if (sheet.rank >= 7 && sheet['seventh-sense'] !== true) {
    const message = t('Rank {rank} requires the Seventh Sense. Write “seventh-sense: true”, or lower the rank.', {
      rank: sheet.rank,
    });
    faults.push({ code: 'seventh-sense-required', path: ['rank'], message });
  }
  const needed = [
    { field: 'life', rule: 'max-life', value: maxOf(sheet.life) },
    { field: 'cosmos', rule: 'max-cosmos', value: maxOf(sheet.cosmos) },
    { field: 'actions', rule: 'actions', value: sheet.actions },
  ] as const;
  for (const { field, rule, value } of needed) {
    if (value !== undefined || rules.has(rule)) continue;
    const path = sheet[field] === undefined ? [field] : [field, 'max'];
    const message = t('“{field}” is missing. Add it, or give its formula as the house rule “{rule}”.', {
      field: path.join('.'),
      rule,
    });
    faults.push({ code: 'missing-field', path, message });
  }
  return faults;
}

/** Only an attack can clash or be analyzed, and a passive technique is never rolled. */
const UNUSED = {
  defense: ['weak-point'],
  support: ['weak-point'],
  passive: ['weak-point', 'roll', 'bonus'],
};

function costFaults(rules: Ruleset<SaintSeiya>, technique: TechniqueSheet): Fault[] {
  const isMap = typeof technique.cost === 'object';
  const message = isMap
    ? t('This is a percentage of the maximum, so nobody could pay it. Write 100% or less.')
    : t('The cost is a percentage of maximum Cosmos, so nobody could pay this. Write 100% or less.');
  return writtenCost(rules, technique)
    .filter(([, amount]) => typeof amount === 'string' && numberOf(amount) > 100)
    .map(([gauge]) => ({ code: 'game-rule', path: isMap ? ['cost', gauge] : ['cost'], message }));
}

export function inspectTechnique(rules: Ruleset<SaintSeiya>, technique: TechniqueSheet): Fault[] {
  return [...costFaults(rules, technique), ...techniqueFaults(rules, technique, UNUSED)];
}
