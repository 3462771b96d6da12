import { firstFew } from '../../engine/first-few';
import type { Path } from '../../engine/game';
import type { CampaignSettings } from '../../generated/sheets/common';
import { ExpressionError } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { houseRuleGrammar } from '../../engine/ruleset';
import { nearest, normalizeName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { allFields, childOf, fieldAt, type WrittenValue } from '../fields';
import { expressionFinding } from '../expression-finding';
import { brief, changeTo, CODES, finding, type Finding } from '../findings';
import type { Games } from '../games';
import { replace } from '../ranges';
import { faultOf } from '../roll-fault';
import { valueOf, type YamlNode } from '../yaml/tree';
import { Normalizer } from './normalize';
import { systemOf } from './sheets';
import { without, type Data } from './stand-ins';
import { schemaFaults, schemaFinding } from './validate';

export interface Settings {
  /** The valid settings only. A house rule with a fault is left out, and so keeps its default. */
  readonly values: CampaignSettings;
  /** What was left out of `values`. An empty path means that any of it may be missing. */
  readonly dropped: readonly Path[];
  /** The names of the conditions that were left out, whole, for a fault. One that has no name is `undefined`. */
  readonly faultyConditions: readonly (string | undefined)[];
  /** The `system` that was left out because its game file has an error. */
  readonly brokenGame?: string;
}

export const ALL_DROPPED: Settings = { values: {}, dropped: [[]], faultyConditions: [undefined] };

type Fault = readonly [WrittenValue, Finding];

function houseRuleFaults(text: string, root: WrittenValue, games: Games): Fault[] {
  return games.all.flatMap((system) =>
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

function repeatedConditions(root: WrittenValue): Fault[] {
  const seen = new Set<string>();
  return firstFew(fieldAt(root, ['conditions'])?.children ?? [], (condition): Fault[] => {
    const field = childOf(condition, 'name') ?? condition;
    if (field.text === undefined || seen.size < seen.add(normalizeName(field.text)).size) return [];
    const message = t('“{name}” is in this list twice. Rename one of them, or remove it.', { name: brief(field.text) });
    return [[field, finding('duplicate-name', field.range, message)]];
  });
}

export function readSettings(
  text: string,
  node: YamlNode,
  games: Games,
): { settings: Settings; root: WrittenValue; findings: Finding[] } {
  const schema = games.schemaFor('settings');
  const map = valueOf(node);
  const game = map.type === 'map' ? systemOf(map, games) : undefined;
  const normalizer = new Normalizer(text, undefined, { percentages: game?.rolling.percentages });
  const root = normalizer.root(node, schema);
  const data = root.data as Data;
  const { faults: refused, areAll } = schemaFaults(schema, data);
  const faults = [...houseRuleFaults(text, root, games), ...unknownCodes(root), ...repeatedConditions(root)];
  const guesses = allFields(root).filter(({ guessed }) => guessed);
  // A game whose file has an error is reported there, and cannot be played meanwhile.
  const brokenGame = games.isBroken(data.system) ? String(data.system) : undefined;
  const dropped = [
    ...refused,
    ...(brokenGame === undefined ? [] : [{ path: ['system'] }]),
    ...faults.map(([field]) => field),
    ...guesses,
  ].map(({ path }) => (path[0] === 'conditions' ? path.slice(0, 2) : path));
  const faultyConditions = dropped
    .filter(([key]) => key === 'conditions')
    .map((path) => fieldAt(root, [...path, 'name'])?.text);
  const findings = [
    ...normalizer.findings,
    ...firstFew(refused, (fault) => [schemaFinding(text, root, fault) ?? []].flat()),
    ...faults.map(([, found]) => found),
  ];
  // A newer format may allow what this version refuses, so report only that the format is newer.
  const newer = findings.filter(({ code }) => code === 'newer-format');
  const settings = areAll ? { values: without(data, dropped), dropped, faultyConditions, brokenGame } : ALL_DROPPED;
  return { settings, root, findings: newer.length > 0 ? newer : findings };
}
