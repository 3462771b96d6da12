import { msg, t, translate, type Message } from '../../text/translate';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import { gaugeLabel } from '../sheet/gauge-names';
import { purposeNamed, type Purpose } from '../sheet/purposes';
import { listed, signed } from '../sheet/values';
import { effectFrom, effectList, type Deed, type EffectData, type WrittenEffects } from './effect';

const BONUSES: Readonly<Record<Purpose, Message>> = {
  check: msg('{value} to checks'),
  attack: msg('{value} to attacks'),
  defense: msg('{value} to defense'),
  initiative: msg('{value} to initiative'),
  damage: msg('{value} to damage'),
  soak: msg('{value} to soak'),
};

const PREVENTED: Readonly<Record<Deed, Message>> = {
  act: msg('cannot act'),
  attack: msg('cannot attack'),
  defend: msg('cannot defend'),
  technique: msg('cannot use a technique'),
  move: msg('cannot move'),
};

function bonus({ value, to }: EffectData): string | undefined {
  if (!value) return undefined;
  if (to === undefined) return t('{value} to rolls', { value: signed(value) });
  const purpose = purposeNamed(to);
  return translate(purpose ? BONUSES[purpose] : msg('{value} to {trait} rolls'), { value: signed(value), trait: to });
}

/** What an effect does, with neither its name nor how long it lasts. */
export function describeWorkings<G extends Game>(rules: Ruleset<G>, effect: EffectData): string {
  const { traits = {}, 'each-turn': moves = {}, actions, prevents = [], held, when } = effect;
  return listed(
    bonus(effect),
    ...Object.entries(traits).map(([trait, change]) => `${trait} ${signed(change)}`),
    ...Object.entries(moves).map(([name, change]) =>
      t('{gauge} {change} each turn', { gauge: gaugeLabel(rules.system, name), change: signed(change) }),
    ),
    actions ? t('actions {change}', { change: signed(actions) }) : undefined,
    ...prevents.map((deed) => translate(PREVENTED[deed])),
    held && t('held fast'),
    when !== undefined && t('while {test}', { test: when }),
  );
}

/** `Gelé (Life −30 each turn, actions −1, turns: 3)`, for each effect of a technique, an item or an armor. */
export function describeEffects<G extends Game>(
  rules: Ruleset<G>,
  written: WrittenEffects | undefined,
  source: string,
): string[] {
  const unit = translate(rules.system.fight.clock.unit).toLowerCase();
  return effectList(written).map((sheet) => {
    const { name = source, turns, rolls } = sheet;
    const details = listed(
      sheet.on === 'self' && t('on its user'),
      describeWorkings(rules, effectFrom(rules.system, sheet, source)),
      turns !== undefined && t('{unit}: {count}', { unit, count: turns }),
      rolls !== undefined && t('rolls: {count}', { count: rolls }),
      sheet.stacks && t('stacks'),
      sheet.lasting && t('outlasts the fight'),
    );
    if (details === '') return name;
    return name === source ? details : `${name} (${details})`;
  });
}
