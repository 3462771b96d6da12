import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isUnder, type EffectData } from '../../../effects/effect';
import { isHeld } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import { fighterAt, opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { care, cover, rise } from '../../../techniques/advice';
import { mostTargets } from '../../../techniques/aim';
import { costOf, techniqueRefusal } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { rulebookOf } from '../file/rulebook';
import type { Blow, Custom } from '../game';
import { life } from '../sheet/stats';
import { failingField, takesGamesAttack, type Strike } from '../sheet/strikes';
import { blowOn, coverersOf, usableDefenses } from './blow';
import { answerRequest } from './plans';
import { chanceOfRequest, reactionProspect, strikeProspect, takenProspect, type Prospect } from './prospects';
import { isStill } from './settle';

/** What an effect that is new to its target is taken to be worth, as a share of that target's life. */
const EFFECT_WORTH = 0.2;

/** A blow with no forecast is a last resort. If a formula is at fault, playing it says so, where passing would hide it. */
const UNKNOWN_WORTH = 1e-6;

interface Choice {
  readonly command: Command;
  readonly worth: number;
}

/** Of equal choices, the first. */
function best(choices: readonly Choice[], least: number): Command | undefined {
  let found: Choice | undefined;
  for (const choice of choices) if (choice.worth > (found?.worth ?? least)) found = choice;
  return found?.command;
}

/** What a blow would cost its target, in points of life. */
function harm(
  rules: Ruleset<Custom>,
  target: Fighter<Custom>,
  { chance, damage }: Prospect,
  effects: readonly EffectData[],
): number {
  const isNew = effects.some((effect) => !isUnder(target, effect));
  return damage + (isNew ? chance * EFFECT_WORTH * life(rules, target).max : 0);
}

/** The life that a technique takes from its user, who never spends the last of it. Other gauges are there to be spent. */
function price(rules: Ruleset<Custom>, by: Fighter<Custom>, technique: Custom['technique']): number {
  const cost = costOf(rules, by, technique)[rulebookOf(rules).life] ?? 0;
  return cost > 0 && cost >= life(rules, by).current ? Infinity : cost;
}

function strikeChoice(fight: Fight<Custom>, by: Fighter<Custom>, strike: Strike): Choice[] {
  const { rules } = fight;
  const { weapon, technique } = strike;
  if (technique && techniqueRefusal(rules, by, technique) !== undefined) return [];
  if ((!technique || takesGamesAttack(rules, technique)) && failingField(rules, by, weapon) !== undefined) return [];
  const effects = technique ? effectsOn(rules, technique, 'target') : [];
  const hits = opponents(fight, by).map((target) => {
    const prospect = unlessRefused(() => strikeProspect(rules, by, strike, target));
    // Between equal blows, the one on the weaker target.
    const bias = 1 + 0.01 / (1 + life(rules, target).current);
    return { name: target.name, worth: bias * (prospect ? harm(rules, target, prospect, effects) : UNKNOWN_WORTH) };
  });
  const aimed = hits.sort((one, other) => other.worth - one.worth).slice(0, technique ? mostTargets(technique) : 1);
  const target = aimed.length === 1 ? aimed[0]?.name : aimed.map(({ name }) => name);
  const command = technique
    ? { do: 'technique', technique: weapon.name, target }
    : { do: 'attack', weapon: weapon.name, target };
  return [
    { command, worth: aimed.reduce((sum, { worth }) => sum + worth, technique ? -price(rules, by, technique) : 0) },
  ];
}

function bestStrike(fight: Fight<Custom>, by: Fighter<Custom>, withTechniques: boolean): Command | undefined {
  if (prevention(fight.rules, by, 'attack') !== undefined) return undefined;
  const strikes = prepared(fight.rules, by).profile.strikes.filter(({ technique }) => withTechniques || !technique);
  return best(
    strikes.flatMap((strike) => strikeChoice(fight, by, strike)),
    0,
  );
}

function safestAnswer(fight: Fight<Custom>, by: Fighter<Custom>, blow: Blow): Command | undefined {
  const { rules } = fight;
  const loss = (prospect: Prospect): number => harm(rules, by, prospect, blow.effects);
  const taken = loss(takenProspect(rules, by, blow));
  const weighed = (command: Command, cost: () => number): Choice[] =>
    unlessRefused(() => [{ command, worth: -cost() }]) ?? [];
  const reactions = rulebookOf(rules).reactions.flatMap((reaction) =>
    weighed({ do: 'react', with: reaction.name }, () =>
      loss(reactionProspect(rules, reaction, fighterAt(fight, blow.by), by, blow)),
    ),
  );
  const defenses = usableDefenses(rules, by).flatMap((technique) =>
    weighed({ do: 'defend', technique: technique.name }, () => {
      const chance =
        technique.roll === undefined ? 1 : chanceOfRequest(rules, by, answerRequest(rules, technique.roll, blow));
      return (1 - chance) * taken + price(rules, by, technique);
    }),
  );
  return best([...reactions, ...defenses], -taken);
}

/** Rises again, or answers for an ally who is failing. */
function stepIn(fight: Fight<Custom>, by: Fighter<Custom>): Command | undefined {
  const { blows } = fight.board;
  if (by.out) return blows.length > 0 ? undefined : rise(fight, by);
  for (const blow of outcomeOf(fight) ? [] : blows) {
    const target = fighterAt(fight, blow.target);
    const command = coverersOf(fight, blow).includes(by) ? cover(fight, by, target) : undefined;
    if (command) return { ...command, target: target.name };
  }
  return undefined;
}

type Chooser<Given extends unknown[] = []> = (
  fight: Fight<Custom>,
  by: Fighter<Custom>,
  ...given: Given
) => Command | undefined;

/** What every tactic does alike: it resists, breaks free, and ends its turn when it has nothing to do. */
function playing(act: Chooser, answer?: Chooser<[Blow]>): Tactic<Custom>['choose'] {
  const move = (fight: Fight<Custom>, by: Fighter<Custom>): Command => {
    const { rules } = fight;
    const blow = blowOn(fight, by);
    if (blow) {
      if (prevention(rules, by, 'defend') !== undefined) return { do: 'take' };
      return blow.resistedBy === undefined ? (answer?.(fight, by, blow) ?? { do: 'take' }) : { do: 'resist' };
    }
    if (isStill(rules, by)) return { do: 'pass' };
    return isHeld(rules, by) ? { do: 'escape' } : (act(fight, by) ?? { do: 'pass' });
  };
  return (fight, by) => (by ? { ...move(fight, by), by: by.name } : { do: 'initiative' });
}

export const tactics: Readonly<Record<string, Tactic<Custom>>> = {
  sensible: {
    help: msg(
      'Heals, revives and covers whoever is failing. Otherwise picks the attack with the best forecast, and the answer that should cost least.',
    ),
    choose: playing((fight, by) => care(fight, by) ?? bestStrike(fight, by, true), safestAnswer),
    interject: stepIn,
  },
  steady: {
    help: msg('Attacks with its best weapon, uses no item or technique, and takes every blow.'),
    choose: playing((fight, by) => bestStrike(fight, by, false)),
  },
};
