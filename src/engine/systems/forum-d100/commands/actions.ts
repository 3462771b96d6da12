import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import { outcomeOf, present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Item } from '../../../game';
import { Refusal } from '../../../refusal';
import { itemsOf } from '../../../sheet/items';
import { traitOptions, traitRoll } from '../../../sheet/sheet-roll';
import { useItem } from '../../../techniques/outcome';
import { itemParam, patientParam } from '../../../techniques/params';
import { endAttack, threaten, whileThreatened } from '../fight/blow';
import { cure, endure, trackPoison } from '../fight/conditions';
import { dealtBy } from '../fight/damage';
import { actionRefusal, inaction, tellSkippedTurn } from '../fight/hindrances';
import { distance } from '../fight/line';
import { lieStill, takeStock } from '../fight/settle';
import { acting, actingOrFree, actionTerms, asAction, endAction, endTurn } from '../fight/turn';
import { command, param, tableCommand, tableParam, type Forum } from '../game';
import { withDurations } from '../sheet/strikes';
import { anyTargets, atOnce, modifier } from './params';

export function cannotTend({ fight, by }: Actor<Forum>, target: Fighter<Forum>): string | undefined {
  if (target.status.state === 'dead') return t('{name} is dead.', { name: target.name });
  if (distance(by, target) === 0 || fight.rules.get('item-reach') === 'any' || outcomeOf(fight)) return undefined;
  return t('{name} is not at melee reach. Move closer to use an item on someone.', { name: target.name });
}

export function tend(referee: Referee<Forum>, by: Fighter<Forum>, item: Item<Forum>, target: Fighter<Forum>): void {
  useItem(referee, by, withDurations(referee.rules, item), target);
  if (item.cures) cure(referee, target, item.cures);
  // Before the turn ends, or the poison would bite once more.
  trackPoison(referee, target);
}

export const use = command({
  label: msg('Use an item'),
  help: msg('Uses up a potion, an implant or a bandage, on oneself or on someone at hand.'),
  afterFight: true,
  who: actingOrFree,
  relevant: ({ by }) => itemsOf(by.character).length > 0,
  refusal: ({ fight, by }) => actionRefusal(fight.rules, by),
  params: { item: itemParam<Forum>(), target: patientParam(cannotTend) },
  play: (referee, by, { item, target }) => asAction(referee, by, () => tend(referee, by, item, target)),
});

export const act = command({
  tier: 'more',
  label: msg('Other action'),
  help: msg('Anything else, such as using the scenery. You judge it: with a roll or not, and with damage or not.'),
  who: acting,
  refusal: ({ fight, by }) => actionRefusal(fight.rules, by),
  params: {
    action: param.optionalText({ label: msg('Action'), player: true }),
    skill: param.optionalChoice({
      label: msg('Roll'),
      player: true,
      refersTo: 'trait',
      options: ({ fight, by }) => traitOptions(fight.rules, by.character),
    }),
    target: anyTargets,
    damage: param.number({ label: msg('Damage, before protection') }),
    modifier,
    unavoidable: param.flag({ label: msg('No dodge or counter'), advanced: true }),
    'at-once': atOnce,
  },
  play(referee, by, { action, skill, target, damage, ...args }) {
    if (damage > 0 && target.length === 0) throw new Refusal(t('Choose the target that takes this damage.'));
    const busy = target.map((one) => whileThreatened(referee.fight, one)).find(Boolean);
    const prevented = damage > 0 ? (prevention(referee.rules, by, 'attack') ?? busy) : undefined;
    if (prevented !== undefined) throw new Refusal(prevented);
    referee.tell('acts', { by, details: { action: action ?? skill?.name ?? msg('Other action') } });
    const request = skill && {
      ...traitRoll(prepared(referee.rules, by), skill.name),
      terms: actionTerms(by, args.modifier),
    };
    const succeeds = !request || referee.roll(by, skill.name, request).success;
    const harm = { psychic: false, inflicts: null, paralysisTurns: null, effect: null };
    if (damage === 0) endAction(referee, by);
    else if (!succeeds) endAttack(referee, by);
    else threaten(referee, by, target, { ...harm, damage: dealtBy(referee, by, damage) }, args);
  },
});

export const pass = command({
  label: msg('Pass'),
  help: msg('Ends the turn with no action.'),
  who: acting,
  params: {},
  play(referee, by) {
    if (inaction(referee.rules, by) !== undefined) tellSkippedTurn(referee, by);
    else referee.tell('passes', { by });
    endTurn(referee, by);
  },
});

export const wait = tableCommand({
  label: msg('Let turns pass'),
  help: msg('Time goes on after the fight: poison works, and deadlines draw near.'),
  afterFight: true,
  when: (fight) => outcomeOf(fight) !== undefined,
  params: { turns: tableParam.number({ label: msg('Turns'), min: 1, max: 100, initial: 1 }) },
  play(referee, { turns }) {
    for (let passed = 0; passed < turns; passed++) {
      referee.setTurn(referee.fight.turn + 1);
      for (const fighter of present(referee.fight)) (fighter.out ? lieStill : endure)(referee, fighter);
      takeStock(referee);
    }
  },
});
