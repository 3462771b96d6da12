// Items and support techniques, in a fight or from a sheet.
import { msg } from '../../../../text/translate';
import type { Fighter } from '../../../fight/fight';
import type { RollSettings, Upkeep } from '../../../fight/fight-rules';
import type { Referee } from '../../../fight/referee';
import { itemsOf } from '../../../sheet/items';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { costOf, pay } from '../../../techniques/cost';
import { support, useItem } from '../../../techniques/outcome';
import { itemParam, patientParam } from '../../../techniques/params';
import { actingOrFree, spendAction } from '../fight/turn';
import { command, type Custom } from '../game';
import { actionRefusal } from './params';

export function trySupport(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  technique: Custom['technique'],
  targets: readonly Fighter<Custom>[],
  { modifier, difficulty }: Pick<RollSettings, 'modifier' | 'difficulty'>,
): void {
  const { rules } = referee;
  const { name, roll } = technique;
  for (const target of targets)
    referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: name } });
  pay(referee, by, costOf(rules, by, technique));
  const settings = { terms: [modifierTerm(modifier)], difficulty: difficulty ?? undefined };
  if (roll !== undefined && referee.roll(by, name, { expression: rules.parse(roll), ...settings }).success === false)
    return;
  support(referee, by, technique, targets);
}

export const use = command({
  label: msg('Use an item'),
  help: msg('Uses up an item, on oneself or on anyone else.'),
  afterFight: true,
  who: actingOrFree,
  relevant: ({ by }) => itemsOf(by.character).length > 0,
  refusal: actionRefusal,
  params: { item: itemParam<Custom>(), target: patientParam<Custom>(() => undefined) },
  play(referee, by, { item, target }) {
    spendAction(referee, by);
    useItem(referee, by, item, target);
  },
});

export const upkeep: Upkeep<Custom> = { support: trySupport, useItem };
