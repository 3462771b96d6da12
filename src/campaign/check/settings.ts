import { parseExpression } from '../../engine/formula/parse';
import { houseRuleGrammar } from '../../engine/ruleset';
import { SYSTEMS } from '../../engine/systems';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import type { Settings } from '../read/settings';
import { isData, type Data } from '../read/stand-ins';
import type { SourceFile } from '../source-file';
import { strangeWords } from './expressions';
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
      const errors =
        grammar && typeof value === 'string' ? strangeWords(parseExpression(value, grammar), system.id, context) : [];
      return errors.flatMap((error) =>
        file
          .fields()
          .map((root) => expressionFinding(file.text, fieldToward(root, ['house-rules', system.id, name]), error)),
      );
    }),
  );
  return { findings };
}
