// An encounter's `with`: values that replace those of a character's sheet, for one line.
import type { Character } from '../../engine/game';
import { nearest, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { Expansion } from '../conditions';
import { childOf, type WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { mentionsIn } from '../read/sheets';
import type { Data } from '../read/stand-ins';
import type { Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';
import { asSheet, checkMerged } from './character';
import { faultFindings } from './faults';
import { equipped } from './gear';
import { withValues } from './inherit';
import type { CheckContext, PartialResult } from './result';

/** What only a sheet shows, and so no fight. */
const OF_THE_SHEET = ['description', 'portrait', 'xp', 'details', 'notes', 'secrets'];

function asRoot(field: WrittenValue, depth = field.path.length): WrittenValue {
  return { ...field, path: field.path.slice(depth), children: field.children.map((child) => asRoot(child, depth)) };
}

/** A misspelled trait would be added beside the one that it was meant to replace. */
function nearTraits(field: WrittenValue, { draft }: PartialResult): Finding[] {
  const known = Object.keys({ ...draft?.sheet.attributes, ...draft?.sheet.skills });
  const written = ['attributes', 'skills'].flatMap((list) => childOf(field, list)?.children ?? []);
  return written.flatMap(({ path, key }) => {
    const name = String(path.at(-1));
    const meant = known.some((trait) => sameName(trait, name)) ? undefined : nearest(name, known);
    if (!key || meant === undefined) return [];
    const message = t('The sheet has no “{name}”, so this adds a trait.', { name: brief(name) });
    return finding('doubtful-value', key, message, changeTo(meant, replace(key, yamlText(meant))));
  });
}

/** Checks the `with` at `field` as it changes the character of `base`. Its `draft` is the character that fights. */
export function checkOwnValues(
  encounter: Sheet,
  field: WrittenValue,
  base: PartialResult,
  system: string,
  context: CheckContext,
): PartialResult {
  const [part, ownValues] = [asRoot(field), field.data as Data];
  const sheet: Sheet = { ...encounter, kind: 'character', data: ownValues, part, ...mentionsIn(part) };
  const values = withValues(context.rules(system).system, base.merged?.lowest ?? {}, ownValues);
  const result = checkMerged(sheet, system, context, { lowest: values, highest: values, traitsHidden: false }, base);
  const unused = OF_THE_SHEET.filter((key) => key in ownValues).flatMap((key) => {
    const message = t('“{key}” does nothing here. {why}', { key, why: t('Write it on the character’s sheet.') });
    return faultFindings(sheet, { code: 'unused-field', path: [key], message });
  });
  const draft = result.draft && { ...result.draft, ownValues, file: base.draft?.file };
  return { ...result, findings: [...result.findings, ...unused, ...nearTraits(field, base)], draft };
}

/** The character of `base` as it is today, under the `with` that it entered a fight with. */
export function withOwnValues(base: PartialResult, ownValues: Data, context: CheckContext): Character | undefined {
  const { merged, draft } = base;
  if (!merged || !draft) return undefined;
  const { system } = context.rules(draft.sheet.system);
  const sheet = new Expansion(context.conditions).character(asSheet(withValues(system, merged.lowest, ownValues)));
  const { character, unresolved } = equipped(sheet, system.id, context);
  return unresolved ? undefined : { ...character, ownValues, file: draft.file };
}
