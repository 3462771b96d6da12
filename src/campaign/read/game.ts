import { firstFew } from '../../engine/first-few';
import { systemDefinedBy } from '../../engine/systems';
import { definitionFaults } from '../../engine/systems/custom/file/faults';
import type { GameDefinition } from '../../generated/sheets/game';
import { t } from '../../text/translate';
import { expressionFinding } from '../expression-finding';
import { allFields, childOf, fieldToward, type WrittenValue } from '../fields';
import { brief, finding, type Finding } from '../findings';
import type { DefinedGame } from '../games';
import { baseName } from '../paths';
import { faultOf } from '../roll-fault';
import { schemaFor } from '../schema';
import { valueOf, type YamlNode } from '../yaml/tree';
import { Normalizer } from './normalize';
import { faultFindingsIn } from './placed-fault';
import { isAbsent } from './scalars';
import type { Data } from './stand-ins';
import { schemaFaults, schemaFinding } from './validate';

/** The likeliest id of a file that cannot say, so that its sheets are not each reported too. */
export function brokenGame(path: string, text: string): DefinedGame {
  const written = /^id\s*:\s*["']?([^\s"'#]+)/m.exec(text)?.[1];
  return { id: written ?? baseName(path).replace(/\.game\.ya?ml$/i, '') };
}

/** An empty value is as good as none, so a gauge or a field that has none would be dropped in silence. */
function valueless(root: WrittenValue): Finding[] {
  return allFields(root).flatMap(({ schema, node, children }) => {
    const map = valueOf(node);
    if (!schema?.additionalProperties || map.type !== 'map') return [];
    const read = new Set(children.map(({ key }) => key?.start));
    return map.entries.flatMap(({ key, value }) => {
      const written = value && valueOf(value);
      if (read.has(key.start) || written?.type !== 'scalar' || !isAbsent(written, undefined)) return [];
      return finding(
        'missing-field',
        key,
        t('“{key}” has no value. Give it one, or remove it.', { key: brief(key.text) }),
      );
    });
  });
}

function ruleFindings(text: string, root: WrittenValue, definition: GameDefinition): Finding[] {
  return firstFew(definitionFaults(definition), (fault) => {
    const field = fieldToward(root, fault.path);
    if (!fault.error) return faultFindingsIn(text, root, fault);
    return [expressionFinding(text, field, faultOf(String(field.data), fault.error))];
  });
}

/** `parsing` holds the faults of the file's YAML. After an error there, a key that seems to be missing may not be. */
export function readGame(
  path: string,
  text: string,
  node: YamlNode,
  parsing: readonly Finding[],
): { game: DefinedGame; root: WrittenValue; findings: Finding[] } {
  const hasError = (list: readonly Finding[]): boolean => list.some(({ severity }) => severity === 'error');
  const schema = schemaFor('game');
  const normalizer = new Normalizer(text);
  const root = normalizer.root(node, schema);
  const { faults } = schemaFaults(schema, root.data as Data);
  const findings = [
    ...parsing,
    ...normalizer.findings,
    ...valueless(root),
    ...firstFew(faults, (fault) =>
      fault.missing && hasError(parsing) ? [] : [schemaFinding(text, root, fault) ?? []].flat(),
    ),
  ];
  const definition = faults.length === 0 && !hasError(findings) ? (root.data as GameDefinition) : undefined;
  if (definition) findings.push(...ruleFindings(text, root, definition));
  if (definition && !hasError(findings))
    return { game: { id: definition.id, system: systemDefinedBy(definition) }, root, findings };
  const id = childOf(root, 'id')?.text;
  return { game: id === undefined ? brokenGame(path, text) : { id }, root, findings };
}
