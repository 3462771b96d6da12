import { t, translate, type Label } from '../../text/translate';
import type { Check } from '../dice/check';
import { MissingDice, type Dice } from '../dice/dice';
import { overrule, rollCheck, type Roll, type Ruling } from '../dice/roll';
import { prepared } from '../effects/active';
import { addEffects, useUp } from '../effects/lifetime';
import { evaluate } from '../formula/evaluate';
import type { Game } from '../game';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { HouseRule, Ruleset } from '../ruleset';
import { diceCheck, planAmount, type Amount } from '../sheet/amount';
import { plainDice } from '../sheet/plain-dice';
import { gatherTerms, planCheck, type RollRequest } from '../sheet/plan';
import { gauge, maximum } from '../sheet/state';
import type { Variables } from '../sheet/terms';
import { applyInPlace, applyTo, deepDraftOf, draftOf, type Draft } from './apply';
import type { CommonFact, Details, FactEvent, FighterChange, FightEvent, NearMiss, Spent } from './events';
import type { Fight, Fighter, FighterId } from './fight';
import { fitMaxima } from './maxima';
import type { Replay } from './replay';
import { isActionSecret, markedSecret, secretPlayers } from './secrets';
import type { TypedCommand } from './typed-command';

export interface Telling<G extends Game> {
  readonly by?: Fighter<G>;
  readonly target?: Fighter<G>;
  readonly details?: Details;
  /** The house rules behind the fact. The log marks those that are still defaults. */
  readonly rules?: readonly HouseRule<G>[];
  readonly secret?: boolean;
}

/** Has the last word on each roll of a command, in order: the game master's rulings, or a forecast's. */
export type Judge = (roll: Roll, check: Check) => Ruling;

export interface Refereeing<G extends Game> {
  /** Where the events go. A simulated fight keeps none: the log is not even worded, and its draft changes in place. */
  readonly events?: FightEvent<G>[];
  readonly judge?: Judge;
  readonly secret?: boolean;
  /** For a command that is played again. */
  readonly replay?: Replay;
}

/**
 * What a command plays through. Each method records an event and applies it at once, so `fight` and its fighters
 * are always current. A rule keeps no `board`, `status` or `gauges` across a change.
 * A `Refusal` thrown at any point drops the whole command.
 */
export class Referee<G extends Game> {
  /** Whether what is created now, such as an effect, is secret. */
  isSecret: boolean;
  private readonly draft: Draft<G>;
  private readonly events?: FightEvent<G>[];
  private readonly judge?: Judge;
  private readonly replay?: Replay;
  /** The fighters whose rolls and costs are secret in this command, though it is not. */
  private secretPlayers: readonly FighterId[] = [];
  /** Inside `secretly`, all that the log tells is secret. */
  private isSilent = false;
  private recorded = 0;

  constructor(
    fight: Fight<G>,
    private readonly dice: Dice,
    { events, judge, secret = false, replay }: Refereeing<G> = {},
  ) {
    this.draft = events ? draftOf(fight) : deepDraftOf(fight);
    this.events = events;
    this.judge = judge;
    this.replay = replay;
    this.isSecret = secret;
  }

  get fight(): Fight<G> {
    return this.draft;
  }

  get rules(): Ruleset<G> {
    return this.draft.rules;
  }

  record(event: FightEvent<G>): void {
    // No rule comes near this. A saved fight that was edited by hand could otherwise make one loop for ever.
    if (++this.recorded > LIMITS.eventsPerCommand) throw new Refusal(t('This command does not come to an end.'));
    if (!this.events) {
      applyInPlace(this.draft, event);
      return;
    }
    const hasSecrets = this.isSilent || this.secretPlayers.length > 0;
    this.events.push(hasSecrets ? markedSecret(event, this.isSilent ? undefined : this.secretPlayers) : event);
    applyTo(this.draft, event);
  }

  /** Plays a tactic's command and what follows from it. A simulated fight plays them all on this one draft. */
  play(command: TypedCommand<G>): void {
    this.recorded = 0;
    command.play(this);
    this.rules.system.fight.settle(this);
  }

  /** Takes in the events of a command that was decided on a copy of the draft. */
  adopt(events: readonly FightEvent<G>[]): void {
    this.recorded = 0;
    for (const event of events) this.record(event);
  }

  /** What follows belongs to the action under way, and keeps its secrets. */
  resumeAction(): void {
    this.secretPlayers = secretPlayers(this.draft);
    this.isSecret ||= isActionSecret(this.draft);
  }

  /** Plays what comes of an earlier effect or task with that one's secrecy, in place of this command's. */
  secretly(secret: boolean | undefined, play: () => void): void {
    const { isSecret, isSilent } = this;
    this.isSecret = this.isSilent = secret === true;
    play();
    this.isSecret = isSecret;
    this.isSilent = isSilent;
  }

  tell(fact: G['fact'] | CommonFact, telling?: Telling<G>): void {
    if (this.events) this.recordFact(fact, telling);
  }

  /** Rolls for a fighter with its modifiers and effects, and uses up the effects that last some rolls. */
  roll(by: Fighter<G>, label: Label, request: RollRequest, rules?: readonly string[]): Roll {
    const terms = gatherTerms(this.rules, by, request);
    const check = planCheck(this.rules, by, request, terms);
    const roll = this.rollCheck(by, label, check, rules);
    const plain = this.events && plainDice(this.rules, request.expression);
    if (plain) this.tell('plain-dice', { details: { why: plain.why, form: plain.form }, secret: true });
    useUp(this, by, terms);
    const effects = check.outcomes?.list[roll.rank ?? -1]?.effects;
    if (effects?.length) addEffects(this, by, effects);
    return roll;
  }

