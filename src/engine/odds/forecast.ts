import { translate } from '../../text/translate';
import type { Command, Offer } from '../fight/command';
import { offers } from '../fight/decide';
import type { Field } from '../fight/fields';
import { fighterAt, type Fight } from '../fight/fight';
import type { Game } from '../game';
import { figuresOf, type Subject } from './figures';
import type { Boosting, Comparison, Figures, Forecast, Goal, Needed, Outlook, Work } from './forecasts';

const AIMS = [0.5, 0.75, 0.9];

/** A sum of chances that is exactly 0.9 on paper may come out a hair under it. */
const SLACK = 1e-9;

/**
 * The fewest points up to `max` that give a 50, a 75 and a 90% chance. More points must never lower the chance,
 * which is `Infinity` for more than can be paid.
 */
function* searchNeeded(chanceWith: (points: number) => Work<number>, max: number): Work<Needed[]> {
  const known = new Map<number, number>();
  const needed: Needed[] = [];
  let low = 0;
  for (const aim of AIMS) {
    // The answer is seldom far from the last, so the stride doubles from there before the range is halved.
    for (let high = max + 1, stride = 1; low < high; stride *= 2) {
      const points = Math.min(low + stride - 1, Math.floor((low + high) / 2));
      const chance = known.get(points) ?? (yield* chanceWith(points));
      known.set(points, chance);
      if (chance >= aim - SLACK) high = points;
      else low = points + 1;
    }
    needed.push({ chance: aim, points: low <= max && known.get(low) !== Infinity ? low : null });
  }
  return needed;
}

const MAX_ROWS = 10;

/** A form is forecast again at each keystroke, and most of its figures are the same as before. */
const known = new WeakMap<object, Map<string, Figures | undefined>>();

function* figuresWith<G extends Game>(
  subject: Subject<G>,
  change: Readonly<Record<string, unknown>> = {},
  chanceOf?: Goal,
): Work<Figures | undefined> {
  const command = { ...subject.command, ...change };
  const key = JSON.stringify([command, subject.outlook.goal, chanceOf]);
  const figures = known.get(subject.fight) ?? new Map<string, Figures | undefined>();
  known.set(subject.fight, figures);
  if (!figures.has(key)) figures.set(key, yield* figuresOf({ ...subject, command }, chanceOf));
  return figures.get(key);
}

function* boostingOf<G extends Game>(subject: Subject<G>, field: Field | undefined): Work<Boosting | undefined> {
  if (field?.type !== 'number') return undefined;
  const { key, label, max } = field;
  const neededFor = (goal: Goal): Work<Needed[]> =>
    searchNeeded(function* (points) {
      return (yield* figuresWith(subject, { [key]: points }, goal))?.chance ?? Infinity;
    }, max);
  const forGoal = yield* neededFor(subject.outlook.goal);
  if (subject.outlook.goal !== 'hit') return { key, label, forGoal };
  const forRoll = yield* neededFor('roll');
  const same = forRoll.every(({ points }, index) => points === null || points === forGoal[index]?.points);
  return same ? { key, label, forGoal } : { key, label, forGoal, forRoll };
}

function valuesOf(field: Field): { value: string | number; label: string }[] {
  if (field.type === 'choice') return field.options.filter(({ refusal }) => refusal === undefined);
  if (field.type !== 'number') return [];
  const values = Array.from({ length: Math.min(MAX_ROWS, field.max - field.min + 1) }, (_, step) => field.min + step);
  return values.map((value) => ({ value, label: String(value) }));
}

function* comparisonOf<G extends Game>(subject: Subject<G>, field: Field | undefined): Work<Comparison | undefined> {
  if (!field) return undefined;
  const rows: Comparison['rows'][number][] = [];
  for (const { value, label } of valuesOf(field).slice(0, MAX_ROWS)) {
    const figures = yield* figuresWith(subject, { [field.key]: value });
    if (figures) rows.push({ value, label, ...figures });
  }
  return rows.length > 1 ? { key: field.key, label: field.label, rows } : undefined;
}

function offerOf<G extends Game>(fight: Fight<G>, command: Command): Offer | undefined {
  return offers(fight).find((offer) =>
    Object.entries(offer.command).every(([key, value]) => command[key] === undefined || command[key] === value),
  );
}

/** A command that names no target may still have several. */
function usualTargets({ fields }: Offer): { target?: readonly string[] } {
  const field = fields.find(({ key }) => key === 'target');
  return field?.type === 'choices' ? { target: field.value } : {};
}

/** The part of an outlook that owes nothing to an opponent. Where a defense is a score, even the attack's roll does. */
function withoutOpponent<G extends Game>({ rules }: Fight<G>, outlook: Outlook<G>): Outlook<G> | undefined {
  const { goal } = outlook;
  if (goal === 'roll' || goal === 'support') return outlook;
  return rules.system.fight.withoutDefenseScore
    ? undefined
    : { ...outlook, goal: 'roll', alone: true, assumes: undefined };
}

/**
 * The exact chance and expected damage of a command as it stands, or `undefined` when there is nothing to tell.
 * A `detailed` forecast adds the points needed, and the command's alternatives. With `ownOnly`, it gives away nothing of
 * an opponent's sheet.
 */
export function* forecast<G extends Game>(
  fight: Fight<G>,
  command: Command,
  detailed: boolean,
  ownOnly = false,
): Work<Forecast | undefined> {
  const { outlooks } = fight.rules.system.fight.forecasts;
  const listed = Object.hasOwn(outlooks, command.do) ? outlooks[command.do] : undefined;
  const offer = listed && offerOf(fight, command);
  if (!offer || offer.fighter === null) return undefined;
  const by = fighterAt(fight, offer.fighter);
  const whole = { ...usualTargets(offer), ...command };
  const chosen = typeof listed === 'function' ? listed(fight, by, { ...offer.command, ...whole }) : listed;
  const outlook = chosen && ownOnly ? withoutOpponent(fight, chosen) : chosen;
  if (!outlook) return undefined;
  const subject = { fight, by, outlook, command: whole };
  const figures = yield* figuresWith(subject);
  if (!figures) return undefined;
  const brief = { goal: outlook.goal, ...figures, ...(outlook.assumes && { assumes: translate(outlook.assumes) }) };
  if (!detailed) return brief;
  const field = (key: string | undefined): Field | undefined => offer.fields.find((one) => one.key === key);
  const boosting = yield* boostingOf(subject, field(outlook.boost));
  const comparison = yield* comparisonOf(subject, field(outlook.compare));
  return { ...brief, ...(boosting && { boosting }), ...(comparison && { comparison }) };
}
