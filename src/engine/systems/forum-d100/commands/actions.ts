import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { addEffects } from '../../../effects/lifetime';
import type { Actor } from '../../../fight/command';
import { activeFighters, outcomeOf, present, type Fighter } from '../../../fight/fight';
import { Refusal } from '../../../refusal';
import { traitOptions, traitRoll } from '../../../sheet/sheet-roll';
import { endAttack, threaten } from '../fight/blow';
import { cure, endure, isParalyzed, trackPoison, tellSkippedTurn } from '../fight/conditions';
import { distance } from '../fight/line';
import { lieStill, takeStock } from '../fight/settle';
import { acting, actionRefusal, actionTerms, endAction, endTurn } from '../fight/turn';
import { command, param, tableCommand, tableParam, type Forum } from '../game';
import { countOf, itemsOf, keyOf } from '../sheet/stats';
import { anyTargets, modifier, unavoidable } from './params';

function outOfReach({ fight, by }: Actor<Forum>, target: Fighter<Forum>): string | undefined {
  if (target.status.state === 'dead') return t('{name} is dead.', { name: target.name });
  if (distance(by, target) === 0 || fight.rules.get('item-reach') === 'any' || outcomeOf(fight)) return undefined;
  return t('{name} is not at melee reach. Move closer to use an item on someone.', { name: target.name });
}

export const use = command({
  label: msg('Use an item'),
  help: msg('Uses up a potion, an implant or a bandage, on oneself or on someone at hand.'),
  afterFight: true,
  who: (fight) => (outcomeOf(fight) ? activeFighters(fight) : acting(fight)),
  relevant: ({ by }) => itemsOf(by).length > 0,
  refusal: actionRefusal,
  params: {
    item: param.choice({
      label: msg('Item'),
      options: ({ by }) =>
        itemsOf(by).map((item) => ({ value: item.name, label: `${item.name} (${countOf(by, item)})`, item })),
      refusal: ({ by }, item) =>
        countOf(by, item) > 0 ? undefined : t('{name} has no {item} left.', { name: by.name, item: item.name }),
    }),
    target: param.fighter({
      label: msg('Used on'),
      among: ({ fight }) => present(fight),
      initial: ({ by }) => by.name,
      refusal: outOfReach,
    }),
  },
  play(referee, by, { item, target }) {
    const { name, heals = 0, cures, effect } = item;
    const inFight = !outcomeOf(referee.fight);
    referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: name } });
    referee.moveGauge(by, keyOf(item), -1);
    referee.moveGauge(target, 'life', heals);
    if (cures) cure(referee, target, cures);
    // Before the turn ends, or the poison would bite once more.
    trackPoison(referee, target);
    if (effect) {
      const { bonus, rolls = 1, ...scope } = effect;
      addEffects(referee, target, [{ name, value: bonus, rolls, ...scope }]);
    }
    if (inFight) endAction(referee, by);
  },
});

export const act = command({
  tier: 'more',
  label: msg('Other action'),
  help: msg('Anything else, such as using the scenery. You judge it: with a roll or not, and with damage or not.'),
  who: acting,
  refusal: actionRefusal,
  params: {
    action: param.optionalText({ label: msg('Action') }),
    skill: param.optionalChoice({
      label: msg('Roll'),
      refersTo: 'trait',
      options: ({ fight, by }) => traitOptions(fight.rules, by.character),
    }),
    target: anyTargets,
    damage: param.number({ label: msg('Damage, before protection') }),
    modifier,
    unavoidable,
  },
  play(referee, by, { action, skill, target, damage, ...args }) {
    if (damage > 0 && target.length === 0) throw new Refusal(t('Choose the target that takes this damage.'));
    referee.tell('acts', { by, details: { action: action ?? skill?.name ?? msg('Other action') } });
    const request = skill && {
      ...traitRoll(prepared(referee.rules, by), skill.name),
      terms: actionTerms(by, args.modifier),
    };
    const succeeds = !request || referee.roll(by, skill.name, request).success;
    const harm = { damage, psychic: false, inflicts: null, paralysisTurns: null, effect: null };
    if (damage === 0) endAction(referee, by);
    else if (!succeeds) endAttack(referee, by);
    else threaten(referee, by, target, harm, args.unavoidable);
  },
});

export const pass = command({
  label: msg('Pass'),
  help: msg('Ends the turn with no action.'),
  who: acting,
  params: {},
  play(referee, by) {
    if (isParalyzed(by)) tellSkippedTurn(referee, by);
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
