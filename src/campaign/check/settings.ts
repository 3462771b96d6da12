import { effectFaults } from '../../engine/effects/faults';
import { firstFew } from '../../engine/first-few';
import type { Expression } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { houseRuleGrammar } from '../../engine/ruleset';
import type { Condition } from '../conditions';
import { fieldAt, fieldToward, startsWith } from '../fields';
import { expressionFinding } from '../expression-finding';
import type { Finding } from '../findings';
import type { Settings } from '../read/settings';
import { isData, type Data } from '../read/stand-ins';
import { usagesIn } from '../read/usages';
import type { SourceFile } from '../source-file';
import { sharedRollFaults } from './expressions';
import { faultFindings } from './faults';
import { groupFindings } from './groups';
import { anyonesNames } from './known-names';
import type { PartialResult, CheckContext } from './result';
import { usageFindings } from './usages';

export function houseRulesOf(settings: Settings | undefined, system: string): Data {
  const rules: unknown = Reflect.get(settings?.values['house-rules'] ?? {}, system);
  return isData(rules) ? rules : {};
}

/** Reports the words in house rules that no sheet has, since they would silently count as 0. */
function houseRuleFindings(file: SourceFile, context: CheckContext): Finding[] {
  return context.games.all.flatMap((system) =>
    Object.entries(houseRulesOf(file.settings, system.id)).flatMap(([name, value]) => {
      const grammar = houseRuleGrammar(system, name);
      if (!grammar || typeof value !== 'string') return [];
      const parse = (text: string): Expression => ({ ...parseExpression(text, grammar), houseRule: name });
      return sharedRollFaults(value, parse, system.id, context).flatMap((fault) =>
        file
          .fields()
          .map((root) => expressionFinding(file.text, fieldToward(root, ['house-rules', system.id, name]), fault)),
      );
    }),
  );
}

/** The conditions serve every game of the campaign, so only what is wrong in all of them is reported. */
function conditionFindings(file: SourceFile, context: CheckContext): Finding[] {
  const list = file.fields().flatMap((root) => fieldAt(root, ['conditions'])?.children ?? []);
  const sound = list.filter(({ path }) => !file.settings?.dropped.some((dropped) => startsWith(path, dropped)));
  if (sound.length === 0) return [];
  const document = { file, index: 0 };
  const games = context.games.all.filter(({ id }) => id === context.defaultSystem || context.traits(id).size > 0);
  const [first = [], ...others] = games.map(({ id }) => {
    const rules = context.rules(id);
    const known = anyonesNames(rules, context);
    return firstFew(sound, (condition) => [
      ...effectFaults(rules, condition.data as Condition, condition.path, false).flatMap((fault) =>
        faultFindings(document, fault),
      ),
      ...usagesIn(condition).flatMap((usage) => usageFindings(document, rules, usage, known)),
    ]);
  });
  return first.filter(({ range }) => others.every((found) => found.some((one) => one.range.start === range.start)));
}

export function checkSettings(file: SourceFile, context: CheckContext): PartialResult {
  return {
    findings: [
      ...houseRuleFindings(file, context),
      ...groupFindings(file, context),
      ...conditionFindings(file, context),
    ],
  };
}
