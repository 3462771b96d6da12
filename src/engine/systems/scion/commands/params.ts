import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { sameName } from '../../../../text/names';
import { msg, t, translate, type Message } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Option, Param } from '../../../fight/params';
import { Refusal } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { canDoDeed, cannotAfford, powersOf, type Points } from '../fight/spending';
import { param, type Scion, type Stunt } from '../game';
import { useOf, type Use } from '../sheet/arms';
import { describeCost, describeKind } from '../sheet/describe';
import { deedTerm, LEGEND_POINTS } from '../sheet/stats';
import { virtuesOf } from '../sheet/virtues';

/** The game master's adjustment for circumstances: dice on a roll, points on a DV. */
export const MODIFIER = param.number({ label: msg('Modifier'), min: -100, max: 100, advanced: true });

function wrongPower({ name, character }: Fighter<Scion>, given: string, wanted: Use): string {
  const power = character.techniques.find((technique) => sameName(technique.name, given));
  if (!power) return t('{name} has no power “{given}”. Check the “techniques” of its sheet.', { name, given });
  return t('The use of {power} is “{use}”, and “power” takes one whose use is “{wanted}” here.', {
    power: power.name,
    use: useOf(power),
    wanted,
  });
}

/** How to ask for one of a fighter's powers. */
export function powerChoice(use: Use): {
  label: Message;
  refersTo: 'technique';
  options: (actor: Actor<Scion>) => Option<TechniqueSheet>[];
  refusal: (actor: Actor<Scion>, power: TechniqueSheet) => string | undefined;
  unknown: (actor: Actor<Scion>, given: string) => string;
} {
  return {
    label: msg('Power'),
    refersTo: 'technique',
    options: ({ by }) =>
      powersOf(by, use).map((item) => ({
        value: item.name,
        item,
        // Worded only when a form asks, which the simulator never does.
        get label() {
          return [item.name, describeKind(item), describeCost(item)].filter(Boolean).join(' · ');
        },
      })),
    refusal: ({ by }, { cost }) => cannotAfford(by, cost),
    unknown: ({ by }, given) => wrongPower(by, given, use),
  };
}

/** The points that can go into the roll of an action. */
export const POINTS: { [Key in keyof Points]: Param<Actor<Scion>, Points[Key]> } = {
  legend: param.flag({
    label: ({ by }) => t('Legend +{successes}', { successes: deedTerm(by).value }),
    shown: ({ by }) => canDoDeed(by),
  }),
  willpower: param.flag({ label: msg('Willpower +1'), shown: ({ by }) => gauge(by, 'willpower') > 0 }),
  virtue: param.optionalChoice({
    label: msg('Virtue (1 Willpower)'),
    options: ({ by }) =>
      virtuesOf(by).map((item) => {
        const value = translate(item.label);
        return { value, label: `${value} +${item.max}d`, item };
      }),
    refusal: ({ by }, { key, label }) =>
      gauge(by, key) > 0
        ? cannotAfford(by, { willpower: 1 })
        : t('A Virtue is channelled as many times a story as its rating, and {name} has used up {virtue}.', {
            name: by.name,
            virtue: translate(label),
          }),
  }),
};

export interface StuntArguments {
  readonly stunt: number;
  readonly reward: Stunt['reward'];
}

const STUNT = msg('Stunt');
const REWARDS = [
  { value: 'legend', label: LEGEND_POINTS, item: 'legend' },
  { value: 'willpower', label: msg('1 Willpower (from 2 dice)'), item: 'willpower' },
] as const;

/** The game master rates a stunt, and its author says which reward it would take. */
export function stuntParams(shown?: (actor: Actor<Scion>) => boolean): {
  [Key in keyof StuntArguments]: Param<Actor<Scion>, StuntArguments[Key]>;
} {
  return {
    stunt: param.number({ label: STUNT, max: 3, shown }),
    reward: param.choice({
      label: msg('Reward of the stunt'),
      advanced: true,
      options: () => REWARDS,
      initial: () => 'legend',
      shown,
    }),
  };
}

export function stuntOf({ stunt, reward }: StuntArguments): Stunt | null {
  if (stunt === 0) return null;
  if (reward === 'willpower' && stunt < 2) throw new Refusal(t('A stunt earns Willpower only from 2 dice.'));
  return { dice: stunt, reward };
}

export function stuntTerms(stunt: Stunt | null): Term[] {
  return stunt ? [{ label: STUNT, value: stunt.dice, unit: 'dice' }] : [];
}
