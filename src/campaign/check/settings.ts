import type { Expression } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { houseRuleGrammar } from '../../engine/ruleset';
import { SYSTEMS } from '../../engine/systems';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import type { Settings } from '../read/settings';
import { isData, type Data } from '../read/stand-ins';
import type { SourceFile } from '../source-file';
import { sharedRollFaults } from './expressions';
import type { PartialResult, CheckContext } from './result';

export function houseRulesOf(settings: Settings | undefined, system: string): Data {
  const rules: unknown = Reflect.get(settings?.values['house-rules'] ?? {}, system);
  return isData(rules) ? rules : {};
}

/** Reports the words in house rules that no sheet has, since they would silently count as 0. */
export function checkSettings(file: SourceFile, context: CheckContext): PartialResult {
  const findings = SYSTEMS.flatMap((system) =>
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
  return { findings };
}
