import { parseExpression } from '../../engine/formula/parse';
import { planFreeDice } from '../../engine/sheet/plan';
import { SYSTEMS } from '../../engine/systems';
import { nearest } from '../../text/names';
import { t } from '../../text/translate';
import { expressionFinding } from '../expression-finding';
import { brief, finding, type Finding } from '../findings';
import type { Excerpt, NoteRoll } from '../read/notes';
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

function nameFinding({ text, range }: Excerpt, found: readonly Sheet[], context: CheckContext): Finding {
  if (found.length > 0) {
    const message = t(
      'Characters of several games are called “{name}”. Rename one, or set “system” in paravent.yaml.',
      { name: brief(text) },
    );
    return finding('duplicate-name', range, message);
  }
  const suggestion = nearest(
    text,
    SYSTEMS.flatMap(({ id }) => context.nearest('character', id, text) ?? []),
  );
  return unknownReference('character', text, range, suggestion === undefined ? undefined : [suggestion, suggestion]);
}

function rollFindings(file: SourceFile, { name, expression, range }: NoteRoll, context: CheckContext): Finding[] {
  let refusal;
  if (name) {
    const found = charactersNamed(name.text, context);
    const [sheet] = found;
    if (!sheet || found.length > 1) return [nameFinding(name.text === '' ? { ...name, range } : name, found, context)];
    const { draft, merged } = context.result(sheet);
    if (!draft || sheet.system === undefined) return [];
    refusal = merged && rollChecker(context.rules(sheet.system), draft, merged.traitsHidden)(expression.text);
  } else {
    refusal = refusalOf(() => planFreeDice(parseExpression(expression.text)));
  }
  return refusal ? [expressionFinding(file.text, expression.text === '' ? { range } : expression, refusal)] : [];
}

export function checkNotes(file: SourceFile, context: CheckContext): PartialResult {
  return { findings: file.rolls.flatMap((roll) => rollFindings(file, roll, context)) };
}
