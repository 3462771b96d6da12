import { firstFew } from '../../engine/first-few';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { fieldAt, type WrittenValue } from '../fields';
import { asWarning, brief, finding, type Finding } from '../findings';
import { groupNamed } from '../groups';
import type { SourceFile } from '../source-file';
import { yamlText } from '../yaml/quote';
import { charactersNamed, nameFinding } from './notes';
import type { CheckContext } from './result';

function memberFindings(member: WrittenValue, earlier: readonly WrittenValue[], context: CheckContext): Finding[] {
  const { data: text, range } = member;
  if (typeof text !== 'string') return [];
  const name = brief(text);
  if (earlier.some((other) => sameName(other.text ?? '', text)))
    return [
      asWarning(finding('duplicate-name', range, t('“{name}” is in this group twice, and counts once.', { name }))),
    ];
  if (charactersNamed(text, context).length > 0) return [];
  if (!groupNamed(context.groups, text))
    return [nameFinding({ text, range }, [], { ...context, groups: {} }, yamlText)];
  return [finding('unknown-reference', range, t('“{name}” is a group. List its members here instead.', { name }))];
}

function nameFindings({ key, path }: WrittenValue, context: CheckContext): Finding[] {
  const name = String(path.at(-1));
  if (!key || charactersNamed(name, context).length === 0) return [];
  const message = t('A character is called “{name}” too, so this name never means the group. Rename one of them.', {
    name: brief(name),
  });
  return [finding('duplicate-name', key, message)];
}

export function groupFindings(settings: SourceFile, context: CheckContext): Finding[] {
  const groups = settings.fields().flatMap((root) => fieldAt(root, ['groups'])?.children ?? []);
  return firstFew(groups, (group) => [
    ...nameFindings(group, context),
    ...firstFew(group.children, (member) =>
      memberFindings(member, group.children.slice(0, Number(member.path.at(-1))), context),
    ),
  ]);
}
