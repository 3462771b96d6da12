import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isUnder, type EffectData } from '../../../effects/effect';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import { fighterAt, opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { TypedCommand } from '../../../fight/typed-command';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { care, cover, giving, rise } from '../../../techniques/advice';
import { canTry, costOf } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { Best, bestTargets, type Aimed } from '../../../techniques/weighing';
import { escape, pass } from '../commands';
import { defend, react, resist, take } from '../commands/answers';
import { attack } from '../commands/attack';
import { freeInitiative, initiative } from '../commands/initiative';
import { use } from '../commands/support';
import { technique as techniqueCommand } from '../commands/technique';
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

const CARE = { technique: techniqueCommand, use };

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

type Choice = TypedCommand<Custom> | undefined;

function weighStrike(fight: Fight<Custom>, by: Fighter<Custom>, strike: Strike, best: Best<Choice>): void {
  const { rules } = fight;
  const { weapon, technique } = strike;
  if (technique && !canTry(rules, by, technique)) return;
  if ((!technique || takesGamesAttack(rules, technique)) && failingField(rules, by, weapon) !== undefined) return;
  const effects = technique ? effectsOn(rules, technique, 'target') : [];
  const hits: Aimed<Custom>[] = [];
  for (const target of opponents(fight, by)) {
    const prospect = unlessRefused(() => strikeProspect(rules, by, strike, target));
    // Between equal blows, the one on the weaker target.
    const bias = 1 + 0.01 / (1 + life(rules, target).current);
    hits.push({ target, worth: bias * (prospect ? harm(rules, target, prospect, effects) : UNKNOWN_WORTH) });
  }
  const { target, worth } = bestTargets(hits, technique, technique ? price(rules, by, technique) : 0);
  best.weigh(
    worth,
    technique
      ? techniqueCommand.typed(by, { technique, target })
      : attack.typed(by, { weapon: strike, target: target[0] }),
  );
}

function bestStrike(fight: Fight<Custom>, by: Fighter<Custom>, withTechniques: boolean): Choice {
  if (preventer(fight.rules, by, 'attack')) return undefined;
  const best = new Best<Choice>(0, undefined);
  for (const strike of prepared(fight.rules, by).profile.strikes)
    if (withTechniques || !strike.technique) weighStrike(fight, by, strike, best);
  return best.choice;
}

function safestAnswer(fight: Fight<Custom>, by: Fighter<Custom>, blow: Blow): Choice {
  const { rules } = fight;
  const loss = (prospect: Prospect): number => harm(rules, by, prospect, blow.effects);
  const taken = loss(takenProspect(rules, by, blow));
  const best = new Best<Choice>(-taken, undefined);
  const weigh = (command: Choice, cost: () => number): void => best.weigh(-(unlessRefused(cost) ?? Infinity), command);
  for (const reaction of rulebookOf(rules).reactions) {
    weigh(react.typed(by, { with: reaction }), () =>
      loss(reactionProspect(rules, reaction, fighterAt(fight, blow.by), by, blow)),
    );
  }
  for (const technique of usableDefenses(rules, by)) {
    weigh(defend.typed(by, { technique, target: by }), () => {
      const chance =
        technique.roll === undefined ? 1 : chanceOfRequest(rules, by, answerRequest(rules, technique.roll, blow));
      return (1 - chance) * taken + price(rules, by, technique);
    });
  }
  return best.choice;
}

/** Rises again, or answers for an ally who is failing. */
function stepIn(fight: Fight<Custom>, by: Fighter<Custom>): Choice {
  const { blows } = fight.board;
  if (by.out) return blows.length > 0 ? undefined : giving(CARE, by, rise(fight, by));
  for (const blow of outcomeOf(fight) ? [] : blows) {
    const target = fighterAt(fight, blow.target);
    const technique = cover(fight, by, target);
    if (technique && coverersOf(fight, blow).includes(by)) return defend.typed(by, { technique, target });
  }
  return undefined;
}

type Chooser<Given extends unknown[] = []> = (fight: Fight<Custom>, by: Fighter<Custom>, ...given: Given) => Choice;

/** What every tactic does alike: it resists, breaks free, and ends its turn when it has nothing to do. */
function playing(act: Chooser, answer?: Chooser<[Blow]>): Tactic<Custom>['choose'] {
  return (fight, by) => {
    const { rules } = fight;
    if (!by) return (rulebookOf(rules).initiative ? initiative : freeInitiative).typed();
    const blow = blowOn(fight, by);
    if (blow) {
      if (preventer(rules, by, 'defend')) return take.typed(by);
      return blow.resistedBy === undefined ? (answer?.(fight, by, blow) ?? take.typed(by)) : resist.typed(by);
    }
    if (isStill(rules, by)) return pass.typed(by);
    return isHeld(rules, by) ? escape.typed(by) : (act(fight, by) ?? pass.typed(by));
  };
}

export const tactics: Readonly<Record<string, Tactic<Custom>>> = {
  sensible: {
    help: msg(
      'Heals, revives and covers whoever is failing. Otherwise picks the attack with the best forecast, and the answer that should cost least.',
    ),
    choose: playing((fight, by) => giving(CARE, by, care(fight, by)) ?? bestStrike(fight, by, true), safestAnswer),
    interject: stepIn,
  },
  steady: {
    help: msg('Attacks with its best weapon, uses no item or technique, and takes every blow.'),
    choose: playing((fight, by) => bestStrike(fight, by, false)),
  },
};
