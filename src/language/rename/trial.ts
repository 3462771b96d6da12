import type { Campaign } from '../../campaign/campaign';
import { brief } from '../../campaign/findings';
import { relativeTo } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import { conditionKind } from '../../engine/effects/effect';
import { Refusal } from '../../engine/refusal';
import { ruleVocabulary } from '../../engine/sheet/known-traits';
import type { Trait } from '../../engine/sheet/traits';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { gamesOf, playable, rulesOf, type FileRange } from '../campaign-file';
import { keyAmong } from '../mentions/family';
import { gameDeclarations } from '../mentions/game';
import type { Mention, Subject } from '../mentions/mention';
import { mentionsOf, sharersOf } from '../references';
import { changedStep, findingsOf, successorsIn, surplus, type PlacedFinding } from './compare';

const MOST_PLACES = 5;

function lineOf({ file, range }: FileRange): number {
  return file.positionAt(range.start).line;
}

/** `duel.encounter.yaml:7, notes.md:3`, and an ellipsis for the rest of a long list. */
export function listPlaces({ root }: Campaign, places: readonly FileRange[]): string {
  const all = [...new Set(places.map((place) => `${relativeTo(root, place.file.path)}:${lineOf(place)}`))];
  return [...all.slice(0, MOST_PLACES), ...(all.length > MOST_PLACES ? ['…'] : [])].join(', ');
}

/** What `places` has beyond `others`. Lines only choose among them, since new quotes can join two lines. */
function beyond<Place extends FileRange>(
  places: readonly Place[],
  others: readonly Place[],
  kindOf: (place: Place) => string = () => '',
): Place[] {
  const inFile = (place: Place): string => `${place.file.path} ${kindOf(place)}`;
  const grown = new Set(surplus(places, others, inFile).map(inFile));
  return surplus(places, others, (place) => `${inFile(place)} ${lineOf(place)}`).filter((one) =>
    grown.has(inFile(one)),
  );
}

/** The mentions of `subject` in the campaign where it is called `name`. */
function mentionsAfter(after: Campaign, subject: Subject, name: string): Mention[] {
  const successor = successorsIn(after);
  if (subject.kind === 'sheet') return mentionsOf(after, { kind: 'sheet', sheet: successor(subject.sheet) });
  if (subject.kind !== 'trait') return mentionsOf(after, { kind: subject.kind, key: normalizeName(name) });
  const characters = subject.characters.map(successor);
  const rules = characters[0] && rulesOf(after, characters[0]);
  return rules ? mentionsOf(after, { kind: 'trait', key: keyAmong(after, rules, characters, name), characters }) : [];
}

/** The traits of a character that count by the game's name for them, which no rename can change. */
function gameTraits(campaign: Campaign, sheet: Sheet): Trait[] {
  const { rules, character } = playable(campaign, sheet) ?? {};
  const traits = rules && character ? [...rules.prepare(character).traits.values()] : [];
  return traits.filter(({ name, noted }) => noted === true || (rules && ruleVocabulary(rules.system).find(name)));
}

function gameTraitWarnings({ before, after, subject }: Trial): string[] {
  const successor = successorsIn(after);
  const keyOf = ({ key }: Trait): string => key;
  // A game file's own name for it changes along.
  const sharers =
    subject.kind === 'trait' && gameDeclarations(before, subject).length === 0
      ? [...sharersOf(before, subject).sharers]
      : [];
  const warnings = sharers.flatMap((sheet) => {
    const [had, has] = [gameTraits(before, sheet), gameTraits(after, successor(sheet))];
    return [
      ...surplus(had, has, keyOf).map(({ name }) =>
        t('The game looks for “{name}” by its name, and will no longer find it.', { name }),
      ),
      ...surplus(has, had, keyOf).map(({ name }) =>
        t('The game looks for “{name}” by its name, so this trait will start to count in its rules.', { name }),
      ),
    ];
  });
  return [...new Set(warnings)];
}

/** A condition that is named like one of the game's own, such as Poison, follows its rules too. */
function gameConditionWarnings({ before, subject, name }: Trial): string[] {
  if (subject.kind !== 'condition') return [];
  const old = before.conditions.named(subject.key)?.name ?? subject.key;
  return gamesOf(before).flatMap(({ system }) => {
    const [was, is] = [conditionKind(system, old), conditionKind(system, name)];
    if (was === is) return [];
    return is === undefined
      ? t('The game looks for “{name}” by its name, and will no longer find it.', { name: old })
      : t('The game looks for “{name}” by its name, so this condition will start to follow its rules.', { name });
  });
}

export interface Trial {
  readonly before: Campaign;
  readonly after: Campaign;
  readonly subject: Subject;
  readonly name: string;
  /** The places that `after` has renamed, and those that it left because they are unsure. */
  readonly mentions: readonly Mention[];
}

/**
 * Compares a campaign with its renamed copy. A name can clash with too many things to list them: a weapon, a fighter's
 * number, a word of the rules. Throws a `Refusal` when something breaks, and gives what else would change.
 */
export function judge(trial: Trial): string[] {
  const { before, after, subject, name, mentions } = trial;
  const [had, has] = [findingsOf(before), findingsOf(after)];
  const codeOf = ({ finding }: PlacedFinding): string => finding.code;
  const isError = ({ finding }: PlacedFinding): boolean => finding.severity === 'error';
  const describe = (found: PlacedFinding): { name: string; place: string; message: string } => ({
    name: brief(name),
    place: listPlaces(after, [found]),
    message: found.finding.message,
  });
  const added = beyond(has, had, codeOf);
  // Mending one error can bring to light another that it hid.
  const error = beyond(had, has, codeOf).some(isError) ? undefined : added.find(isError);
  if (error) throw new Refusal(t('“{name}” would break {place}: {message}', describe(error)));

  const now = mentionsAfter(after, subject, name);
  const lost = beyond(
    mentions.filter(({ unsure }) => !unsure),
    now,
  );
  if (lost.length > 0) {
    const facts = { name: brief(name), places: listPlaces(before, lost) };
    throw new Refusal(t('“{name}” would be read as something else in {places}. Choose another name.', facts));
  }
  const step = changedStep(before, after);
  if (step) {
    const place = `${relativeTo(before.root, step.file.path)}:${step.line}`;
    throw new Refusal(
      t('With “{name}”, the step at {place} would no longer play the same.', { name: brief(name), place }),
    );
  }

  const gained = beyond(
    now.filter(({ unsure }) => !unsure),
    mentions,
  );
  const facts = { name: brief(name), places: listPlaces(after, gained) };
  return [
    ...gameTraitWarnings(trial),
    ...gameConditionWarnings(trial),
    ...(gained.length > 0 ? [t('“{name}” is already written in {places}, which will now mean this one.', facts)] : []),
    ...added.slice(0, MOST_PLACES).map((found) => t('{place} will get a finding: {message}', describe(found))),
  ];
}
