import { readFlag } from '../../text/flags';
import { sameName } from '../../text/names';
import { ListedDice, listedThenRandom, type Dice } from '../dice/dice';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { AutomaticRun, automaticCommand, commandBefore } from '../simulation/automatic';
import { asAutomatic, type CharacterSource, type Command } from './command';
import { commandNamed, decide, isGameMasters } from './decide';
import type { PlayedStep } from './events';
import { isPending, type Fight } from './fight';
import { isSecondChance, secondChanceOffers, takeSecondChance, type LastStep } from './second-chance';

export interface Step extends Command {
  readonly dice?: readonly number[];
}

export interface PlayedScript {
  /** The fight after the last step that was accepted. */
  readonly fight: Fight;
  /**
   * Each with its place in the script, which automatic moves share with the step before them.
   * A second chance changes the events of the step before it, and is not listed.
   */
  readonly steps: readonly (PlayedStep & { readonly index: number })[];
  readonly refused?: { readonly index: number; readonly refusal: Refusal };
  /** Why the automatic fighters stopped before the fight's end. */
  readonly halted?: string;
}

/** Only a clear no plays a step in the open, since a secret that was told cannot be taken back. */
function withSecretRead({ secret = false, ...step }: Step): Step {
  return secret === null || readFlag(secret) === false ? step : { ...step, secret: true };
}

/** A fighter added in secret arrives hidden. A script may still say `hide`, which is then no fault. */
function isNeedlessHide(fight: Fight, steps: readonly PlayedStep[], step: Step): boolean {
  if (step.do.toLowerCase() !== 'hide') return false;
  return steps
    .flatMap(({ command, events }) => (command.secret === true ? events : []))
    .flatMap((event) => (event.type === 'joined' ? (fight.fighters[event.fighter.id] ?? []) : []))
    .some(({ hidden, name }) => hidden && sameName(name, String(step.target)));
}

/** The game master's commands at the head of a script set the scene, before anyone moves. */
export function setUpLength(fight: Fight, script: readonly Step[]): number {
  const first = script.findIndex((step) => !isGameMasters(fight, step));
  return first < 0 ? script.length : first;
}

/** The script has the last word on a fighter that its step names, and on the table's commands if it gives them. */
function takesPlaceOf(fight: Fight, step: Step, { by }: Command): boolean {
  if (typeof by === 'string') return !isGameMasters(fight, step) && sameName(by, String(step.by));
  return isGameMasters(fight, step) || commandNamed(fight.rules.system.fight, step.do)?.subject === undefined;
}

/** A script as far as it has been played. */
class Performance {
  readonly steps: PlayedScript['steps'][number][] = [];
  halted?: string;
  private last?: LastStep<Game> & { readonly index: number };
  /** The faces given to an action that still waits for its answer. */
  private kept: number[] = [];

  constructor(
    public fight: Fight,
    private readonly source?: CharacterSource,
    private readonly random?: Dice,
  ) {}

  /** Gives the refusal, if there is one. Nothing has then changed. */
  play(command: Step, index: number): Refusal | undefined {
    const { fight, source, random, last } = this;
    const listed = new ListedDice([...this.kept, ...(command.dice ?? [])]);
    const dice = random ? listedThenRandom(listed, random) : listed;
    const again = isSecondChance(fight, command);
    const decision = again ? takeSecondChance(last, command, dice, source) : decide(fight, command, dice, { source });
    if (decision.refusal) return decision.refusal;
    const surplus = isPending(decision.fight) ? undefined : listed.surplus();
    if (surplus) return surplus;
    if (again) this.steps.pop();
    const { events, fight: after } = decision;
    this.last = again && last ? { ...last, events, after } : { index, command, events, before: fight, after };
    this.steps.push({ index: this.last.index, command: this.last.command, events });
    [this.fight, this.kept] = [after, listed.unused];
    return undefined;
  }

  /** Plays the automatic moves that come before `next` or, with none, all that there are. */
  playAutomatic(next: Step | undefined, index: number): Refusal | undefined {
    const run = new AutomaticRun(this.fight.turn);
    for (let command = this.moveBefore(next); command; command = this.moveBefore(next)) {
      this.halted = run.halt(this.fight);
      if (this.halted !== undefined) break;
      const refusal = this.play(asAutomatic(command), index);
      if (refusal) return refusal;
    }
    return undefined;
  }

  private moveBefore(next: Step | undefined): Command | undefined {
    const { fight, random, last } = this;
    if (!random) return undefined;
    if (!next) return automaticCommand(fight, random);
    if (isSecondChance(fight, next) && secondChanceOffers(fight, last?.events ?? []).length > 0) return undefined;
    const command = commandBefore(fight, next) ?? automaticCommand(fight, random);
    return command && !takesPlaceOf(fight, next, command) ? command : undefined;
  }
}

/**
 * Plays steps until one is refused. Faces given to a step that then waits for an answer, such as an attack that its
 * target may defend, are kept for the step that rolls them. With `random`, the faces that the script does not give are
 * rolled, and automatic fighters play between and after its steps. Without it, a step that lacks faces is refused.
 */
export function playScript(
  start: Fight,
  script: readonly Step[],
  source?: CharacterSource,
  random?: Dice,
): PlayedScript {
  const played = new Performance(start, source, random);
  const result = (index: number, refusal?: Refusal): PlayedScript => {
    const { fight, steps, halted } = played;
    return { fight, steps, ...(refusal && { refused: { index, refusal } }), ...(halted !== undefined && { halted }) };
  };
  const setUp = setUpLength(start, script);
  for (const [index, step] of script.map(withSecretRead).entries()) {
    if (isNeedlessHide(played.fight, played.steps, step)) continue;
    const refusal =
      (index < setUp ? undefined : played.playAutomatic(step, Math.max(0, index - 1))) ?? played.play(step, index);
    if (refusal) return result(index, refusal);
  }
  const lastIndex = Math.max(0, script.length - 1);
  return result(lastIndex, played.playAutomatic(undefined, lastIndex));
}
