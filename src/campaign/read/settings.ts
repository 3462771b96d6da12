import { firstFew } from '../../engine/first-few';
import type { Path } from '../../engine/game';
import type { CampaignSettings } from '../../generated/sheets/common';
import { ExpressionError } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { houseRuleGrammar } from '../../engine/ruleset';
import { SYSTEMS } from '../../engine/systems';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { allFields, fieldAt, type WrittenValue } from '../fields';
import { expressionFinding } from '../expression-finding';
import { brief, changeTo, CODES, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { faultOf } from '../roll-fault';
import { schemaFor } from '../schema';
import type { YamlNode } from '../yaml/tree';
import { Normalizer } from './normalize';
import { without, type Data } from './stand-ins';
import { schemaFaults, schemaFinding } from './validate';

export interface Settings {
  /** The valid settings only. A house rule with a fault is left out, and so keeps its default. */
  readonly values: CampaignSettings;
  /** What was left out of `values`. An empty path means that any of it may be missing. */
  readonly dropped: readonly Path[];
}

export const ALL_DROPPED: Settings = { values: {}, dropped: [[]] };

type Fault = readonly [WrittenValue, Finding];

function houseRuleFaults(text: string, root: WrittenValue): Fault[] {
  return SYSTEMS.flatMap((system) =>
    (fieldAt(root, ['house-rules', system.id])?.children ?? []).flatMap((field): Fault[] => {
      const grammar = houseRuleGrammar(system, String(field.path.at(-1)));
      try {
        if (grammar && field.text !== undefined && !field.guessed) parseExpression(String(field.data), grammar);
        return [];
      } catch (error) {
        if (error instanceof ExpressionError)
          return [[field, expressionFinding(text, field, faultOf(String(field.data), error))]];
        throw error;
      }
    }),
  );
}

function unknownCodes(root: WrittenValue): Fault[] {
  return (fieldAt(root, ['severity'])?.children ?? []).flatMap((field): Fault[] => {
    const { path, key, guessed } = field;
    const code = String(path.at(-1));
    if (!key || guessed || Object.hasOwn(CODES, code)) return [];
    const suggestion = nearest(code, Object.keys(CODES));
    const message = withSuggestion(
      t('No finding has the code “{code}”.', { code: brief(code) }),
      suggestion,
      t('Copy the code that is shown beside the finding.'),
    );
    return [
      [
        field,
        finding(
          'unknown-key',
          key,
          message,
          suggestion === undefined ? undefined : changeTo(suggestion, replace(key, suggestion)),
        ),
      ],
    ];
  });
}

export function readSettings(
  text: string,
  node: YamlNode,
): { settings: Settings; root: WrittenValue; findings: Finding[] } {
  const schema = schemaFor('settings');
  const normalizer = new Normalizer(text);
  const root = normalizer.root(node, schema);
  const data = root.data as Data;
  const { faults: refused, areAll } = schemaFaults('settings', schema, data);
  const faults = [...houseRuleFaults(text, root), ...unknownCodes(root)];
  const guesses = allFields(root).filter(({ guessed }) => guessed);
  const dropped = [...refused, ...faults.map(([field]) => field), ...guesses].map(({ path }) => path);
  const findings = [
    ...normalizer.findings,
    ...firstFew(refused, (fault) => [schemaFinding(text, root, fault) ?? []].flat()),
    ...faults.map(([, found]) => found),
  ];
  // A newer format may allow what this version refuses, so report only that the format is newer.
  const newer = findings.filter(({ code }) => code === 'newer-format');
  const settings = areAll ? { values: without(data, dropped), dropped } : ALL_DROPPED;
  return { settings, root, findings: newer.length > 0 ? newer : findings };
}
