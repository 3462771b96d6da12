import { firstFew, MOST_FINDINGS } from '../../engine/first-few';
import { parseExpression } from '../../engine/formula/parse';
import { plainFreeDice } from '../../engine/sheet/plain-dice';
import { planFreeDice } from '../../engine/sheet/own-dice';
import { nearest } from '../../text/names';
import { t } from '../../text/translate';
import { noteFinding } from '../expression-finding';
import { brief, finding, type Finding } from '../findings';
import { groupNamed } from '../groups';
import { readNoteRoll, type Excerpt, type NoteReading, type NoteRoll } from '../read/notes';
import type { Sheet } from '../sheet';
import type { SourceFile } from '../source-file';
import { checkerWith, refusalOf, rollChecker, type RollChecker } from './expressions';
import { unknownReference } from './references';
import type { PartialResult, CheckContext } from './result';
import { tableFindings } from './tables';

/** A note names no game, so look in the campaign's game first, then in all. Several results mean an ambiguous name. */
export function charactersNamed(
  name: string,
  context: Pick<CheckContext, 'named' | 'defaultSystem' | 'games'>,
): Sheet[] {
  const inGame = (system: string | undefined): Sheet[] => context.named('character', system, name).slice(0, 1);
  const found = context.games.all.flatMap(({ id }) => inGame(id));
  // A lenient file must not change whom a note means.
  const settled = found.filter(({ file }) => file.inclusion !== 'lenient');
  const usual = (sheets: Sheet[]): Sheet[] => sheets.filter(({ system }) => system === context.defaultSystem);
  return [usual(settled), settled, usual(found), found].find((sheets) => sheets.length > 0) ?? inGame(undefined);
}

function nearestCharacter(name: string, context: CheckContext): string | undefined {
  return nearest(name, [
    ...context.games.all.flatMap(({ id }) => context.nearest('character', id, name) ?? []),
    ...Object.keys(context.groups),
  ]);
}

/** For a name that `found` no character, or several. */
export function nameFinding(
  { text, range }: Excerpt,
  found: readonly Sheet[],
  context: CheckContext,
  spell = (name: string) => name,
): Finding {
  if (found.length > 0) {
    const message = t(
      'Characters of several games are called “{name}”. Rename one, or set “system” in paravent.yaml.',
      { name: brief(text) },
    );
    return finding('duplicate-name', range, message);
  }
  const suggestion = nearestCharacter(text, context);
  return unknownReference(
    'character',
    text,
    range,
    suggestion === undefined ? undefined : [suggestion, spell(suggestion)],
  );
}

/** With no character of that name, the colon is placed after the name that is nearly one. */
function readingOf(roll: NoteRoll, context: CheckContext): NoteReading {
  const isKnown = (name: string): boolean =>
    charactersNamed(name, context).length > 0 || groupNamed(context.groups, name) !== undefined;
  const reading = readNoteRoll(roll, isKnown);
  if (!reading.name || isKnown(reading.name.text)) return reading;
  return readNoteRoll(roll, (name) => nearestCharacter(name, context) !== undefined);
}

/** The checker of a character's rolls or, with no sheet, of free dice. */
function checkerOf(sheet: Sheet | undefined, context: CheckContext): RollChecker {
  if (!sheet) {
    const game = context.defaultSystem === undefined ? undefined : context.rules(context.defaultSystem);
    return checkerWith(
      (roll) => refusalOf(() => planFreeDice(parseExpression(roll))),
      (roll) => game && plainFreeDice(game, parseExpression(roll)),
    );
  }
  const { draft, merged } = context.result(sheet);
  if (!draft || !merged || sheet.system === undefined) return () => undefined;
  return rollChecker(context.rules(sheet.system), draft, merged.traitsHidden, true);
}

export function checkNotes(file: SourceFile, context: CheckContext): PartialResult {
  const checkers = new Map<Sheet | undefined, RollChecker>();
  const findingOf = (roll: NoteRoll, errorsOnly: boolean): Finding | undefined => {
    const { range } = roll;
    const { name, expression } = readingOf(roll, context);
    const found = name ? charactersNamed(name.text, context) : [];
    const group = name && found.length === 0 ? groupNamed(context.groups, name.text) : undefined;
    if (name && !group && found.length !== 1)
      return nameFinding(name.text === '' ? { ...name, range } : name, found, context);
    // A member who is nobody's name is reported in paravent.yaml.
    const rollers = group?.members.flatMap((member) => charactersNamed(member, context).slice(0, 1)) ?? [found[0]];
    for (const sheet of rollers) {
      const check = checkers.get(sheet) ?? checkerOf(sheet, context);
      checkers.set(sheet, check);
      const fault = check(expression.text, errorsOnly);
      if (fault) return noteFinding(file.text, expression.text === '' ? { range } : expression, fault);
    }
    return undefined;
  };

  const [errors, warnings]: [Finding[], Finding[]] = [[], []];
  const passed = new Set<string>();
  for (const roll of file.rolls) {
    if (errors.length > MOST_FINDINGS) break;
    // Warnings must not hide an error that follows them.
    const errorsOnly = warnings.length > MOST_FINDINGS;
    if (passed.has(roll.body) || (errorsOnly && roll.lenient)) continue;
    const found = findingOf(roll, errorsOnly);
    if (!found) passed.add(roll.body);
    else if (found.severity === 'error' && !roll.lenient) errors.push(found);
    else warnings.push({ ...found, severity: 'warning' });
  }
  return { findings: [...errors, ...warnings, ...firstFew(file.tables, tableFindings)] };
}
