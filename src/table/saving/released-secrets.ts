// The first release marked a command as secret, and not what it created. Reading such a fight adds the missing marks,
// in memory alone. It changes nothing in a fight that has them.
import type { Effect } from '../../engine/effects/effect';
import { applyTo, draftOf, type Draft } from '../../engine/fight/apply';
import { commandNamed } from '../../engine/fight/decide';
import type { FactEvent, FightEvent, RollEvent } from '../../engine/fight/events';
import type { Fight, Fighter } from '../../engine/fight/fight';
import { isActionSecret, markedSecret, secretPlayers, secretPlayersAfter } from '../../engine/fight/secrets';
import type { Game } from '../../engine/game';
import type { Task } from '../../engine/tasks';
import type { JournalEntry } from '../journal/entry';

/** The keys of a status that can hold a secret. Only SAGA has them. */
interface SagaStatus {
  readonly intent?: string | null;
  readonly secretIntent?: boolean;
  readonly tasks?: readonly Task[];
}

const CONDITION_FACTS = new Map([
  ['poison', 'poison'],
  ['skips-turn', 'paralysis'],
]);

function markedEffects(held: readonly Effect[], effects: readonly Effect[], startsInSecret: boolean): Effect[] {
  return effects.map((effect) => {
    const before = held.find(({ id }) => id === effect.id);
    return (before ? before.secret : startsInSecret) ? { ...effect, secret: true } : effect;
  });
}

function markedStatus(held: SagaStatus, set: SagaStatus, isSecret: boolean): SagaStatus {
  const tasks = set.tasks?.map((task, index): Task => {
    const before = held.tasks?.[index];
    return (before ? before.hidden : isSecret) ? { ...task, hidden: true } : task;
  });
  const changesSecrecy = set.intent && isSecret !== (held.secretIntent ?? false);
  return { ...set, ...(tasks && { tasks }), ...(changesSecrecy && { secretIntent: isSecret }) };
}

function markedTerms(event: RollEvent, { effects }: Fighter): RollEvent {
  const terms = event.roll.terms.map((term) =>
    effects.some(({ id, secret }) => secret && id === term.effect) ? { ...term, secret: true as const } : term,
  );
  return { ...event, roll: { ...event.roll, terms } };
}

function isOfEffect({ fact }: FactEvent): boolean {
  return fact === 'effect-starts' || fact === 'effect-ends';
}

/** `changed` holds the effects that came or went just before the fact. */
function tellsOfSecret(event: FactEvent, { effects, status }: Fighter, changed: readonly Effect[]): boolean {
  const { fact, details } = event;
  if (isOfEffect(event)) return changed.some(({ secret }) => secret);
  const kind = CONDITION_FACTS.get(fact);
  if (kind) return effects.every((effect) => effect.kind !== kind || effect.secret);
  const { tasks = [] }: SagaStatus = status;
  return tasks.some(({ goal, hidden }) => hidden && goal === (details?.goal ?? details?.action));
}

function difference(one: readonly Effect[], other: readonly Effect[]): Effect[] {
  return one.filter(({ id }) => !other.some((effect) => effect.id === id));
}

/** Also applies the events to `fight`. */
function markedEvents(fight: Draft<Game>, { command, events, secret }: JournalEntry): FightEvent[] {
  const start = { ...fight };
  const isMove = commandNamed(fight.rules.system.fight, command.do)?.tier !== 'gm';
  const players = isMove ? secretPlayers(fight) : [];
  let isSecret = secret ?? (isMove && isActionSecret(fight));
  let changed: readonly Effect[] = [];
  // The first release told of an effect after its change. One that is told before it has its own mark.
  let isAnnounced = false;

  const mark = (event: FightEvent, next: FightEvent | undefined): FightEvent => {
    // In Saint Seiya, the effects that land after this were held over from an earlier attack.
    if (event.type === 'board' && 'sequels' in event.set) isSecret = false;
    if (event.type === 'fact') {
      const about = fight.fighters[event.target ?? event.by ?? -1];
      const isSecretFact = about && tellsOfSecret(event, about, changed);
      if (isOfEffect(event)) [isAnnounced, changed] = [changed.length === 0, []];
      return isSecretFact ? markedSecret(event) : event;
    }
    const fighter = fight.fighters[event.type === 'roll' ? event.by : 'fighter' in event ? Number(event.fighter) : -1];
    if (!fighter) return event;
    if (event.type === 'roll') return markedTerms(event, fighter);
    if (event.type === 'status') return { ...event, set: markedStatus(fighter.status, event.set, secret === true) };
    if (event.type !== 'fighter' || !event.set.effects) return event;
    if (isAnnounced) {
      isAnnounced = false;
      return event;
    }
    const starts = next?.type === 'fact' && next.fact === 'effect-starts';
    const effects = markedEffects(fighter.effects, event.set.effects, isSecret && starts);
    changed = [...difference(effects, fighter.effects), ...difference(fighter.effects, effects)];
    return { ...event, set: { ...event.set, effects } };
  };

  const marked: FightEvent[] = [];
  const record = (event: FightEvent): void => {
    marked.push(event);
    applyTo(fight, event);
  };
  events.forEach((event, index) => record(markedSecret(mark(event, events[index + 1]), players)));
  const inSecret = secretPlayersAfter(start, fight, secret === true && isMove);
  if (inSecret) record({ type: 'board', set: { inSecret } });
  return marked;
}

/** `start` is the fight after its opening, and `entries` must be sound. */
export function withSecretsMarked(start: Fight, entries: readonly JournalEntry[]): readonly JournalEntry[] {
  if (!entries.some(({ secret }) => secret)) return entries;
  const fight = draftOf(start);
  return entries.map((entry, index) => ({
    ...entry,
    events: markedEvents(entries[index + 1]?.overrides ? draftOf(fight) : fight, entry),
  }));
}
