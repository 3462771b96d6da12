import { firstFew } from '../../engine/first-few';
import { splitCount } from '../../text/counts';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { brief, changeTo, finding, type Finding, type Fix } from '../findings';
import { groupNamed, takesGroup, type Group } from '../groups';
import { countIn, meantBy, type Meant } from '../meant';
import { relativeTo } from '../paths';
import { replace, type Range } from '../ranges';
import type { Reference, Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';
import type { CheckContext } from './result';

type Kind = Reference['kind'];

const NOTHING_NAMED: Record<Kind, (name: string) => string> = {
  character: (name) => t('No character is called “{name}”.', { name }),
  armor: (name) => t('No armor is called “{name}”.', { name }),
  technique: (name) => t('No technique is called “{name}”.', { name }),
};

const CREATE: Record<Kind, (name: string) => string> = {
  character: (name) => t('Create the character “{name}”', { name }),
  armor: (name) => t('Create the armor “{name}”', { name }),
  technique: (name) => t('Create the technique “{name}”', { name }),
};

/** `suggestion` comes with its spelling for the place where the name stands. */
export function unknownReference(
  kind: Kind,
  name: string,
  range: Range,
  suggestion?: readonly [string, string],
  ...fixes: Fix[]
): Finding {
  const message = withSuggestion(
    NOTHING_NAMED[kind](brief(name)),
    suggestion && brief(suggestion[0]),
    t('Check its spelling, or write its sheet.'),
  );
  const change = suggestion && changeTo(brief(suggestion[0]), replace(range, suggestion[1]));
  return finding('unknown-reference', range, message, change, ...fixes);
}

/** A slip in `Loups x3` is mended in the name, and the count stays. */
function suggestionFor(system: string, reference: Reference, context: CheckContext): string | undefined {
  const { kind, name } = reference;
  const counted = countIn(reference);
  const groups = takesGroup(reference.path) ? Object.keys(context.groups) : [];
  const nearestTo = (typed: string): string | undefined =>
    context.nearest(kind, system, typed) ?? nearest(typed, groups);
  const near = counted && nearestTo(counted.name);
  if (!counted || near === undefined || splitCount(near)) return nearestTo(name);
  return name.slice(0, counted.start) + near + name.slice(counted.end);
}

function unresolved(system: string, reference: Reference, context: CheckContext): Finding {
  const { kind, range } = reference;
  const name = countIn(reference)?.name ?? reference.name;
  const create = { title: CREATE[kind](brief(name)), edits: [], safe: false, create: { kind, system, name } };
  const other = context.games.all.find(({ id }) => context.named(kind, id, name).length > 0)?.id;
  if (other !== undefined) {
    const message = t(
      '“{name}” is a sheet for {other}, and this one is for {system}. Games do not mix: name a {system} sheet here.',
      { name: brief(name), other, system },
    );
    return finding('mixed-systems', range, message, create);
  }
  const suggestion = suggestionFor(system, reference, context);
  return unknownReference(
    kind,
    reference.name,
    range,
    suggestion === undefined ? undefined : [suggestion, yamlText(suggestion)],
    create,
  );
}

/** Also finds a sheet that names no game. It already has a finding, and must not be reported as missing too. */
export function lookUp(kind: Kind, system: string, name: string, context: CheckContext): Sheet | undefined {
  return context.named(kind, system, name)[0] ?? context.named(kind, undefined, name)[0];
}

/**
 * What a reference leads to: a sheet or, on an encounter's line, a group. It has neither when none has the name, and is
 * `undefined` when it says “none”.
 */
export function resolve(
  reference: Omit<Reference, 'range'>,
  system: string,
  context: CheckContext,
): (Meant & { readonly sheet?: Sheet; readonly group?: Group }) | undefined {
  const find = (name: string): Sheet | undefined => lookUp(reference.kind, system, name, context);
  const group = (name: string): Group | undefined =>
    takesGroup(reference.path) ? groupNamed(context.groups, name) : undefined;
  const meant = meantBy(reference, (name) => (find(name) ?? group(name)) !== undefined);
  if (!meant) return undefined;
  const sheet = find(meant.name);
  return { name: meant.name, count: meant.count, sheet, group: sheet ? undefined : group(meant.name) };
}

/** A member who is nobody's name is reported here too, since it keeps this encounter from being played. */
function missingMember({ name, members }: Group, range: Range, system: string, context: CheckContext): Finding[] {
  const missing = members.find((member) => !lookUp('character', system, member, context));
  if (missing === undefined) return [];
  const message = t('The group “{group}” lists “{name}”, who is no character of this game. Mend it in paravent.yaml.', {
    group: brief(name),
    name: brief(missing),
  });
  return [finding('unknown-reference', range, message)];
}

export function referenceFindings({ references }: Sheet, system: string, context: CheckContext): Finding[] {
  return firstFew(references, (reference) => {
    const found = resolve(reference, system, context);
    if (found?.group) return missingMember(found.group, reference.range, system, context);
    return found && !found.sheet ? [unresolved(system, reference, context)] : [];
  });
}

export function namesakeFindings(sheet: Sheet, context: CheckContext): Finding[] {
  const { kind, system, name, nameRange } = sheet;
  const other =
    name === undefined ? undefined : context.named(kind, system, name).find((namesake) => namesake !== sheet);
  if (!other || name === undefined) return [];
  const place = {
    name: brief(name),
    file: relativeTo(context.root, other.file.path),
    line: other.file.positionAt(other.nameRange.start).line,
  };
  return [
    finding(
      'duplicate-name',
      nameRange,
      t('“{name}” is also the name of the sheet in {file}, line {line}. Rename one of them.', place),
    ),
  ];
}
