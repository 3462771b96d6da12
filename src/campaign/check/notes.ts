import { parseExpression } from '../../engine/formula/parse';
import type { Character } from '../../engine/game';
import type { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { meantRoll, parseRollOf } from '../../engine/sheet/named-roll';
import { planFreeDice } from '../../engine/sheet/plan';
import { baseRoll } from '../../engine/sheet/sheet-roll';
import { characterState } from '../../engine/sheet/state';
import { SYSTEMS } from '../../engine/systems';
import { nearest, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { expressionFinding } from '../expression-finding';
import { brief, finding, type Finding } from '../findings';
import { readNoteRoll, type Excerpt, type NoteRoll } from '../read/notes';
import type { Sheet } from '../sheet';
import type { SourceFile } from '../source-file';
import { refusalOf, rollChecker } from './expressions';
import { unknownReference } from './references';
import type { PartialResult, CheckContext } from './result';

/** A note names no game, so look in the campaign's game first, then in all. Several results mean an ambiguous name. */
export function charactersNamed(name: string, context: Pick<CheckContext, 'named' | 'defaultSystem'>): Sheet[] {
  const inGame = (system: string | undefined): Sheet[] => context.named('character', system, name).slice(0, 1);
  const usual = context.defaultSystem === undefined ? [] : inGame(context.defaultSystem);
  const found = usual.length > 0 ? usual : SYSTEMS.flatMap(({ id }) => inGame(id));
  return found.length > 0 ? found : inGame(undefined);
}

function nearestCharacter(name: string, context: CheckContext): string | undefined {
  return nearest(
    name,
    SYSTEMS.flatMap(({ id }) => context.nearest('character', id, name) ?? []),
  );
}

function nameFinding({ text, range }: Excerpt, found: readonly Sheet[], context: CheckContext): Finding {
  if (found.length > 0) {
    const message = t(
      'Characters of several games are called “{name}”. Rename one, or set “system” in paravent.yaml.',
      { name: brief(text) },
    );
    return finding('duplicate-name', range, message);
  }
  const suggestion = nearestCharacter(text, context);
  return unknownReference('character', text, range, suggestion === undefined ? undefined : [suggestion, suggestion]);
}

/** A fault in a named roll or in a technique is reported where that is written, and not in each note. */
function refusalFor(rules: Ruleset, character: Character, open: boolean, text: string): Refusal | undefined {
  const meant = meantRoll(rules, character, text);
  if (meant.label !== undefined) return undefined;
  if ('technique' in meant)
    return open ? undefined : refusalOf(() => baseRoll(rules, characterState(rules, character), meant));
  if (character.sheet.techniques?.some((name) => sameName(name, text))) return undefined;
  const refusal = rollChecker(rules, character, open)(text);
  return refusal && !open ? (refusalOf(() => parseRollOf(rules, character, text)) ?? refusal) : refusal;
}

function rollFindings(file: SourceFile, roll: NoteRoll, context: CheckContext): Finding[] {
  const { range } = roll;
  const isKnown = (name: string): boolean => charactersNamed(name, context).length > 0;
  let { name, expression } = readNoteRoll(roll, isKnown);
  if (name && !isKnown(name.text))
    ({ name, expression } = readNoteRoll(roll, (text) => nearestCharacter(text, context) !== undefined));
  let refusal;
  if (name) {
    const found = charactersNamed(name.text, context);
    const [sheet] = found;
    if (!sheet || found.length > 1) return [nameFinding(name.text === '' ? { ...name, range } : name, found, context)];
    const { draft, merged } = context.result(sheet);
    if (!draft || sheet.system === undefined) return [];
    refusal = merged && refusalFor(context.rules(sheet.system), draft, merged.traitsHidden, expression.text);
  } else {
    refusal = refusalOf(() => planFreeDice(parseExpression(expression.text)));
  }
  return refusal ? [expressionFinding(file.text, expression.text === '' ? { range } : expression, refusal)] : [];
}

export function checkNotes(file: SourceFile, context: CheckContext): PartialResult {
  return { findings: file.rolls.flatMap((roll) => rollFindings(file, roll, context)) };
}
