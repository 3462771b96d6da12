import { readFlag } from '../../text/flags';
import { sameName } from '../../text/names';
import { ListedDice, type Dice } from '../dice/dice';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import type { CharacterSource, Command } from './command';
import { decide } from './decide';
import type { PlayedStep } from './events';
import { isPending, type Fight } from './fight';
import { isSecondChance, takeSecondChance, type LastStep } from './second-chance';

export interface Step extends Command {
  readonly dice?: readonly number[];
}

export interface PlayedScript<G extends Game = Game> {
  /** The fight after the last step that was accepted. */
  readonly fight: Fight<G>;
  /** Each with its place in the script. A second chance changes the events of the step before it, and is not listed. */
  readonly steps: readonly (PlayedStep<G> & { readonly index: number })[];
  readonly refused?: { readonly index: number; readonly refusal: Refusal };
}

function listedThenRandom(listed: ListedDice, random: Dice): Dice {
  return {
    roll(count, sides) {
      const given = listed.roll(Math.min(count, listed.unused.length), sides);
      return [...given, ...random.roll(count - given.length, sides)];
    },
  };
}

/** Only a clear no plays a step in the open, since a secret that was told cannot be taken back. */
function withSecretRead({ secret = false, ...step }: Step): Step {
  return secret === null || readFlag(secret) === false ? step : { ...step, secret: true };
}

/** A fighter added in secret arrives hidden. A script may still say `hide`, which is then no fault. */
function isNeedlessHide<G extends Game>(fight: Fight<G>, steps: readonly PlayedStep<G>[], step: Step): boolean {
  if (step.do.toLowerCase() !== 'hide') return false;
  return steps
    .flatMap(({ command, events }) => (command.secret === true ? events : []))
    .flatMap((event) => (event.type === 'joined' ? (fight.fighters[event.fighter.id] ?? []) : []))
    .some(({ hidden, name }) => hidden && sameName(name, String(step.target)));
}

/**
 * Plays steps until one is refused. Faces given to a step that then waits for an answer, such as an attack that its
 * target may defend, are kept for the step that rolls them. `random` rolls the faces that the script does not
 * give. Without it, a step that lacks faces is refused.
 */
export function playScript<G extends Game>(
  start: Fight<G>,
  script: readonly Step[],
  source?: CharacterSource<G>,
  random?: Dice,
): PlayedScript<G> {
  const steps: PlayedScript<G>['steps'][number][] = [];
  let fight = start;
  let last: (LastStep<G> & { readonly index: number }) | undefined;
  let kept: number[] = [];
  for (const [index, command] of script.map(withSecretRead).entries()) {
    if (isNeedlessHide(fight, steps, command)) continue;
    const listed = new ListedDice([...kept, ...(command.dice ?? [])]);
    const dice = random ? listedThenRandom(listed, random) : listed;
    const again = isSecondChance(fight, command);
    const decision = again ? takeSecondChance(last, command, dice, source) : decide(fight, command, dice, { source });
    if (decision.refusal) return { fight, steps, refused: { index, refusal: decision.refusal } };
    const refusal = isPending(decision.fight) ? undefined : listed.surplus();
    if (refusal) return { fight, steps, refused: { index, refusal } };
    kept = listed.unused;
    if (again) steps.pop();
    const { events, fight: after } = decision;
    last = again && last ? { ...last, events, after } : { index, command, events, before: fight, after };
    steps.push({ index: last.index, command: last.command, events });
    fight = after;
  }
  return { fight, steps };
}
