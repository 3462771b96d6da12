import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prepared } from '../../../effects/active';
import { effectName } from '../../../effects/effect';
import { preventer } from '../../../effects/prevention';
import type { Fight, Fighter } from '../../../fight/fight';
import type { TypedCommand } from '../../../fight/typed-command';
import { gauge, maximum } from '../../../sheet/state';
import { mostTargets } from '../../../techniques/aim';
import { canTry, failingAmount } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { techniquesFor } from '../../../techniques/use';
import { weakestFirst } from '../../../techniques/weighing';
import { attack } from '../commands/attack';
import { escape, hurl } from '../commands/grapple';
import { pass } from '../commands/initiative';
import { rest } from '../commands/recovery';
import { missedClash, technique as techniqueCommand } from '../commands/technique';
import type { SaintSeiya } from '../game';
import { cosmosPerRest, healsByItself, techniqueCost } from '../sheet/stats';
import { spendable } from './cosmos';
import { expectedBase, returnsToSender, soak } from './damage';
import { captivesOf, holderOf, isGrappled } from './hold';
import { canPay, keptAside } from './price';
import { RESTS } from './rests';
import { tend } from './tactics-care';
import { cosmosFor, COUNTED_ON, edge, isFatal, type Style } from './tactics-weigh';
import { currentAction, focusedAction, isLeft } from './turn';

/** Whether a technique would bind, stop, slow or wear down a foe who is not under that effect yet. */
function hinders({ rules }: Fight<SaintSeiya>, technique: TechniqueSheet, foe: Fighter<SaintSeiya>): boolean {
  if (technique.effect === undefined) return false;
  return effectsOn(rules, technique, 'target').some(
    (effect) =>
      Boolean(effect.held ?? effect.prevents ?? effect.actions ?? effect['each-turn']) &&
      foe.effects.every((held) => effectName(held) !== effectName(effect)),
  );
}

/** The attack techniques that are better than a plain `blow`, the best first. Hindering a foe is worth a blow. */
function betterTechniques(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  foe: Fighter<SaintSeiya>,
  blow: number,
): { technique: TechniqueSheet; worth: number }[] {
  const { rules } = fight;
  const worthOf = (technique: TechniqueSheet): number =>
    expectedBase(rules, by, { technique }) +
    (technique['ignores-armor'] ? soak(rules, foe) - soak(rules, foe, { technique }) : 0) +
    (hinders(fight, technique, foe) ? blow : 0);
  return techniquesFor(rules, by, 'attack')
    .filter((technique) => failingAmount(rules, by, technique) === undefined && !isFatal(fight, by, technique))
    .map((technique) => ({ technique, worth: worthOf(technique) }))
    .filter(({ worth }) => worth > blow)
    .sort((one, other) => other.worth - one.worth);
}

function strikeWith(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  technique: TechniqueSheet,
  foes: readonly Fighter<SaintSeiya>[],
): TypedCommand<SaintSeiya> {
  const move = { by: by.id, action: focusedAction(fight, by), technique };
  const aimedAt = foes.filter((foe) => !missedClash(fight, by, move, foe)).slice(0, mostTargets(technique));
  const isTooDear = (count: number): boolean => !canPay(fight, move, count) || isFatal(fight, by, technique, count);
  if (fight.rules.get('several-targets') === 'each')
    while (aimedAt.length > 1 && isTooDear(aimedAt.length)) aimedAt.pop();
  const most = spendable(fight, by, move.action, keptAside(fight, move, aimedAt.length));
  // A technique is worth protecting: half of what is left goes in, so that a defense has to outbid it.
  const wanted = Math.max(-edge(fight, by, { means: 'technique', technique }) - 1, Math.floor(most / 2));
  return techniqueCommand.typed(by, { technique, target: aimedAt, cosmos: cosmosFor(fight, wanted, most) });
}

function breakFree(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): TypedCommand<SaintSeiya> {
  const holder = holderOf(fight, by);
  const toBeat = Math.max(-COUNTED_ON, holder ? edge(fight, holder, { means: 'hold' }) + COUNTED_ON : -Infinity);
  const most = spendable(fight, by, currentAction(fight, by));
  return escape.typed(by, { cosmos: cosmosFor(fight, toBeat - edge(fight, by, { means: 'escape' }), most) });
}

function fightOn(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, style: Style): TypedCommand<SaintSeiya> {
  const { rules } = fight;
  const [life, cosmos] = [gauge(by, 'life'), gauge(by, 'cosmos')];
  const foes = weakestFirst(fight, by).filter((foe) => !returnsToSender(rules, by, foe));
  const [foe] = foes;
  if (!foe) return rest.typed(by);

  const weapon = prepared(rules, by).weapons.find(
    (held) =>
      edge(fight, by, { means: 'blow', weapon: held }) >= edge(fight, by, { means: 'blow' }) &&
      failingAmount(rules, by, held) === undefined,
  );
  const blow = expectedBase(rules, by, { weapon });
  const finishing = gauge(foe, 'life') <= blow - soak(rules, foe);
  const better = finishing ? [] : betterTechniques(fight, by, foe, blow);
  const action = focusedAction(fight, by);
  const ready = better.find(
    ({ technique }) =>
      action >= 0 &&
      techniqueCost(rules, by, technique) <= cosmos &&
      canTry(rules, by, technique) &&
      !missedClash(fight, by, { action, technique }, foe),
  );
  if (ready) return strikeWith(fight, by, ready.technique, foes);

  if (!finishing && healsByItself(by) && life < style.healsUnder * maximum(by, 'life')) {
    return rest.typed(by, { restore: RESTS.find(({ gauge }) => gauge === 'life') });
  }
  const most = spendable(fight, by, currentAction(fight, by));
  const needed = -edge(fight, by, { means: 'blow', weapon }) - COUNTED_ON;
  const rested = Math.min(maximum(by, 'cosmos'), cosmos + cosmosPerRest(rules, by));
  const oneRestAway = better.some(
    ({ technique, worth }) =>
      worth > 2 * blow &&
      techniqueCost(rules, by, technique) > cosmos &&
      techniqueCost(rules, by, technique) <= rested &&
      canTry(rules, { ...by, gauges: { ...by.gauges, cosmos: rested } }, technique),
  );
  if (oneRestAway || (needed > cosmos + COUNTED_ON && rested > cosmos)) return rest.typed(by);
  const share = Math.floor(most / (2 * by.status.actions.filter(isLeft).length));
  return attack.typed(by, { target: foe, weapon, cosmos: cosmosFor(fight, Math.max(needed + 2, share), most) });
}

export function act(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, style: Style): TypedCommand<SaintSeiya> {
  const { rules } = fight;
  if (preventer(rules, by, 'act')) return pass.typed(by);
  if (isGrappled(fight, by)) return breakFree(fight, by);
  const care = style.cares ? tend(fight, by) : undefined;
  if (care) return care;
  if (preventer(rules, by, 'attack')) return rest.typed(by);
  // A throw would free a foe whom a technique keeps bound.
  const captive = captivesOf(fight, by).find(({ status }) => !status.grip);
  return captive ? hurl.typed(by, { target: captive }) : fightOn(fight, by, style);
}
