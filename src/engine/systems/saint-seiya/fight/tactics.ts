import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg } from '../../../../text/translate';
import type { Command } from '../../../fight/command';
import { fighterAt, opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { planCheck } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { gauge, maximum } from '../../../sheet/state';
import { expectedAmount } from '../../../sheet/amount';
import { mostTargets } from '../../../techniques/aim';
import { bestParry } from '../commands/answers';
import { missedClash } from '../commands/attack';
import { captivesOf } from '../commands/grapple';
import type { Contest, Move, SaintSeiya, Strike } from '../game';
import { cosmosPerRest, healsByItself, protection, techniqueCost } from '../sheet/stats';
import { baseDamage, returnsToSender } from './blow';
import { boostLimit } from './contest';
import { cosmosComesAfter, spendable } from './cosmos';
import { planMove } from './moves';
import { currentAction, focusedAction, inFlurry, isLeft, lowestAction, openRaises } from './turn';

const usualEdges = remembered<SaintSeiya, Map<unknown, number>>(() => new Map());

/** The margin of a move before its die and any Cosmos. Tactics weigh the same few moves over and over. */
function edge(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  { means, technique, weapon }: Pick<Move, 'means' | 'technique' | 'weapon'>,
): number {
  const isUsual = by.effects.length === 0 && by.status.analyzed.length === 0;
  const known = isUsual ? usualEdges(fight.rules, by.character) : undefined;
  const key = technique ?? weapon ?? means;
  let margin = known?.get(key);
  if (margin === undefined) {
    const move = { by: by.id, means, technique, weapon, action: null, cosmos: 0, modifier: 0, difficulty: null };
    const { bonus, difficulty } = planCheck(fight.rules, by, planMove(fight, move).request);
    margin = bonus - (difficulty ?? 0);
    known?.set(key, margin);
  }
  return margin;
}

function usualDamage(
  { rules }: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  move: Pick<Move, 'technique' | 'weapon' | 'extra'>,
): number {
  return baseDamage(by, move, (amount) => expectedAmount(rules, by, amount));
}

interface Style {
  /** It defends when a hit would take this share of its remaining life, and it can expect to stop it. */
  readonly defendsAt: number;
  /** It rests for life under this share of its maximum. */
  readonly healsUnder: number;
}

/** The face that a tactic counts on: 8 dice in 10 show it or more. */
const COUNTED_ON = 3;

function cosmosFor(fight: Fight<SaintSeiya>, wanted: number, most: number): number {
  return cosmosComesAfter(fight) ? 0 : Math.max(0, Math.min(wanted, most));
}

function strongest(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  usable: (technique: TechniqueSheet) => boolean,
): TechniqueSheet | undefined {
  let best: TechniqueSheet | undefined;
  for (const technique of by.character.techniques) {
    if (
      technique.use !== 'attack' ||
      (best && usualDamage(fight, by, { technique }) <= usualDamage(fight, by, { technique: best }))
    )
      continue;
    if (usable(technique)) best = technique;
  }
  return best;
}

function strikeWith(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  technique: TechniqueSheet,
  foes: readonly Fighter<SaintSeiya>[],
): Command {
  const action = focusedAction(fight, by);
  const cost = techniqueCost(fight.rules, by, technique);
  const affordable =
    fight.rules.get('several-targets') === 'each' && cost > 0 ? Math.floor(gauge(by, 'cosmos') / cost) : Infinity;
  const open = foes.filter((foe) => !missedClash(fight, by, { action, technique }, foe));
  const aimedAt = open.slice(0, Math.min(mostTargets(technique), affordable));
  const most = spendable(fight, by, action, affordable === Infinity ? cost : cost * aimedAt.length);
  // A technique is worth protecting: half of what is left goes in, so that a defense has to outbid it.
  const wanted = Math.max(-edge(fight, by, { means: 'technique', technique }) - 1, Math.floor(most / 2));
  const target = aimedAt.map(({ name }) => name);
  return { do: 'technique', by: by.name, technique: technique.name, target, cosmos: cosmosFor(fight, wanted, most) };
}

function act(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, style: Style): Command {
  const { rules } = fight;
  const { name } = by;
  if (by.status.grappledBy !== null) return { do: 'escape', by: name };
  const [captive] = captivesOf(fight, by);
  if (captive) return { do: 'throw', by: name, target: captive.name };

  const [life, cosmos] = [gauge(by, 'life'), gauge(by, 'cosmos')];
  const foes = opponents(fight, by)
    .filter((foe) => !returnsToSender(fight.rules, by, foe))
    .sort((one, other) => gauge(one, 'life') - gauge(other, 'life'));
  const [foe] = foes;
  if (!foe) return { do: 'rest', by: name };

  const weapon = by.character.sheet.weapons?.find(
    (held) => edge(fight, by, { means: 'blow', weapon: held }) >= edge(fight, by, { means: 'blow' }),
  );
  const blow = usualDamage(fight, by, { weapon });
  const finishing = gauge(foe, 'life') <= blow - protection(foe);
  const worthIt = (technique: TechniqueSheet): boolean => !finishing && usualDamage(fight, by, { technique }) > blow;
  const action = focusedAction(fight, by);
  const ready =
    action < 0
      ? undefined
      : strongest(
          fight,
          by,
          (technique) =>
            worthIt(technique) &&
            techniqueCost(rules, by, technique) <= cosmos &&
            !missedClash(fight, by, { action, technique }, foe),
        );
  if (ready) return strikeWith(fight, by, ready, foes);

  if (!finishing && healsByItself(by) && life < style.healsUnder * maximum(by, 'life')) {
    return { do: 'rest', by: name, restore: 'life' };
  }
  const most = spendable(fight, by, currentAction(fight, by));
  const needed = -edge(fight, by, { means: 'blow', weapon }) - COUNTED_ON;
  const rested = Math.min(maximum(by, 'cosmos'), cosmos + cosmosPerRest(rules, by));
  const oneRestAway = strongest(fight, by, (technique) => {
    const cost = techniqueCost(rules, by, technique);
    return worthIt(technique) && usualDamage(fight, by, { technique }) > 2 * blow && cost > cosmos && cost <= rested;
  });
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

function answer(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, { attack, noParry }: Strike, style: Style): Command {
  const take = { do: 'take', by: by.name };
  const attacker = fighterAt(fight, attack.by);
  const harm = usualDamage(fight, attacker, attack) + 2 * attack.cosmos - protection(by);
  if (returnsToSender(fight.rules, attacker, by) || harm < style.defendsAt * gauge(by, 'life')) return take;

  const toBeat = edge(fight, attacker, attack) + attack.modifier + attack.cosmos;
  const guards: [Command, Pick<Move, 'means' | 'technique'>][] = [[{ do: 'dodge' }, { means: 'dodge' }]];
  if (!noParry) guards.push([{ do: 'parry' }, { means: bestParry({ fight, by }).item }]);
  for (const technique of by.character.techniques) {
    if (technique.use === 'defense')
      guards.push([
        { do: 'defend', technique: technique.name },
        { means: 'technique', technique },
      ]);
  }
  let best: { command: Command; lead: number; price: number } | undefined;
  for (const [command, move] of guards) {
    const cost = move.technique ? techniqueCost(fight.rules, by, move.technique) : 0;
    if (cost > gauge(by, 'cosmos')) continue;
    const own = edge(fight, by, move);
    const most = spendable(fight, by, lowestAction(by), cost);
    const points = Math.max(0, Math.min(most, Math.max(toBeat + COUNTED_ON, -1) - own));
    const [lead, price] = [Math.min(COUNTED_ON, own + points - toBeat), cost + points];
    if (!best || lead > best.lead || (lead === best.lead && price < best.price)) {
      best = { command: { by: by.name, cosmos: cosmosFor(fight, points, most), ...command }, lead, price };
    }
  }
  return best && best.lead > -COUNTED_ON ? best.command : take;
}

/** Adds the least Cosmos that changes the result, or none if the fighter cannot pay it. */
function boost(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>, contest: Contest): Command {
  const margins = contest.attempts.map(({ roll }) => roll.margin ?? 0);
  const rival = Math.max(-1, ...margins.filter((_, index) => (index === 0) !== (contest.asked === 0)));
  const needed = Math.max(0, rival + 1 - (margins[contest.asked] ?? 0));
  return { do: 'boost', by: by.name, cosmos: needed <= boostLimit(fight, contest) ? needed : 0 };
}

/** One point of Cosmos breaks up a flurry, which would bar a technique. */
function raise(fight: Fight<SaintSeiya>): Command {
  const tied = ({ status: { actions } }: Fighter<SaintSeiya>): boolean =>
    actions.some(({ rank }, index) => actions.findIndex((other) => other.rank === rank) < index);
  const offered = fight.fighters.some(tied)
    ? openRaises(fight).find(
        ({ saint, index }) =>
          inFlurry(saint, index) && spendable(fight, saint, index) > 0 && strongest(fight, saint, () => true),
      )
    : undefined;
  return offered ? { do: 'raise', by: offered.saint.name, rank: offered.rank, cosmos: 1 } : { do: 'no-raises' };
}

function playing(style: Style): Tactic<SaintSeiya>['choose'] {
  return (fight, by) => {
    const { phase, strike, contest, heard } = fight.board;
    if (!by) return phase === 'initiative' ? { do: 'initiative' } : raise(fight);
    if (heard !== null) return { do: 'grant', by: by.name };
    if (contest) return boost(fight, by, contest);
    return strike ? answer(fight, by, strike, style) : act(fight, by, style);
  };
}

export const tactics: Readonly<Record<string, Tactic<SaintSeiya>>> = {
  balanced: {
    help: msg(
      'Strikes the weakest opponent with its best technique, defends against heavy blows, and rests for Cosmos.',
    ),
    choose: playing({ defendsAt: 0.3, healsUnder: 0 }),
  },
  aggressive: {
    help: msg('Attacks like “balanced”, and never gives up an action to defend.'),
    choose: playing({ defendsAt: Infinity, healsUnder: 0 }),
  },
  cautious: {
    help: msg('Defends against every blow that it can expect to stop, and rests when it has lost half its life.'),
    choose: playing({ defendsAt: 0, healsUnder: 0.5 }),
  },
};
