import { msg, t } from '../../../../text/translate';
import type { Command } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Forecasts, Outlook } from '../../../odds/forecasts';
import { byUse, withBoard } from '../../../odds/outlooks';
import { effectsOn } from '../../../techniques/outcome';
import type { Scion } from '../game';
import { powerNamed } from '../sheet/powers';
import { bestDefense } from './dv';

const ATTACK_ASSUMES = msg('If the target picks its higher DV, and no other point is spent.');

// A second attack gets an answer of its own.
const firstBlow = withBoard<Scion>(({ blows }) => ({ blows: blows.slice(0, 1) }));

const DEFENSE: Outlook<Scion> = {
  goal: 'avoid',
  rehearse: firstBlow,
  variant: ({ details }) => (typeof details?.dv === 'number' ? t('DV {dv}', { dv: details.dv }) : undefined),
};

/** Whether each target of a power faces the roll that it would face alone. Points, for one, go to the first roll only. */
function rollsAlike({ rules }: Fight<Scion>, by: Fighter<Scion>, command: Command): boolean {
  const powers = [command.technique, command.power].flatMap((name) => powerNamed(by, String(name)) ?? []);
  return (
    rules.isDefault('several-targets') &&
    [command.legend, command.willpower, command.virtue].every((point) => !point) &&
    by.effects.every(({ rolls }) => rolls === undefined) &&
    powers.every((power) => effectsOn(rules, power, 'self').length === 0)
  );
}

const BLOWS: readonly string[] = ['hits', 'hits-plain', 'soaked', 'soaked-plain', 'reaches'] satisfies Scion['fact'][];

export const forecasts: Forecasts<Scion> = {
  outlooks: {
    attack: {
      goal: 'hit',
      compare: 'with',
      assumes: ATTACK_ASSUMES,
    },
    'two-attacks': { goal: 'hit', attacks: 2, assumes: ATTACK_ASSUMES },
    technique: byUse<Scion>((fight, by, command) => ({
      goal: 'hit',
      assumes: ATTACK_ASSUMES,
      ...(rollsAlike(fight, by, command) && { apart: 'a-roll-each' }),
    })),
    dodge: DEFENSE,
    parry: DEFENSE,
    resist: DEFENSE,
    take: DEFENSE,
    // Its line is named after its power, and not after a DV.
    defend: { ...DEFENSE, variant: undefined },
    escape: { goal: 'escape' },
    use: { goal: 'support' },
    reroll: ({ board: { failed } }) =>
      failed?.answer ? { goal: 'hit', rehearse: firstBlow } : { goal: failed?.aid ? 'support' : 'roll' },
    miscellaneous: { goal: 'roll' },
  },
  blow: ({ fact, details }) => (BLOWS.includes(fact) ? Number(details?.levels ?? 0) : undefined),
  // Wounds count only when the tick ends.
  gist: ({ status }) => ({ ...status, incoming: null }),
  answer: (fight, fighter) => ({
    do: fight.board.failed ? 'accept' : bestDefense(fight, fighter, fight.board.blows[0]?.means)[0],
    by: fighter.name,
  }),
};
