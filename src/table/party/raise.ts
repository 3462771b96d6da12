import type { Campaign } from '../../campaign/campaign';
import { startsWith } from '../../campaign/fields';
import type { Sheet } from '../../campaign/sheet';
import { orRefused, Refusal } from '../../engine/refusal';
import { priceOf, ratingNamed, ratingsOf, XP_COST, type Rating } from '../../engine/sheet/experience';
import { t } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { plannedEdit } from '../upkeep/edit';
import type { Subject } from '../upkeep/subject';
import { nameOf } from '../view/lookup';
import { xpWrite } from './experience';
import { inSameNotation, scoreWrite } from './score';

/** Each point is priced on its own, and no game raises a trait by more at once. */
const MOST_POINTS = 100;

export interface Raise {
  readonly kind: string;
  readonly name: string;
  readonly points: number;
  /** The game master's own, in place of the house rule's. */
  readonly price?: number;
}

export interface RatingsView {
  readonly percentages: boolean;
  readonly groups: readonly {
    readonly title: string;
    readonly ratings: readonly Pick<Rating, 'kind' | 'name' | 'score'>[];
  }[];
}

/** What a raise would come to, before it is paid for. */
export interface Quote {
  /** The score that it starts from. */
  readonly score: number;
  /** The house rule's. `null` when it gives none, so that the game master must type one. */
  readonly price: number | null;
  /** Where that price comes from, or why there is none. */
  readonly source: string;
  /** `Vigueur 5 → 6, Experience 30 → 10`. Absent when there is an obstacle. */
  readonly summary?: string;
  readonly obstacle?: string;
  /** The findings that the sheet would gain. */
  readonly warnings: readonly string[];
}

export function ratingsView({ rules, character }: Subject): RatingsView {
  return {
    percentages: rules.system.rolling.percentages === true,
    groups: ratingsOf(rules.prepare(character)).map(({ title, ratings }) => ({
      title,
      ratings: ratings.map(({ kind, name, score }) => ({ kind, name, score })),
    })),
  };
}

function ratingOf({ rules, character, name }: Subject, raise: Raise): Rating {
  const trait = raise.name.trim().replace(/\s+/g, ' ').normalize('NFC');
  if (trait === '') throw new Refusal(t('Type the name of the new skill.'));
  // No rule reads a key that starts so.
  if (trait.startsWith('x-'))
    throw new Refusal(t('“{name}” cannot be the name of a skill. Choose another.', { name: trait }));
  if (raise.points < 1 || raise.points > MOST_POINTS)
    throw new Refusal(t('A trait goes up by 1 to {max} points at a time.', { max: MOST_POINTS }));
  const rating = ratingNamed(rules.prepare(character), raise.kind, trait);
  if (!rating) throw new Refusal(t('{name} has no “{trait}” to raise.', { name, trait }));
  return rating;
}

function pricing(
  { campaign, rules, character }: Subject,
  rating: Rating,
  points: number,
): Pick<Quote, 'price' | 'source'> {
  const rule = XP_COST;
  const price = orRefused<number | string | undefined>(() => priceOf(rules.prepare(character), rating, points), String);
  if (typeof price === 'number') return { price, source: t('The house rule “{rule}” asks {price}.', { rule, price }) };
  const path = ['house-rules', rules.system.id, rule];
  const isFaulty = campaign.settingsFile?.settings?.dropped.some((dropped) => startsWith(path, dropped));
  const why = isFaulty
    ? t('The house rule “{rule}” cannot be read: paravent.yaml has a mistake.', { rule })
    : t('Paravent knows no prices for this game. Your own go in paravent.yaml, as the house rule “{rule}”.', { rule });
  return { price: null, source: price ?? why };
}

/** A character and all those that extend it, since they inherit what it learns. */
function withHeirs(campaign: Campaign, sheet: Sheet): Sheet[] {
  const heirs = campaign
    .referrers(sheet)
    .filter(({ sheet: heir }) => heir.kind === 'character' && campaign.character(heir));
  return [sheet, ...heirs.flatMap((heir) => withHeirs(campaign, heir.sheet))];
}

/** Tries the edit on a copy of the campaign, so that each game's limits hold without being named here. Gives its warnings. */
function tryOut({ campaign, sheet }: Subject, rating: Rating, { edits }: PlannedEdit): string[] {
  const after = campaign.edited(Array.from(edits, ([file, list]) => ({ file, edits: list })));
  const successor = (old: Sheet): Sheet => after.find('character', old.system, nameOf(old)) ?? old;
  for (const one of withHeirs(campaign, sheet)) {
    const [problem] = after.problems(successor(one));
    if (!problem) continue;
    const facts = { name: nameOf(one), trait: rating.name, message: problem.finding.message };
    throw new Refusal(t('With more {trait}, the sheet of {name} would have this mistake: {message}', facts));
  }
  const known = new Set(campaign.findings(sheet.file).map(({ message }) => message));
  return after.findings(successor(sheet).file).flatMap(({ message }) => (known.has(message) ? [] : message));
}

function tried(subject: Subject, rating: Rating, points: number, price: number): PlannedEdit & Pick<Quote, 'warnings'> {
  if (price < 0) throw new Refusal(t('A price cannot be under 0.'));
  const raised = scoreWrite(subject, rating, points);
  const { summary, edits } = plannedEdit([
    { ...subject, writes: price > 0 ? [raised, xpWrite(subject, -price)] : [raised] },
  ]);
  const { file } = subject.sheet;
  const edit = {
    summary,
    edits: new Map([[file, (edits.get(file) ?? []).map((each) => inSameNotation(subject, raised, each))]]),
  };
  return { ...edit, warnings: tryOut(subject, rating, edit) };
}

export function quoteOf(subject: Subject, raise: Raise): Quote {
  const rating = ratingOf(subject, raise);
  const priced = { score: rating.score, ...pricing(subject, rating, raise.points) };
  return orRefused<Quote>(
    () => {
      const { summary, warnings } = tried(subject, rating, raise.points, raise.price ?? priced.price ?? 0);
      return { ...priced, summary, warnings };
    },
    (obstacle) => ({ ...priced, obstacle, warnings: [] }),
  );
}

/** The trait goes up and the experience down in one edit. `seen` is the score that the page showed, if it showed one. */
export function planRaise(subject: Subject, raise: Raise, seen?: number): PlannedEdit {
  const rating = ratingOf(subject, raise);
  if (seen !== undefined && seen !== rating.score) {
    const facts = { trait: rating.name, score: rating.score, seen };
    throw new Refusal(t('{trait} is now {score}, not {seen}, so nothing was spent.', facts));
  }
  const priced = pricing(subject, rating, raise.points);
  const price = raise.price ?? priced.price;
  if (price === null) throw new Refusal(`${t('Type the price.')} ${priced.source}`);
  return tried(subject, rating, raise.points, price);
}
