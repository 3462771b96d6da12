import type { WrittenEffects } from '../../engine/effects/effect';
import { effectFaults } from '../../engine/effects/faults';
import { firstFew } from '../../engine/first-few';
import { t } from '../../text/translate';
import { allFields, fieldAt } from '../fields';
import { brief, finding, type Finding } from '../findings';
import { relativeTo } from '../paths';
import type { Data } from '../read/stand-ins';
import { usagesIn } from '../read/usages';
import { means } from '../schema';
import type { SourceFile } from '../source-file';
import { effectNameFindings } from './effect-names';
import { faultFindings } from './faults';
import { anyonesNames } from './known-names';
import type { CheckContext, PartialResult } from './result';
import { usageFindings } from './usages';

function takenId(file: SourceFile, other: SourceFile | undefined, { root }: CheckContext): Finding[] {
  const field = file.fields().flatMap((fields) => fieldAt(fields, ['id']) ?? [])[0];
  const id = brief(file.game?.id ?? '');
  const message = other
    ? t('{file} already defines the game “{id}”, so this file is not used. Give it another “id”.', {
        id,
        file: relativeTo(root, other.path),
      })
    : t('Paravent already has a game “{id}”, so this file is not used. Give it another “id”.', { id });
  return field ? [finding('duplicate-name', field.range, message)] : [];
}

/** The effects of its outcomes may name any character's traits and counters, and the campaign's conditions. */
function effectFindings(file: SourceFile, id: string, context: CheckContext): Finding[] {
  const rules = context.rules(id);
  const [document, known] = [{ file, index: 0 }, anyonesNames(rules, context)];
  return file.fields().flatMap((root) => {
    const usages = usagesIn(root);
    const effects = allFields(root).filter(({ schema }) => means(schema, 'effects'));
    const faults = effects.flatMap(({ data, path }) => effectFaults(rules, data as WrittenEffects, path, false));
    return [
      ...faults.flatMap((fault) => faultFindings(document, fault)),
      ...firstFew(usages, (usage) => usageFindings(document, rules, usage, known)),
      ...effectNameFindings({ ...document, usages, data: root.data as Data }, rules, context.conditions),
    ];
  });
}

/** What a game file's own reading could not tell. */
export function checkGame(file: SourceFile, context: CheckContext): PartialResult {
  const { id = '', system } = file.game ?? {};
  const defining = context.gameFile(id);
  if (defining !== file) return { findings: takenId(file, defining, context) };
  return { findings: system ? effectFindings(file, id, context) : [] };
}
