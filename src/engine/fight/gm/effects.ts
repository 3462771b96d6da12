import type { EffectSheet } from '../../../generated/sheets/common';
import { sameName } from '../../../text/names';
import { msg, t, translate } from '../../../text/translate';
import { describeEffects, describeWorkings } from '../../effects/describe';
import { effectFrom, effectName } from '../../effects/effect';
import { oneAction } from '../../effects/faults';
import { addEffects, endEffect } from '../../effects/lifetime';
import type { Game } from '../../game';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { counterIn, gaugeKey } from '../../sheet/gauge-names';
import { unknownTrait } from '../../sheet/inspect';
import { purposeNamed, PURPOSES } from '../../sheet/purposes';
import { explain } from '../../techniques/describe';
import { kitFor, type Actor, type CommandRule } from '../command';
import { present } from '../fight';
import { changesParam, deedsParam } from './effect-params';

const MOST_ACTIONS = 20;

function conditionsOf<G extends Game>({ source }: Actor<G>): readonly EffectSheet[] {
  return source?.conditions?.() ?? [];
}

/** Throws a `Refusal` for a name in the effect that means nothing for its bearer. */
function assertKnown<G extends Game>({ fight: { rules }, by }: Actor<G>, effect: EffectSheet): void {
  const { to, traits = {}, 'each-turn': moves = {}, when, actions } = effect;
  const words = when === undefined ? [] : rules.formula(when, 'formula').words.filter(({ role }) => role === 'open');
  const counter = (word: string): string | undefined => gaugeKey(rules.system, by, counterIn(word));
  const names = [...Object.keys(traits), ...words.map(({ text }) => text).filter((word) => !counter(word))];
  const [fault] = [
    ...(to === undefined || purposeNamed(to) ? [] : unknownTrait(rules, by.character, to, [], PURPOSES)),
    ...names.flatMap((name) => unknownTrait(rules, by.character, name, [])),
  ];
  if (fault) throw new Refusal(fault.message);
  const gauge = Object.keys(moves).find((name) => gaugeKey(rules.system, by, name) === undefined);
  if (gauge !== undefined) throw new Refusal(t('{name} has no gauge or counter “{gauge}”.', { name: by.name, gauge }));
  if (actions !== undefined && !rules.system.severalActions) throw new Refusal(oneAction());
}

/** Whether the fighter has the effect that the command names or, if it names none, any effect. */
function isUnderNamed<G extends Game>({ by, given: { name } = {} }: Actor<G>): boolean {
  return by.effects.some((effect) => typeof name !== 'string' || sameName(effectName(effect), name));
}

export function effectCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param } = kitFor<G>();
  const onAnyone = { tier: 'gm', subject: 'target', who: present<G> } as const;
  const [optionalName, name] = [param.optionalText({ label: msg('Name') }), param.text({ label: msg('Name') })];
  return {
    effect: command({
      ...onAnyone,
      several: {},
      label: msg('Add an effect'),
      help: msg('Puts a named effect on a fighter. With no duration it stays until you end it.'),
      params: {
        condition: param.optionalChoice({
          label: msg('Condition'),
          refersTo: 'condition',
          options: (actor) =>
            conditionsOf(actor).map(({ name = '', description, ...rest }) => ({
              value: name,
              description: () => explain({ name, description }, describeEffects(actor.fight.rules, rest, name).join()),
              item: name,
            })),
        }),
        name: {
          refersTo: 'condition',
          read: (given, actor, key) => (actor.given?.condition ? optionalName : name).read(given, actor, key),
          field: (actor, key) => (conditionsOf(actor).length > 0 ? optionalName : name).field(actor, key),
        },
        value: param.number({ label: msg('Modifier'), min: -LIMITS.number, isModifier: true }),
        turns: param.optionalNumber({ label: ({ fight }) => fight.rules.system.fight.clock.unit, min: 1 }),
        rolls: param.optionalNumber({ label: msg('Rolls'), min: 1, advanced: true }),
        to: param.optionalText({
          label: msg('Only for (a trait, attack, defense…)'),
          refersTo: 'trait',
          meansOther: (given) => purposeNamed(given) !== undefined,
          advanced: true,
        }),
        description: param.optionalText({ label: msg('Description'), advanced: true }),
        traits: changesParam<G>(msg('Traits (such as Force +2)'), 'trait-changes'),
        'each-turn': changesParam<G>(msg('Each turn (such as life -5)'), 'gauge-changes'),
        actions: param.number({
          label: msg('More or fewer actions'),
          min: -MOST_ACTIONS,
          max: MOST_ACTIONS,
          advanced: true,
          shown: ({ fight }) => fight.rules.system.severalActions === true,
        }),
        prevents: deedsParam<G>(),
        held: param.flag({ label: msg('Held until it breaks free'), advanced: true }),
        when: param.optionalText({ label: msg('Only while (such as life < 10)'), refersTo: 'test', advanced: true }),
        stacks: param.flag({ label: msg('Adds to one of the same name'), advanced: true }),
        lasting: param.flag({ label: msg('Outlasts the fight'), advanced: true }),
      },
      play(referee, by, { condition, ...args }, source) {
        const actor = { fight: referee.fight, by, source };
        // Nothing, 0 and false are what the form holds where it was left alone.
        const given: EffectSheet = Object.fromEntries(Object.entries(args).filter(([, value]) => value));
        const listed = conditionsOf(actor).find(({ name = '' }) => sameName(name, condition ?? args.name ?? ''));
        assertKnown(actor, given);
        const effect = {
          ...listed,
          ...given,
          name: (condition === null ? listed?.name : undefined) ?? args.name ?? listed?.name,
        };
        addEffects(referee, by, [effectFrom(referee.rules.system, effect)]);
      },
    }),
    'end-effect': command({
      ...onAnyone,
      several: { passesOver: (actor) => !isUnderNamed(actor) },
      label: msg('End an effect'),
      help: msg('Takes an effect off a fighter.'),
      relevant: ({ by }) => by.effects.length > 0,
      params: {
        name: param.choice({
          label: msg('Effect'),
          refersTo: 'effect',
          options({ fight, by }) {
            const names = by.effects.map(effectName);
            return by.effects.map((item, index) => {
              const name = names[index] ?? '';
              const mark = names.indexOf(name) === index ? '' : ` (${item.id})`;
              const description = (): string =>
                explain({ name, description: item.description }, describeWorkings(fight.rules, item));
              return { value: name + mark, label: translate(item.name) + mark, description, item };
            });
          },
        }),
      },
      play: (referee, target, { name }) => endEffect(referee, target, name),
    }),
  };
}
