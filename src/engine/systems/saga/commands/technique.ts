import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, outcomeOf, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { itemKey, itemsOf } from '../../../sheet/items';
import { gauge } from '../../../sheet/state';
import { revivals, risers } from '../../../techniques/aim';
import { costOf, failingAmount, pay } from '../../../techniques/cost';
import { failToRise, support, useItem } from '../../../techniques/outcome';
import {
  aimParam,
  itemParam,
  patientParam,
  techniqueParam,
  techniqueVariants,
  type TechniqueChoice,
} from '../../../techniques/params';
import { techniquesFor, useOf } from '../../../techniques/use';
import { isDown } from '../fight/settle';
import { actionTerms, spendAction } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, param, type Saga } from '../game';
import { adjustmentTerms, supportRoll } from '../sheet/rolls';
import type { Stroke } from '../sheet/weapons';
import { actionRefusal, anAction, isActing } from './actions';
import { launch, offenseRefusal, type AttackOrder } from './attack';
import { adjustmentParams, weaponChoice } from './params';

const playable: TechniqueChoice<Saga> = {
  among: ({ fight, by }) => (by.out ? revivals(fight, by) : techniquesFor(fight.rules, by, 'action')),
  refusal: (actor, chosen) => (useOf(actor.fight.rules, chosen) === 'attack' ? offenseRefusal(actor) : undefined),
};
const techniqueOf = techniqueParam(playable);

function chosen(actor: Actor<Saga>): Saga['technique'] {
  return techniqueOf.read(actor.given?.technique, actor, 'technique');
}

function takesWeapon(actor: Actor<Saga>): boolean {
  const { use = 'attack', weapon = true } = chosen(actor);
  return use === 'attack' && weapon;
}

function isRolled(actor: Actor<Saga>): boolean {
  const { use, skill } = chosen(actor);
  return use !== 'support' || skill !== undefined;
}

/** A fighter who is out needs no action to rise, and may try even when its fall has ended the fight. */
function refusal(actor: Actor<Saga>): string | undefined {
  const { fight, by } = actor;
  const isOver = outcomeOf(fight) !== undefined;
  if (!by.out) return isOver ? t('The fight is over.') : actionRefusal(actor);
  const facts = { name: by.name, prompt: prompt(fight) };
  return fight.board.attack && !isOver ? t('{name} cannot act now. {prompt}', facts) : undefined;
}

export function help(
  referee: Referee<Saga>,
  by: Fighter<Saga>,
  technique: Saga['technique'],
  order: Omit<AttackOrder, keyof Stroke>,
): void {
  const { fight, rules } = referee;
  const cost = costOf(rules, by, technique);
  for (const target of order.target)
    referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: technique.name } });
  const terms = by.out ? adjustmentTerms(order) : actionTerms(by, order);
  const planned = supportRoll(rules, by, technique, order.difficulty, terms);
  const works = !planned || referee.roll(by, technique.name, planned.request, planned.rules).success;
  if (!by.out) spendAction(referee, by, 'done');
  if (works) support(referee, by, technique, order.target);
  else referee.tell('technique-fails', { by, details: { technique: technique.name } });
  pay(referee, by, cost);
  if (isDown(fight, by)) failToRise(referee, by);
}

export const technique = command({
  label: msg('Technique'),
  help: msg('Attacks with a technique, or helps oneself or allies with one. It takes the action.'),
  afterFight: true,
  who: (fight) => [...activeFighters(fight), ...risers(fight)],
  relevant: (actor) => playable.among(actor).length > 0 && refusal(actor) === undefined,
  refusal,
  variants: techniqueVariants(playable),
  params: {
    technique: techniqueOf,
    target: aimParam(playable),
    weapon: param.choice({
      ...weaponChoice,
      shown: takesWeapon,
      refusal: (actor, held) =>
        takesWeapon(actor) ? failingAmount(actor.fight.rules, actor.by, held, actor.source) : undefined,
    }),
    difficulty: param.optionalNumber({ label: msg('Difficulty'), advanced: true, shown: isRolled }),
    ...adjustmentParams(isRolled),
  },
  play(referee, by, order) {
    if (useOf(referee.rules, order.technique) === 'attack') launch(referee, by, order);
    else help(referee, by, order.technique, order);
  },
});

export const use = command({
  ...anAction,
  label: msg('Use an item'),
  help: msg('Uses up one item, on oneself or on someone else. It takes the action, and no roll.'),
  relevant: (actor) =>
    isActing(actor) && itemsOf(actor.by.character).some((item) => gauge(actor.by, itemKey(item)) > 0),
  params: { item: itemParam<Saga>(), target: patientParam<Saga>() },
  play(referee, by, { item, target }) {
    spendAction(referee, by, 'done');
    useItem(referee, by, item, target);
  },
});
