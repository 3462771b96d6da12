import { orRefused, Refusal } from '../../engine/refusal';
import type { TraitKind } from '../../engine/sheet/known-traits';
import { language, t } from '../../text/translate';
import { describeRoll } from '../rolls/describe';
import type { LoggedRoll } from '../rolls/logged-roll';
import { prepareRoll, typedRoll, type AskedRoll } from '../rolls/prepared-roll';
import { labeled } from '../upkeep/edit';
import type { Subject } from '../upkeep/subject';
import { rollsView, type RollView } from '../view/rolls';

/** What the party's roll form asks for. With several games, it is all that any of them needs. */
export interface PartyRolling {
  readonly attributes: readonly string[];
  /** With the traits that are rolled alone, such as Dodge in the forum game. */
  readonly skills: readonly string[];
  readonly skillTakesAttribute: boolean;
  readonly percentages: boolean;
  readonly takesDifficulty: boolean;
  /** `null` when the games do not agree on one. */
  readonly usualDifficulty: number | null;
}

export interface PartyRoll {
  readonly expression: string;
  /** `null` leaves the expression its own, if it has one. */
  readonly difficulty?: number | null;
  readonly modifier?: number;
}

/** One character's part in a roll: the id of its entry in the log, or why it has none. */
export interface Share {
  readonly name: string;
  readonly id?: string;
  readonly refusal?: string;
}

export type PartyResult = { readonly name: string } & (
  { readonly refusal: string } | { readonly label: string; readonly result: string; readonly entry: RollView }
);

function traitNames(party: readonly Subject[], ...kinds: TraitKind[]): string[] {
  const traits = party.flatMap(({ rules, character }) => [...rules.prepare(character).traits.values()]);
  const wanted = traits.filter(({ kind }) => kinds.includes(kind));
  return [...new Map(wanted.map(({ key, name }) => [key, name])).values()];
}

export function partyRolling(party: readonly Subject[]): PartyRolling {
  const games = [...new Set(party.map(({ rules }) => rules))];
  const usual = games.flatMap((rules) => rules.system.rolling.difficulties?.(rules).usual ?? []);
  return {
    attributes: traitNames(party, 'attribute'),
    skills: traitNames(party, 'skill', 'other').sort(new Intl.Collator(language()).compare),
    skillTakesAttribute: games.some(({ system }) => system.rolling.skillTakesAttribute),
    percentages: games.every(({ system }) => system.rolling.percentages),
    takesDifficulty: usual.length > 0,
    usualDifficulty: new Set(usual).size === 1 ? (usual[0] ?? null) : null,
  };
}

/** A game that rolls under the trait takes no difficulty. Throws a `Refusal` for a roll that this one cannot make. */
export function askedOf(by: Subject, { expression, difficulty, modifier }: PartyRoll): AskedRoll {
  const typed = typedRoll(by, expression);
  const takesDifficulty = typeof difficulty === 'number' && by.rules.system.rolling.difficulties !== undefined;
  const asked = { ...typed, roll: { ...typed.roll, modifier, ...(takesDifficulty && { difficulty }) } };
  prepareRoll(asked);
  return asked;
}

/** Rolls with `rollEach` for all those who can. Throws a `Refusal` only when nobody can. */
export function rollForParty(
  party: readonly Subject[],
  roll: PartyRoll,
  rollEach: (asked: readonly AskedRoll[]) => readonly Pick<LoggedRoll, 'id'>[],
): Share[] {
  if (roll.expression.trim() === '') throw new Refusal(t('Choose a trait, or type a roll.'));
  const parts = party.map((subject) => ({
    name: subject.name,
    asked: orRefused<AskedRoll | string>(() => askedOf(subject, roll), String),
  }));
  const able = parts.flatMap(({ asked }) => (typeof asked === 'string' ? [] : asked));
  const [first] = parts;
  if (able.length === 0 && typeof first?.asked === 'string') throw new Refusal(labeled(first.name, first.asked));
  const entries = rollEach(able);
  return parts.map(({ name, asked }) =>
    typeof asked === 'string' ? { name, refusal: asked } : { name, id: entries[able.indexOf(asked)]?.id },
  );
}

/** The entry `id` or, if its owner's very next roll was a second try, that one. */
function lastTry(log: readonly LoggedRoll[], { id, name }: Share): LoggedRoll | undefined {
  const index = log.findIndex((entry) => entry.id === id);
  if (index < 0) return undefined;
  const next = log.slice(index + 1).find(({ rolls }) => rolls[0]?.character === name);
  return next?.rolls[0]?.isReroll && next.rolls[0].label === log[index]?.rolls[0]?.label ? next : log[index];
}

export function resultsOf(root: string, log: readonly LoggedRoll[], shares: readonly Share[]): PartyResult[] {
  return shares.flatMap((share): PartyResult | [] => {
    const { name, refusal } = share;
    if (refusal !== undefined) return { name, refusal };
    const logged = lastTry(log, share);
    const [made] = logged?.rolls ?? [];
    const [entry] = logged ? rollsView([root], () => [logged]) : [];
    return made && entry ? { name, label: made.label, result: describeRoll(made).result, entry } : [];
  });
}
