import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { sameName } from '../../../../text/names';
import { msg, t, translate } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Actor } from '../../../fight/command';
import type { Param } from '../../../fight/param';
import { Refusal } from '../../../refusal';
import { gauge } from '../../../sheet/state';
import { techniqueRefusal } from '../../../techniques/cost';
import { techniqueOption } from '../../../techniques/params';
import { techniquesFor, type Use } from '../../../techniques/use';
import { canDoDeed, lacksPoint, type Points } from '../fight/spending';
import { param, type Scion, type Stunt } from '../game';
import { useOf } from '../sheet/powers';
import { deedTerm, LEGEND_POINTS } from '../sheet/stats';
import { virtuesOf } from '../sheet/virtues';

/** The game master's adjustment for circumstances: dice on a roll, points on a DV. */
export const MODIFIER = param.number({ label: msg('Modifier'), min: -100, max: 100, advanced: true });

function wrongPower({ fight, by }: Actor<Scion>, given: string, wanted: Use): string {
  const power = prepared(fight.rules, by).techniques.find((technique) => sameName(technique.name, given));
  if (!power) return t('{name} has no power “{given}”. Check the “techniques” of its sheet.', { name: by.name, given });
  return t('The use of {power} is “{use}”, and “power” takes one whose use is “{wanted}” here.', {
    power: power.name,
    use: power.use ?? useOf(power),
    wanted,
  });
}

/** How to ask for one of a fighter's powers. */
export function powerChoice(use: Use): Parameters<typeof param.optionalChoice<TechniqueSheet>>[0] {
  return {
    label: msg('Power'),
    player: true,
    refersTo: 'technique',
    options: (actor) => techniquesFor(actor.fight.rules, actor.by, use).map((power) => techniqueOption(actor, power)),
    refusal: ({ fight, by, source }, power) => techniqueRefusal(fight.rules, by, power, source),
    unknown: (actor, given) => wrongPower(actor, given, use),
  };
}

export type ParamsOf<Args> = { [Key in keyof Args]: Param<Actor<Scion>, Args[Key]> };

/** The same arguments, which the panel asks for only when `shown` says so. */
export function askedIf<Args>(shown: (actor: Actor<Scion>) => boolean, params: ParamsOf<Args>): ParamsOf<Args> {
  const entries = Object.entries<Param<Actor<Scion>, unknown>>(params).map(([name, one]) => {
    const field: typeof one.field = (actor, key) => (shown(actor) ? one.field(actor, key) : undefined);
    return [name, { ...one, field }];
  });
  return Object.fromEntries(entries) as ParamsOf<Args>;
}

/** The points that can go into the roll of an action. */
const POINTS: ParamsOf<Points> = {
  legend: param.flag({
    player: true,
    label: ({ fight, by }) => t('Legend +{successes}', { successes: deedTerm(fight.rules, by).value }),
    shown: ({ by }) => canDoDeed(by),
  }),
  willpower: param.flag({ label: msg('Willpower +1'), player: true, shown: ({ by }) => gauge(by, 'willpower') > 0 }),
  virtue: param.optionalChoice({
    label: msg('Virtue (1 Willpower)'),
    player: true,
    options: ({ by }) =>
      virtuesOf(by).map((item) => {
        const value = translate(item.label);
        return { value, label: `${value} +${item.max}d`, item };
      }),
    refusal: ({ fight, by }, { key, label }) =>
      gauge(by, key) > 0
        ? lacksPoint({ fight, by }, 'willpower')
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
export function stuntParams(shown?: (actor: Actor<Scion>) => boolean): ParamsOf<StuntArguments> {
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

export interface RollArguments extends Points, StuntArguments {
  readonly modifier: number;
}

/** What any roll of an action may be given. */
export const ROLL_PARAMS: ParamsOf<RollArguments> = { ...stuntParams(), ...POINTS, modifier: MODIFIER };

export const PENALTY = { label: msg('DV penalty'), max: 10, initial: 1 };
export const DIFFICULTY = param.optionalNumber({ label: msg('Difficulty'), advanced: true });
