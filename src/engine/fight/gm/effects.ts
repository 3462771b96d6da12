import { msg, translate } from '../../../text/translate';
import type { Game } from '../../game';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { unknownTrait } from '../../sheet/inspect';
import { purposeNamed, PURPOSES } from '../../sheet/plan';
import { conditionKind } from '../../sheet/state';
import { kitFor, type CommandRule } from '../command';
import { present } from '../fight';

export function effectCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param } = kitFor<G>();
  const onAnyone = { tier: 'gm', subject: 'target', who: present<G> } as const;
  return {
    effect: command({
      ...onAnyone,
      label: msg('Add an effect'),
      help: msg('Puts a named effect on a fighter. With no duration it stays until you end it.'),
      params: {
        name: param.text({ label: msg('Name') }),
        value: param.number({ label: msg('Modifier'), min: -LIMITS.number, isModifier: true }),
        turns: param.optionalNumber({ label: ({ fight }) => fight.rules.system.fight.clock.unit, min: 1 }),
        rolls: param.optionalNumber({ label: msg('Rolls'), min: 1, advanced: true }),
        to: param.optionalText({
          label: msg('Only for (a trait, attack, defense…)'),
          refersTo: 'trait',
          meansOther: (given) => purposeNamed(given) !== undefined,
          advanced: true,
        }),
        lasting: param.flag({ label: msg('Outlasts the fight'), advanced: true }),
      },
      play(referee, target, { name, value, turns, rolls, to, lasting }) {
        const [fault] =
          to === null || purposeNamed(to) ? [] : unknownTrait(referee.rules, target.character, to, [], PURPOSES);
        if (fault) throw new Refusal(fault.message);
        const kind = conditionKind(referee.rules, name);
        referee.addEffect(target, {
          name,
          ...(kind !== undefined && { kind }),
          ...(value !== 0 && { value }),
          ...(to !== null && { to }),
          ...(turns !== null && { turns }),
          ...(rolls !== null && { rolls }),
          ...(lasting && { lasting }),
        });
      },
    }),
    'end-effect': command({
      ...onAnyone,
      label: msg('End an effect'),
      help: msg('Takes an effect off a fighter.'),
      relevant: ({ by }) => by.effects.length > 0,
      params: {
        name: param.choice({
          label: msg('Effect'),
          refersTo: 'effect',
          options({ by }) {
            // Untranslated, so that a script plays the same in every language.
            const names = by.effects.map(({ name }) => (typeof name === 'string' ? name : name.word));
            return by.effects.map((item, index) => {
              const name = names[index] ?? '';
              const mark = names.indexOf(name) === index ? '' : ` (${item.id})`;
              return { value: name + mark, label: translate(item.name) + mark, item };
            });
          },
        }),
      },
      play: (referee, target, { name }) => referee.endEffect(target, name),
    }),
  };
}
