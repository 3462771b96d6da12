import type { Effect } from '../../engine/effects/effect';
import { endingFact, type FactEvent } from '../../engine/fight/events';
import { isPending, outcomeOf, owedAnswers, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import type { Sight } from '../../engine/fight/fight-rules';
import { isActionSecret } from '../../engine/fight/secrets';
import { fightAfter, inForce, type JournalEntry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import { Checkpoints } from './checkpoints';
import { playersNames } from './names';
import { SeenLog, type SeenEntry } from './seen-log';
import { seesSide, type Viewer } from './viewer';

/** All that one viewer may know of a fight. Views and exports are built from this alone. */
export interface Projection {
  readonly viewer: Viewer;
  /** Absent when it names a hidden fighter. */
  readonly title?: string;
  /**
   * The fight with no hidden fighter and nothing secret, under the viewer's own ids and names. The sides that the viewer
   * does not see keep their sheets and gauges, which the rules need: only a rough state may be shown of those.
   */
  readonly fight: Fight;
  /** The viewer's id of each fighter that they see, by its true one. It is never sent. */
  readonly ids: ReadonlyMap<FighterId, FighterId>;
  readonly log: readonly SeenEntry[];
  /** Whose decision comes next. `undefined` when it is the game master's. */
  readonly awaited?: Fighter;
  /** `awaited` must answer a hidden fighter, whose attack `fight` leaves out. */
  readonly isAttackUnseen?: boolean;
  /** Those who have an attack to answer that does not hold up the fight, whoever made it. */
  readonly owing: readonly FighterId[];
  /** How it ended, once it has. */
  readonly ending?: FactEvent;
}

/** Adding a hidden fighter can reopen a finished fight and move time on. That shows with the next thing that is seen. */
function passesUnnoticed({ events, secret }: JournalEntry): boolean {
  if (events.some((event) => event.type === 'joined' && event.fighter.hidden)) return true;
  return secret === true && events.every(({ type }) => type === 'fact' || type === 'roll');
}

/** A unit of time in which nothing was seen to happen may be one in which a hidden fighter acted. */
function withoutEmptyTurns(log: readonly SeenEntry[]): SeenEntry[] {
  const kept: SeenEntry[] = [];
  for (const entry of log.toReversed()) {
    const next = kept.at(-1)?.events[0];
    const events = entry.events.filter(
      ({ type }, index, all) => type !== 'turn' || (all[index + 1] ?? next)?.type !== 'turn',
    );
    if (events.length > 0) kept.push(events.length === entry.events.length ? entry : { ...entry, events });
  }
  return kept.reverse();
}

function sightOf(ids: ReadonlyMap<FighterId, FighterId>, log: SeenLog, seesAction: boolean): Sight {
  return {
    seesAction,
    idOf: (id) => ids.get(id),
    seenBlow(blow) {
      const [by, target] = [ids.get(blow.by), ids.get(blow.target)];
      return seesAction && by !== undefined && target !== undefined ? { ...blow, by, target } : undefined;
    },
    mayRead: (text) => log.mayRead(text),
  };
}

function seenEffects({ effects }: Fighter, sight: Sight): Effect[] {
  return effects
    .filter(({ name, secret }) => !secret && (typeof name !== 'string' || sight.mayRead(name)))
    .map((effect) => (sight.mayRead(effect.description ?? '') ? effect : { ...effect, description: undefined }));
}

function seenFight(fight: Fight, viewer: Viewer, sight: Sight): Fight {
  const game = fight.rules.system.fight;
  const names = playersNames(fight.fighters);
  const fighters = fight.fighters.flatMap((fighter): Fighter | [] => {
    const id = sight.idOf(fighter.id);
    if (id === undefined) return [];
    const effects = seesSide(viewer, fighter.side) ? seenEffects(fighter, sight) : [];
    return { ...fighter, ...names.get(fighter.id), id, effects, status: game.seenStatus(fighter.status, sight) };
  });
  const order = fight.order.flatMap((id) => sight.idOf(id) ?? []);
  return { ...fight, fighters, order, board: game.seenBoard(fight.board, sight) };
}

/** The one place that decides what a viewer sees of a fight. It reads data, and never a translated text. */
export function project(journal: Journal, viewer: Viewer, checkpoints = new Checkpoints()): Projection {
  const { opening } = journal;
  const all = inForce(journal.entries);
  const entries = viewer.secrets ? all : all.slice(0, all.findLastIndex((entry) => !passesUnnoticed(entry)) + 1);
  const changedSince = all.slice(entries.length).some(({ events }) => events.some(({ type }) => type === 'joined'));
  const now = changedSince ? fightAfter(opening, entries) : journal.fight;
  const game = now.rules.system.fight;

  const inSight = now.fighters.filter(({ hidden }) => viewer.secrets || !hidden);
  const ids = new Map<FighterId, FighterId>(inSight.map(({ id }, index) => [id, index]));
  const log = new SeenLog(opening.rules, viewer, ids, now);
  log.take(opening);
  const title = log.mayRead(opening.title) ? opening.title : undefined;
  checkpoints.advance(log, entries);

  const owing = owedAnswers(now).flatMap((id) => ids.get(id) ?? []);
  if (viewer.secrets) {
    const outcome = outcomeOf(now);
    const awaited = outcome ? undefined : game.waitingFor(now);
    return { viewer, title, fight: now, ids, log: log.entries, awaited, owing, ending: outcome && endingFact(outcome) };
  }
  const actor = game.actorOf(now);
  const isOpenAction = actor !== undefined && !isActionSecret(now);
  const fight = seenFight(now, viewer, sightOf(ids, log, isOpenAction && ids.has(actor)));
  // A fighter in sight must know that it has to answer, even when its attacker is hidden.
  const answering = isOpenAction ? fight.fighters[ids.get(game.waitingFor(now)?.id ?? -1) ?? -1] : undefined;
  const { fact: ending } = log.ending;
  const awaited = ending ? undefined : (answering ?? game.waitingFor(fight));
  const isAttackUnseen = answering !== undefined && !isPending(fight);
  return { viewer, title, fight, ids, log: withoutEmptyTurns(log.entries), awaited, isAttackUnseen, owing, ending };
}
