import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prepared } from '../../../effects/active';
import { effectName } from '../../../effects/effect';
import { prevention } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import { gauge, maximum } from '../../../sheet/state';
import { mostTargets } from '../../../techniques/aim';
import { failingAmount, techniqueRefusal } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { techniquesFor } from '../../../techniques/use';
import { missedClash } from '../commands/technique';
import { spendable } from './cosmos';
import { expectedBase, returnsToSender, soak } from './damage';
import { captivesOf, holderOf, isGrappled } from './hold';
import { cannotPay, keptAside } from './price';
import { currentAction, focusedAction, isLeft } from './turn';
import type { SaintSeiya } from '../game';
import { cosmosPerRest, healsByItself, techniqueCost } from '../sheet/stats';
import { tend } from './tactics-care';
import { cosmosFor, COUNTED_ON, edge, isFatal, type Style } from './tactics-weigh';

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
): Command {
  const move = { by: by.id, action: focusedAction(fight, by), technique };
  const aimedAt = foes.filter((foe) => !missedClash(fight, by, move, foe)).slice(0, mostTargets(technique));
  const isTooDear = (count: number): boolean =>
    cannotPay(fight, move, count) !== undefined || isFatal(fight, by, technique, count);
  if (fight.rules.get('several-targets') === 'each')
    while (aimedAt.length > 1 && isTooDear(aimedAt.length)) aimedAt.pop();
  const most = spendable(fight, by, move.action, keptAside(fight, move, aimedAt.length));
  // A technique is worth protecting: half of what is left goes in, so that a defense has to outbid it.
  const wanted = Math.max(-edge(fight, by, { means: 'technique', technique }) - 1, Math.floor(most / 2));
  const target = aimedAt.map(({ name }) => name);
  return { do: 'technique', by: by.name, technique: technique.name, target, cosmos: cosmosFor(fight, wanted, most) };
}

function breakFree(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): Command {
  const holder = holderOf(fight, by);
  const toBeat = Math.max(-COUNTED_ON, holder ? edge(fight, holder, { means: 'hold' }) + COUNTED_ON : -Infinity);
  const most = spendable(fight, by, currentAction(fight, by));
  return { do: 'escape', by: by.name, cosmos: cosmosFor(fight, toBeat - edge(fight, by, { means: 'escape' }), most) };
}

function attack(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, style: Style): Command {
  const { rules } = fight;
  const { name } = by;
  const [life, cosmos] = [gauge(by, 'life'), gauge(by, 'cosmos')];
  const foes = opponents(fight, by)
    .filter((foe) => !returnsToSender(rules, by, foe))
    .sort((one, other) => gauge(one, 'life') - gauge(other, 'life'));
  const [foe] = foes;
  if (!foe) return { do: 'rest', by: name };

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
      techniqueRefusal(rules, by, technique) === undefined &&
      !missedClash(fight, by, { action, technique }, foe),
  );
  if (ready) return strikeWith(fight, by, ready.technique, foes);

  if (!finishing && healsByItself(by) && life < style.healsUnder * maximum(by, 'life')) {
    return { do: 'rest', by: name, restore: 'life' };
  }
  const most = spendable(fight, by, currentAction(fight, by));
  const needed = -edge(fight, by, { means: 'blow', weapon }) - COUNTED_ON;
  const rested = Math.min(maximum(by, 'cosmos'), cosmos + cosmosPerRest(rules, by));
  const oneRestAway = better.some(
    ({ technique, worth }) =>
      worth > 2 * blow &&
      techniqueCost(rules, by, technique) > cosmos &&
      techniqueCost(rules, by, technique) <= rested &&
      techniqueRefusal(rules, { ...by, gauges: { ...by.gauges, cosmos: rested } }, technique) === undefined,
  );
  if (oneRestAway || (needed > cosmos + COUNTED_ON && rested > cosmos)) return { do: 'rest', by: name };
  const share = Math.floor(most / (2 * by.status.actions.filter(isLeft).length));
  return {
    do: 'attack',
    by: name,
    target: foe.name,
    weapon: weapon?.name,
    cosmos: cosmosFor(fight, Math.max(needed + 2, share), most),
  };
}

export function act(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, style: Style): Command {
  const { rules } = fight;
  if (prevention(rules, by, 'act') !== undefined) return { do: 'pass', by: by.name };
  if (isGrappled(fight, by)) return breakFree(fight, by);
  const care = style.cares ? tend(fight, by) : undefined;
  if (care) return care;
  if (prevention(rules, by, 'attack') !== undefined) return { do: 'rest', by: by.name };
  // A throw would free a foe whom a technique keeps bound.
  const captive = captivesOf(fight, by).find(({ status }) => !status.grip);
  return captive ? { do: 'throw', by: by.name, target: captive.name } : attack(fight, by, style);
}
