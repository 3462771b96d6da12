import type { Effect } from '../../engine/effects/effect';
import { applyTo, draftOf, type Draft } from '../../engine/fight/apply';
import { isAutomatic, type Command } from '../../engine/fight/command';
import { commandNamed } from '../../engine/fight/decide';
import type { FactEvent, FightEvent, RollEvent } from '../../engine/fight/events';
import { emptyFight, isPending, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import { isTold } from '../../engine/fight/narrate';
import { markedSecret } from '../../engine/fight/secrets';
import type { Game } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { ARMOR } from '../../engine/sheet/gauge-names';
import type { Label } from '../../text/translate';
import { secretDefenders, withoutDifficulty } from './defenses';
import { SeenEnding } from './ending';
import { hiddenNames, type GivesAway } from './names';
import { resultOf } from './rolls';
import { readsChangedTrait } from './secret-traits';
import { seesSide, type Viewer } from './viewer';

/** What a viewer is told of one command. */
export interface SeenEntry {
  /** The place of its command among those in force, from 1. It is never sent, since it counts secret ones too. */
  readonly step: number;
  readonly events: readonly FightEvent[];
  /** It is the first that they see of an action. The answers and the game master's commands after it are not. */
  readonly opensAction: boolean;
  /** It answers an action that they saw begin. */
  readonly answers?: true;
  /** For the game master: nobody chose it. */
  readonly automatic?: true;
  readonly secret?: true;
}

interface Played {
  readonly command?: Command;
  readonly events: readonly FightEvent[];
  readonly secret?: true;
}

/** Whether the log tells more of this event than that time passes. */
export function happens(event: FightEvent): boolean {
  return isTold(event) && event.type !== 'turn';
}

/** What a user typed in a fact. A fighter's arrival names its side, which the fighter itself already tells. */
function textsOf({ fact, details = {} }: FactEvent): string[] {
  return fact === 'joins' ? [] : Object.values(details).filter((text) => typeof text === 'string');
}

/** Whether a fact only tells of one of its target's gauges, other than those that every fighter of the game has. */
function tellsOfGauge({ fact, details }: FactEvent): boolean {
  if (fact !== 'gauge-set') return fact === 'armor-wears' || fact === 'armor-mends';
  const label = details?.gauge;
  return typeof label !== 'object' || label.word === ARMOR.word;
}

function effectsIn(event: FightEvent): readonly (readonly [FighterId, Effect])[] {
  if (event.type === 'joined') return event.fighter.effects.map((effect) => [event.fighter.id, effect]);
  return event.type === 'fighter' ? (event.set.effects ?? []).map((effect) => [event.fighter, effect]) : [];
}

function changesRoster(event: FightEvent): boolean {
  if (event.type !== 'fighter') return event.type === 'joined';
  const { name, hidden, out, removed } = event.set;
  return (name ?? hidden ?? out ?? removed) !== undefined;
}

/** Goes through a fight's entries in order, and keeps what one viewer is told of each. */
export class SeenLog {
  /** All that the log depends on besides its entries: who looks, who is hidden now, and which sides are known. */
  readonly basis: string;
  entries: SeenEntry[] = [];
  ending: SeenEnding;
  private then: Draft<Game>;
  /** The texts that were told before they named anyone hidden. Taking one back would tell that someone has come. */
  private toldTexts = new Set<Label>();
  private givesAway?: GivesAway;
  private step = -1;
  private actionIsSeen = false;
  /** The targets of the action under way whose defense score is secret. */
  private secretDefenders: readonly FighterId[] = [];
  /** The action under way was begun in secret, or by a hidden fighter. */
  private beganUnseen = false;
  /** The entry being taken answers such an action, with rolls that may quote it. */
  private quotesUnseen = false;
  /** The effects that each fighter had at some point of the entry being taken. */
  private effectsMet: readonly (readonly [FighterId, Effect])[] = [];

  /** `ids` gives the viewer's id of each fighter that they see in `now`, the fight after its last entry. */
  constructor(
    rules: Ruleset,
    private readonly viewer: Viewer,
    private readonly ids: ReadonlyMap<FighterId, FighterId>,
    private readonly now: Fight,
  ) {
    const knownSides = new Set(now.fighters.filter(({ id }) => ids.has(id)).map(({ side }) => side));
    const unseen = now.fighters.filter(({ id }) => !ids.has(id)).map(({ id }) => id);
    this.basis = JSON.stringify([viewer, unseen, [...knownSides]]);
    this.then = draftOf(emptyFight(rules));
    this.ending = new SeenEnding(knownSides);
  }

  /** Goes on from where `other` stands, and leaves it as it is. Both must have the same `basis`. */
  resumeFrom(other: SeenLog): this {
    this.entries = [...other.entries];
    this.ending = other.ending.copy();
    this.then = draftOf(other.then);
    this.toldTexts = new Set(other.toldTexts);
    this.givesAway = undefined;
    this.step = other.step;
    this.actionIsSeen = other.actionIsSeen;
    this.secretDefenders = other.secretDefenders;
    this.beganUnseen = other.beganUnseen;
    return this;
  }

  copy(): SeenLog {
    return new SeenLog(this.then.rules, this.viewer, this.ids, this.now).resumeFrom(this);
  }

  /** Whether the viewer may read a user's text, as the fight stands after the last entry taken. */
  mayRead(text: Label): boolean {
    return this.toldTexts.has(text) || !this.namesHidden(text);
  }

  take({ command, events, secret }: Played): void {
    const { then, viewer } = this;
    this.step++;
    const game = then.rules.system.fight;
    const rule = command && commandNamed(game, command.do);
    const wasPending = isPending(then);
    const isAction = rule !== undefined && rule.tier !== 'gm';
    if (isAction && !wasPending) this.actionIsSeen = false;
    if (!viewer.secrets) {
      const found = secretDefenders(then, events, (effect) => this.isUnseen(effect));
      const held = then.fighters.flatMap(({ id, effects }) => effects.map((effect) => [id, effect] as const));
      this.effectsMet = [...held, ...events.flatMap(effectsIn)];
      this.secretDefenders = wasPending ? [...this.secretDefenders, ...found] : found;
    }
    for (const event of events) applyTo(then, event);
    const rosterChanged = events.some(changesRoster);
    if (rosterChanged) this.givesAway = undefined;

    if (viewer.secrets) {
      const seen = viewer.sides === 'all' ? events : events.flatMap((event) => this.seenEvent(event) ?? []);
      const automatic = command && isAutomatic(command);
      this.add(this.withHeldBackMarked(seen), isAction, { ...(secret && { secret }), ...(automatic && { automatic }) });
      return;
    }
    if (!wasPending) this.beganUnseen = secret ?? this.idOf(game.actorOf(then)) === undefined;
    this.quotesUnseen = game.answersQuoteAttack === true && isAction && wasPending && this.beganUnseen;
    const isUnseenAttack = !secret && !wasPending && this.unseenAttackerWaits();
    const told = events.flatMap((event) => (secret && event.type !== 'turn' ? [] : (this.seenEvent(event) ?? [])));
    if (isUnseenAttack)
      told.unshift({ type: 'fact', fact: 'unseen-attack', target: this.idOf(game.waitingFor(then)?.id) });
    const isOwnEntry = isUnseenAttack || (!secret && this.isSeenAtAll(events, told));
    if (isOwnEntry && (rule?.afterFight === false || (isAction && isPending(then)))) this.ending.resume();
    if (rosterChanged) {
      const fell = events.some((event) => event.type === 'fighter' && (event.set.out ?? event.set.removed) === true);
      const ended = this.ending.follow(then, fell);
      if (ended) told.push(ended);
    }
    this.rememberTexts(events, told);
    const last = this.entries.at(-1);
    // Time that passes after an unseen command follows the last one seen, as it would have without it.
    if (isOwnEntry || !last) this.add(told, isAction);
    else if (told.length > 0) this.entries[this.entries.length - 1] = { ...last, events: [...last.events, ...told] };
  }

  private add(events: readonly FightEvent[], isAction: boolean, marks?: Pick<SeenEntry, 'secret' | 'automatic'>): void {
    const answers = isAction && this.actionIsSeen;
    const opensAction = isAction && !this.actionIsSeen && events.some(happens);
    if (opensAction) this.actionIsSeen = true;
    this.entries.push({ step: this.step, events, opensAction, ...(answers && { answers }), ...marks });
  }

  /** For the game master: a line that names a hidden fighter is marked, since the players do not get it. */
  private withHeldBackMarked(events: readonly FightEvent[]): readonly FightEvent[] {
    const isHeldBack = (event: FightEvent): boolean =>
      event.type === 'fact' && textsOf(event).some((text) => this.hiddenNames(text));
    return events.some(isHeldBack) ? events.map((event) => (isHeldBack(event) ? markedSecret(event) : event)) : events;
  }

  private rememberTexts(events: readonly FightEvent[], told: readonly FightEvent[]): void {
    for (const event of told)
      if (event.type === 'fact')
        for (const text of Object.values(event.details ?? {})) if (typeof text === 'string') this.toldTexts.add(text);
    for (const event of events) {
      for (const [id, { name, description = '', secret }] of effectsIn(event)) {
        if (secret || this.idOf(id) === undefined) continue;
        const texts = event.type === 'joined' ? [name, description] : [description];
        for (const text of texts) if (this.mayRead(text)) this.toldTexts.add(text);
      }
    }
  }

  private isUnseen({ name, secret }: Effect): boolean {
    return secret ?? !this.mayRead(name);
  }

  /** Shown beside the other terms, the total would give a secret one away. */
  private holdsSecret({ by, roll: { terms, secretRuling } }: Pick<RollEvent, 'by' | 'roll'>): boolean {
    if (secretRuling ?? terms.some((term) => term.secret ?? (term.effect !== undefined && !this.mayRead(term.label))))
      return true;
    const fighter = this.then.fighters[by];
    const unseen = this.effectsMet.flatMap(([id, effect]) => (id === by && this.isUnseen(effect) ? effect : []));
    return fighter !== undefined && readsChangedTrait(this.then.rules, fighter, unseen, terms);
  }

  /** A fighter who is hidden now, or was at the time, has no id. */
  private idOf(id: FighterId | undefined): FighterId | undefined {
    if (id === undefined || (!this.viewer.secrets && this.then.fighters[id]?.hidden)) return undefined;
    return this.ids.get(id);
  }

  private namesHidden(text: Label): boolean {
    return !this.viewer.secrets && typeof text === 'string' && this.hiddenNames(text);
  }

  private get hiddenNames(): GivesAway {
    const { fighters } = this.then;
    const isHidden = ({ id, hidden }: Fighter): boolean => hidden || !this.ids.has(id);
    return (this.givesAway ??= hiddenNames(
      fighters.filter((fighter) => !isHidden(fighter)),
      fighters.filter(isHidden),
    ));
  }

  /** A hidden fighter has attacked in the open, and someone in sight must answer. */
  private unseenAttackerWaits(): boolean {
    const { then } = this;
    const game = then.rules.system.fight;
    const actor = game.actorOf(then);
    return actor !== undefined && this.idOf(actor) === undefined && this.idOf(game.waitingFor(then)?.id) !== undefined;
  }

  /** False for a command of a hidden fighter's, or on one, after which the viewer only sees time pass. */
  private isSeenAtAll(events: readonly FightEvent[], told: readonly FightEvent[]): boolean {
    const first = events.find(({ type }) => type === 'fact' || type === 'roll');
    if (!first || this.seenEvent(first) || told.some(({ type }) => type === 'roll')) return true;
    const strikesFromHiding = (event: FightEvent): boolean =>
      event.type === 'fact' &&
      event.by !== undefined &&
      this.idOf(event.by) === undefined &&
      this.idOf(event.target) !== undefined;
    return events.some(strikesFromHiding) && told.some(({ type }) => type !== 'turn');
  }

  private seesSheetOf(id: FighterId): boolean {
    return seesSide(this.viewer, this.then.fighters[id]?.side ?? '');
  }

  private seenEvent(event: FightEvent): FightEvent | undefined {
    if ('secret' in event && !this.viewer.secrets) return undefined;
    switch (event.type) {
      case 'turn':
        return event;
      case 'fact':
        return this.seenFact(event);
      case 'roll':
        return this.seenRoll(event);
      case 'gauge': {
        const fighter = this.idOf(event.fighter);
        return fighter !== undefined && this.seesSheetOf(event.fighter) ? { ...event, fighter } : undefined;
      }
      default:
        return undefined;
    }
  }

  private seenFact(event: FactEvent): FactEvent | undefined {
    const { fact } = event;
    if ((fact === 'won' || fact === 'drawn') && !this.viewer.secrets) return undefined;
    const [by, target] = [this.idOf(event.by), this.idOf(event.target)];
    if ((by === undefined && event.by !== undefined) || (target === undefined && event.target !== undefined))
      return undefined;
    if (textsOf(event).some((text) => this.namesHidden(text))) return undefined;
    if (event.target !== undefined && tellsOfGauge(event) && !this.seesSheetOf(event.target)) return undefined;
    const seen = { ...event, by, target };
    if (this.secretDefenders.length === 0) return seen;
    return this.then.rules.system.fight.withoutDefenseScore?.(seen) ?? seen;
  }

  private seenRoll({ defaults, nearMiss: _forTheGameMaster, ...event }: RollEvent): RollEvent | undefined {
    const { label, roll } = event;
    const by = this.idOf(event.by);
    if (by === undefined || this.namesHidden(label)) return undefined;
    if (this.quotesUnseen || this.secretDefenders.some((id) => id !== event.by))
      return { ...event, by, roll: withoutDifficulty(roll) };
    const seesAll = this.seesSheetOf(event.by) && (this.viewer.secrets || !this.holdsSecret(event));
    return seesAll ? { ...event, by, defaults } : { ...event, by, roll: resultOf(roll) };
  }
}
