// What a game file may hold, and most likely does not mean. These are warnings.
import { sameName } from '../../../../text/names';
import { t } from '../../../../text/translate';
import { unusedKeys } from '../../../effects/faults';
import { evaluate } from '../../../formula/evaluate';
import type { Expression } from '../../../formula/expression';
import { diceIn } from '../../../formula/tree';
import type { Path } from '../../../game';
import { unlessRefused } from '../../../refusal';
import { knownGauge } from '../../../sheet/gauge-names';
import type { Fault } from '../../../sheet/inspect';
import { reads, takesDifficulty, type Rulebook } from './rulebook';
import { VARIABLES } from './words';

function doubt(path: Path, message: string): Fault {
  return { code: 'game-rule', mild: true, path, message };
}

function unusedFaults(book: Rulebook): Fault[] {
  const { definition, check, attack } = book;
  const read = book.formulas.flatMap(({ expression }) => book.meaningsIn(expression));
  const fields = (['weapon', 'armor'] as const).flatMap((kind) => {
    const written = definition[kind] ?? {};
    const unread = Object.keys(written).filter((name) => !read.some((one) => one.kind === kind && one.name === name));
    return unusedKeys(written, unread, [kind], t('No formula of this game reads it.'));
  });
  return [
    ...fields,
    ...(attack ? [] : unusedKeys(definition.fight ?? {}, ['reactions'], ['fight'], t('This game has no “attack”.'))),
    ...(check && !takesDifficulty(check)
      ? unusedKeys(definition.check ?? {}, ['difficulties'], ['check'], t('This check reads no “difficulty”.'))
      : []),
  ];
}

/** Formulas and costs name a gauge by its label too. */
function labelDoubts({ definition }: Rulebook): Fault[] {
  const { attributes = [], skills = [], derived = {}, gauges = {} } = definition;
  const words = [...attributes, ...skills, ...Object.keys(derived), ...Object.keys(gauges), ...VARIABLES];
  const labels = Object.values(gauges);
  return Object.entries(gauges).flatMap(([key, label], index) => {
    // Such a label adds no name, and a key that is taken has its own finding.
    if (sameName(key, label)) return [];
    const shared = knownGauge({}, label)?.key;
    const isOfEveryGame = shared !== undefined && !(shared === 'life' && index === 0);
    if (!isOfEveryGame && ![...words, ...labels.slice(0, index)].some((word) => sameName(word, label))) return [];
    const message = t(
      '“{name}” already means something else in this game, so a formula could read the wrong one. Choose another label.',
      { name: label },
    );
    return doubt(['gauges', key], message);
  });
}

function rollDoubts({ check, attack, reactions }: Rulebook): Fault[] {
  const pools = [attack ?? [], reactions]
    .flat()
    .filter(({ expression }) => expression.addends.some(({ node }) => diceIn(node).some(({ counts }) => counts)));
  const noScore = t('Neither this roll nor its outcomes read “score”, so the traits that are rolled do not count.');
  const noModifier = t(
    'This roll does not read “modifier”, so each point of a bonus is a whole success. Add it to the number of dice.',
  );
  const noHit = t('No outcome hits. Give one a “damage”, or “success: true”.');
  const hits = attack?.outcomes.some(({ success, targetEffects }) => success || targetEffects.length > 0);
  return [
    ...(attack && !hits ? [{ ...doubt([...attack.path, 'outcomes'], noHit), onKey: true }] : []),
    ...(check && !reads(check, 'score') ? [doubt(['check', 'roll'], noScore)] : []),
    ...pools.flatMap((roll) => (reads(roll, 'modifier') ? [] : doubt([...roll.path, 'roll'], noModifier))),
  ];
}

function turnDoubts(book: Rulebook): Fault[] {
  const { actions, out } = book;
  const valueAt = (formula: Expression, level: number): number | undefined =>
    unlessRefused(() => evaluate(formula, { word: () => level }));
  const asksForLess = out?.words.length === 1 && book.meaningsIn(out)[0]?.kind === 'gauge' && valueAt(out, 0) === 0;
  const isNeverOut = asksForLess && [-1, -1000].some((level) => valueAt(out, level) === 1);
  const hasNoAction = actions?.words.length === 0 && (valueAt(actions, 0) ?? 1) < 1;
  return [
    ...(isNeverOut
      ? [doubt(['fight', 'out'], t('A gauge stops at 0, so this is never true. Compare with “<= 0”.'))]
      : []),
    ...(hasNoAction ? [doubt(['fight', 'actions'], t('With fewer than 1 action, nobody can act.'))] : []),
  ];
}

export function doubts(book: Rulebook): Fault[] {
  return [...unusedFaults(book), ...labelDoubts(book), ...rollDoubts(book), ...turnDoubts(book)];
}
