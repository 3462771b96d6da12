import { msg, t } from '../../text/translate';
import { writtenFighters, type FighterSpec } from '../fight/choice-param';
import type { Actor, Variant } from '../fight/command';
import { present, type Fighter } from '../fight/fight';
import type { Param } from '../fight/param';
import { paramsFor } from '../fight/params';
import type { Game, Item } from '../game';
import { Refusal } from '../refusal';
import { itemKey } from '../sheet/items';
import { gauge } from '../sheet/state';
import { meantFor, mostTargets, reach } from './aim';
import { costOf, describeCost, failingAmount, techniqueRefusal } from './cost';
import { describeItem, explain } from './describe';
import { useOf } from './use';

/** Which techniques a command takes, and what the game has against each. */
export interface TechniqueChoice<G extends Game> {
  readonly among: (actor: Actor<G>) => readonly G['technique'][];
  readonly refusal?: (actor: Actor<G>, technique: G['technique']) => string | undefined;
  /** Such as a target that is out of reach. */
  readonly targetRefusal?: (actor: Actor<G>, technique: G['technique'], target: Fighter<G>) => string | undefined;
}

/** A technique as the panel lists it: with its cost, and all that its sheet says. */
export function techniqueOption<G extends Game>(
  { fight: { rules }, by }: Actor<G>,
  item: G['technique'],
): { value: string; label: () => string; description: () => string; item: G['technique'] } {
  return {
    value: item.name,
    label() {
      const cost = describeCost(rules, costOf(rules, by, item), item);
      return cost === '' ? item.name : `${item.name} (${cost})`;
    },
    description: () => explain(item, rules.system.describeTechnique(rules, item, by)),
    item,
  };
}

function refusalOf<G extends Game>(
  { refusal }: TechniqueChoice<G>,
  actor: Actor<G>,
  technique: G['technique'],
): string | undefined {
  const { fight, by } = actor;
  if (by.out && !(technique.revives && useOf(fight.rules, technique) === 'support'))
    return t('{name} is out of the fight.', { name: by.name });
  return refusal?.(actor, technique) ?? techniqueRefusal(fight.rules, by, technique, actor.source);
}

export function techniqueParam<G extends Game>(choice: TechniqueChoice<G>): Param<Actor<G>, G['technique']> {
  return paramsFor<G, Actor<G>>().choice({
    label: msg('Technique'),
    player: true,
    refersTo: 'technique',
    options: (actor) => choice.among(actor).map((technique) => techniqueOption(actor, technique)),
    refusal: (actor, technique) => refusalOf(choice, actor, technique),
  });
}

/** One offer for each technique, so that its form asks for the targets that it can have. */
export function techniqueVariants<G extends Game>(choice: TechniqueChoice<G>): (actor: Actor<G>) => Variant[] {
  return (actor) =>
    choice.among(actor).map((technique) => {
      const { value, label, description } = techniqueOption(actor, technique);
      const refusal = refusalOf(choice, actor, technique);
      return { label: label(), description: description(), preset: { technique: value }, refusal };
    });
}

interface Aim<G extends Game> {
  readonly technique: G['technique'];
  readonly spec: FighterSpec<Actor<G>, G>;
  /** Whom it is aimed at when nobody says. */
  readonly usual: readonly Fighter<G>[];
}

function aimOf<G extends Game>(choice: TechniqueChoice<G>, actor: Actor<G>, technique: G['technique']): Aim<G> {
  const { fight, by } = actor;
  const refusal = (_: unknown, target: Fighter<G>): string | undefined =>
    choice.targetRefusal?.(actor, technique, target);
  const meant = meantFor(fight, by, technique);
  const open = meant.filter((target) => refusal(actor, target) === undefined);
  const usual = (open.length > 0 ? open : meant).slice(0, technique.targets === 'all' ? undefined : 1);
  const among = reach(fight, by, technique);
  return {
    technique,
    usual,
    spec: { label: msg('Target'), among: () => among, initial: () => usual[0]?.name, refusal },
  };
}

/** The targets of the command's `technique`: one name or a list. With `targets: all`, a list spares the others. */
export function aimParam<G extends Game>(choice: TechniqueChoice<G>): Param<Actor<G>, Fighter<G>[]> {
  const param = paramsFor<G, Actor<G>>();
  const techniqueOf = techniqueParam(choice);
  const aim = (actor: Actor<G>): Aim<G> =>
    aimOf(choice, actor, techniqueOf.read(actor.given?.technique, actor, 'technique'));
  return {
    refersTo: 'fighter',
    player: true,
    write: writtenFighters,
    read(given, actor, key) {
      const { technique, spec, usual } = aim(actor);
      const targets = param.fighters(spec).read(given ?? usual.map(({ name }) => name), actor, key);
      const [count, most] = [targets.length, mostTargets(technique)];
      if (count <= most) return targets;
      const facts = { technique: technique.name, count, most };
      throw new Refusal(t('{technique} cannot strike {count} targets: its limit is {most}.', facts));
    },
    field(actor, key) {
      const { technique, spec, usual } = aim(actor);
      const [among, obstacle] = [spec.among(actor), usual[0] && spec.refusal?.(actor, usual[0])];
      // With no opponent in reach, the form would otherwise aim at an ally.
      if (obstacle !== undefined) throw new Refusal(obstacle);
      if (among.length === 1 && among[0] === actor.by) return undefined;
      if (mostTargets(technique) === 1) return param.fighter(spec).field(actor, key);
      const field = param.fighters({ ...spec, advanced: technique.targets === 'all' }).field(actor, key);
      return field?.type === 'choices' && field.value.length > 0
        ? { ...field, value: usual.map(({ name }) => name) }
        : field;
    },
  };
}

export function itemParam<G extends Game>(): Param<Actor<G>, Item<G>> {
  return paramsFor<G, Actor<G>>().choice({
    label: msg('Item'),
    player: true,
    options: ({ fight, by }) =>
      fight.rules.prepare(by.character).items.map((item) => ({
        value: item.name,
        label: `${item.name} (${gauge(by, itemKey(item))})`,
        description: () => explain(item, describeItem(fight.rules, item, by)),
        item,
      })),
    refusal: ({ fight, by, source }, item) =>
      gauge(by, itemKey(item)) > 0
        ? failingAmount(fight.rules, by, item, source)
        : t('{name} has no {item} left.', { name: by.name, item: item.name }),
  });
}

/** On whom an item is used: anyone at the table whom the game allows, and its holder when nobody says. */
export function patientParam<G extends Game>(
  refusal: (actor: Actor<G>, target: Fighter<G>) => string | undefined = (_actor, { name, out }) =>
    out ? t('{name} is out of the fight.', { name }) : undefined,
): Param<Actor<G>, Fighter<G>> {
  return paramsFor<G, Actor<G>>().fighter({
    label: msg('Used on'),
    player: true,
    among: ({ fight }) => present(fight),
    initial: ({ by }) => by.name,
    refusal,
  });
}