  /** Marks a failed roll of this command as one that can be paid for. Gives what was paid, once the fighter has. */
  nearMiss(roll: Roll, miss: NearMiss): Spent | undefined {
    const { events = [] } = this;
    const index = events.findLastIndex((event) => event.type === 'roll' && event.roll === roll);
    const event = events[index];
    if (event?.type !== 'roll') return undefined;
    const spent = this.replay?.spentOn(event, miss);
    events[index] = { ...event, nearMiss: spent ? { ...miss, spent } : miss };
    return spent;
  }

  /** Works out an amount for its user. Dice and formulas go in the log, with their breakdown. */
  amount(by: Fighter<G>, label: Label, amount: Amount): number {
    if (typeof amount === 'number') return amount;
    const check = planAmount(this.rules, by, amount, (group) => this.rollCheck(by, label, diceCheck(group)).total);
    return this.rollCheck(by, label, check).total;
  }

  rollCheck(by: Fighter<G>, label: Label, check: Check, rules?: readonly string[]): Roll {
    const dice = this.dice.of?.(by) ?? this.dice;
    try {
      const roll = this.replay?.rollAgain(by.id, label, check, dice) ?? this.judged(check, dice);
      if (!this.events) return roll;
      const defaults = this.defaultsAmong(check.rules ? [...new Set([...(rules ?? []), ...check.rules])] : rules);
      this.record(
        defaults ? { type: 'roll', by: by.id, label, roll, defaults } : { type: 'roll', by: by.id, label, roll },
      );
      return roll;
    } catch (error) {
      if (error instanceof MissingDice) {
        error.label = label;
        error.purpose = t('{by}: {label}', { by: by.name, label: translate(label) });
      }
      throw error;
    }
  }

  /** A house rule's formula on the traits of `by`. Any dice in it are rolled and logged under `label`. */
  compute(by: Fighter<G>, label: Label, name: HouseRule<G>, variables?: Variables): number {
    const scope = prepared(this.rules, by).scope(variables);
    scope.dice = (group) => this.rollCheck(by, label, diceCheck(group)).total;
    return evaluate(this.rules.expression(name), scope);
  }

  /** Keeps the gauge between 0 and its maximum, and returns by how much it really moved. */
  setGauge(fighter: Fighter<G>, key: string, value: number): number {
    const from = gauge(fighter, key);
    const to = Math.max(0, Math.min(maximum(fighter, key), value));
    if (to === from) return 0;
    // A gauge can switch a `when`, or break an armor that changed a trait.
    this.followingTraits(fighter, { type: 'gauge', fighter: fighter.id, gauge: key, from, to });
    return to - from;
  }

  moveGauge(fighter: Fighter<G>, key: string, by: number): number {
    return by === 0 ? 0 : this.setGauge(fighter, key, gauge(fighter, key) + by);
  }

  /** Moves a gauge as a sheet names it, in the game's own way: `life` may stand for wounds. */
  affect(fighter: Fighter<G>, key: string, by: number): void {
    if (by !== 0 && !this.rules.system.fight.affect?.(this, fighter, key, by)) this.moveGauge(fighter, key, by);
  }

  change(fighter: Fighter<G>, set: FighterChange<G>): void {
    const event = { type: 'fighter', fighter: fighter.id, set } as const;
    if ('effects' in set || 'armored' in set) this.followingTraits(fighter, event);
    else this.record(event);
  }

  setStatus(fighter: Fighter<G>, set: Partial<G['status']>): void {
    this.record({ type: 'status', fighter: fighter.id, set });
  }

  setBoard(set: Partial<G['board']>): void {
    this.record({ type: 'board', set });
  }

  /** Those who were due by then arrive. */
  setTurn(turn: number): void {
    this.record({ type: 'turn', turn });
    for (const fighter of this.draft.fighters)
      if (fighter.arrival && fighter.arrival.turn <= turn) this.bringIn(fighter);
  }

  /** Puts a fighter who was still to come at the table, last in the order. */
  bringIn(by: Fighter<G>): void {
    this.change(by, { removed: false, hidden: by.arrival?.hidden ?? false, arrival: null });
    this.record({ type: 'order', order: [...this.draft.order, by.id] });
    this.tell('joins', { by, details: { side: by.side } });
  }

  /** Does nothing when the fighter already is as asked. */
  setOut(target: Fighter<G>, out: boolean, rules?: readonly HouseRule<G>[]): void {
    if (target.out === out) return;
    this.change(target, { out });
    this.tell(out ? 'out' : 'back', { target, rules });
  }

  private recordFact(fact: G['fact'] | CommonFact, { by, target, details, rules, secret }: Telling<G> = {}): void {
    const event: { -readonly [Key in keyof FactEvent]: FactEvent[Key] } = { type: 'fact', fact };
    if (by) event.by = by.id;
    if (target) event.target = target.id;
    if (details) event.details = details;
    const defaults = this.defaultsAmong(rules);
    if (defaults) event.defaults = defaults;
    if (secret) event.secret = true;
    this.record(event);
  }

  /** Records an event. If that changes the fighter's traits, the maxima that come from them follow. */
  private followingTraits(fighter: Fighter<G>, event: FightEvent<G>): void {
    const before = prepared(this.rules, fighter);
    this.record(event);
    if (prepared(this.rules, fighter) !== before) fitMaxima(this, fighter);
  }

  private judged(check: Check, dice: Dice): Roll {
    const rolled = rollCheck(check, dice);
    return this.judge ? overrule(rolled, this.judge(rolled, check), check) : rolled;
  }

  private defaultsAmong(names: readonly string[] | undefined): readonly string[] | undefined {
    const defaults = names?.filter((name) => this.rules.isDefault(name));
    return defaults?.length ? defaults : undefined;
  }
}
