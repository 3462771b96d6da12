import { t, msg } from '../../../text/translate';
import type { Actor } from '../../fight/command';
import { outcomeOf, present, activeFighters, type Fighter } from '../../fight/fight';
import { gauge, type GaugeSpec, type CharacterState } from '../../sheet/state';
import { cure, trackPoison } from './afflictions';
import { command, param, type Forum } from './game';
import { distance } from './line';
import { acting, actionRefusal, endAction } from './turn';

export type Item = NonNullable<Forum['character']['items']>[number];

function keyOf({ name }: Item): string {
  return `item:${name}`;
}

export function itemGauges({ items = [] }: Forum['character']): GaugeSpec[] {
  return items.map((item, index) => {
    const { name, count = 1 } = item;
    return { key: keyOf(item), label: name, kind: 'item', max: count, initial: count, path: ['items', index, 'count'] };
  });
}

export function countOf(holder: CharacterState<Forum>, item: Item): number {
  return gauge(holder, keyOf(item));
}

export function itemsOf({ character }: CharacterState<Forum>): readonly Item[] {
  return character.sheet.items ?? [];
}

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
      referee.addEffect(target, { name, value: bonus, rolls, ...scope });
    }
    if (inFight) endAction(referee, by);
  },
});
