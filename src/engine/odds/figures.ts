import { isTried } from '../dice/check';
import type { Fighter } from '../fight/fight';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { Prospect } from './average';
import type { Figures, Goal, Outlook, Work } from './forecasts';
import { firstChecks, Foresight, ownCheck, TooManyOutcomes, Unforeseeable, type Moment } from './foresee';
import { chanceFrom, oddsOf } from './odds';
import { foreseeApart, targetsOf } from './several';

export interface Subject<G extends Game> extends Moment<G> {
  readonly by: Fighter<G>;
  readonly outlook: Outlook<G>;
}

function chanceIn({ happens, fails }: Prospect, goal: Goal): number {
  const [success, failure] = goal === 'hit' || goal === 'escape' ? [happens, fails] : [fails, happens];
  return chanceFrom(success, failure, success > 0, failure > 0);
}

function blowsIn<G extends Game>({ outlook, command }: Subject<G>, { landed }: Prospect): Pick<Figures, 'blows'> {
  if (outlook.attacks) return { blows: { of: 'attacks', count: outlook.attacks, landed } };
  const count = targetsOf({ command }).length;
  return count > 1 ? { blows: { of: 'targets', count, landed } } : {};
}

function* workOut<G extends Game>(subject: Subject<G>, chanceOf?: Goal): Work<Figures | undefined> {
  const { fight, by, outlook, command } = subject;
  const goal = chanceOf ?? outlook.goal;
  const moment = outlook.rehearse ? outlook.rehearse(fight, by, command) : { fight, command, times: 1 };
  if (!moment) return undefined;
  if (outlook.alone) {
    const check = ownCheck(moment, by.id);
    const chance = check && oddsOf(check).probability;
    return typeof chance === 'number' ? { chance, damage: null } : undefined;
  }
  const question = { by: by.id, goal, chanceOnly: chanceOf !== undefined };
  const apart = goal === 'hit' && targetsOf(moment).length > 1 ? outlook.apart : undefined;
  const prospect = yield* apart ? foreseeApart(moment, question, apart) : new Foresight(moment, question).prospect();
  const [chance, amount] = [chanceIn(prospect, goal), prospect.amount * moment.times];
  if (goal === 'hit') return { chance, damage: amount, ...blowsIn(subject, prospect) };
  if (goal === 'avoid') return { chance, damage: amount };
  if (amount > 0) return { chance, damage: null, healing: amount };
  // With no roll to pass, a chance of 100% would tell nothing.
  return goal === 'escape' || firstChecks(moment).some(isTried) ? { chance, damage: null } : undefined;
}

/** The figures of a command, or `undefined` when it has none. With `chanceOf`, the chance of that goal alone. */
export function* figuresOf<G extends Game>(subject: Subject<G>, chanceOf?: Goal): Work<Figures | undefined> {
  try {
    return yield* workOut(subject, chanceOf);
  } catch (error) {
    if (!(error instanceof Unforeseeable || error instanceof Refusal)) throw error;
    // The chance alone takes far fewer plays than the damage.
    const alone = error instanceof TooManyOutcomes && !chanceOf && (yield* figuresOf(subject, subject.outlook.goal));
    return alone ? { ...alone, damage: null } : undefined;
  }
}
