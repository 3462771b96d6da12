import { translate, t } from '../../text/translate';
import type { Term } from './check';
import { writtenTest, type Thrown } from './group';
import type { Roll } from './roll';

/** A formula that ends in a number would run into its own value. */
const FORMULA = /[*×/] ?[\d.]+$/;

/** A term without its sign: `Agilité 6`, `Stunt 2d`, `3`, `60 (Vigueur * 10)`. */
export function describeTerm({ label, value, unit, trait, untrained }: Term): string {
  const amount = `${Math.abs(value)}${unit === 'dice' ? 'd' : ''}`;
  if (trait === undefined && typeof label === 'string' && FORMULA.test(label)) return `${amount} (${label})`;
  const text = label === '' ? amount : `${translate(label)} ${amount}`;
  return untrained ? t('{term} (not on the sheet)', { term: text }) : text;
}

function joinSigned(parts: readonly (readonly [negative: boolean, text: string])[]): string {
  return parts.map(([negative, text], index) => `${negative ? '− ' : index > 0 ? '+ ' : ''}${text}`).join(' ');
}

function signed(terms: readonly Term[]): [negative: boolean, text: string][] {
  return terms.map((term) => [term.value < 0, describeTerm(term)]);
}

/** A sum of terms: `Dextérité 4 + Sports 3 − Armure 1`. */
export function describeTerms(terms: readonly Term[]): string {
  return joinSigned(signed(terms));
}

function describeThrown({ sides, faces, dropped, rerolled, counts }: Thrown): string {
  if (faces.length === 0) return t('no dice');
  const shown = faces.map((number, place) => {
    const face = sides === 'F' ? (['−1', '0', '+1'][number + 1] ?? '') : number;
    if (rerolled?.includes(place)) return t('{face} rerolled', { face });
    return dropped?.includes(place) ? t('{face} dropped', { face }) : face;
  });
  return `d${sides}${counts ? writtenTest(counts) : ''} [${shown.join(', ')}]`;
}

/** Each die and each term: `d10 [10, 7] + Intelligence 4 + Mythologie 3`, `40 ((2d6+1)*5: d6 [3, 4])`. */
export function describeBreakdown({ reading, thrown, terms }: Roll): string {
  const dice = thrown.flatMap((one) =>
    one.term === undefined ? [[one.negative === true, describeThrown(one)] as const] : [],
  );
  const parts = terms.map((term, index) => {
    const inside = thrown.filter((one) => one.term === index).map(describeThrown);
    const worked = (): string => t('{label}: {result}', { label: translate(term.label), result: inside.join(', ') });
    return [
      term.value < 0,
      inside.length === 0 ? describeTerm(term) : `${Math.abs(term.value)} (${worked()})`,
    ] as const;
  });
  const partsWith = (test: (unit: Term['unit']) => boolean): typeof parts =>
    parts.filter((_, index) => test(terms[index]?.unit ?? 'bonus'));
  if (reading === 'under' && terms.some(({ unit }) => unit !== 'result')) {
    const rolled = joinSigned([...dice, ...partsWith((unit) => unit === 'result')]);
    return t('{dice} under {terms}', { dice: rolled, terms: joinSigned(partsWith((unit) => unit !== 'result')) });
  }
  const pool = partsWith((unit) => unit === 'dice' || unit === 'score');
  const sum = joinSigned([...dice, ...partsWith((unit) => unit !== 'dice' && unit !== 'score')]);
  return pool.length > 0 ? `${joinSigned(pool)} → ${sum}` : sum;
}

function describeTotal({ reading, total }: Roll): string {
  if (reading !== 'successes') return String(total);
  return total === 1 ? t('1 success') : total === 0 ? t('no success') : t('{total} successes', { total });
}

function describeOutcome(roll: Roll): string {
  const total = describeTotal(roll);
  if (roll.botch) return t('{total}: botch', { total });
  if (roll.success === null) return total;
  if (roll.outcome !== undefined) {
    const { difficulty, outcome: result } = roll;
    const label = difficulty === null ? total : t('{roll} vs {difficulty}', { roll: total, difficulty });
    return t('{label}: {result}', { label, result });
  }
  if (roll.difficulty === null || roll.margin === null)
    return roll.success ? t('{total}: success', { total }) : t('{total}: failure', { total });
  const figures = { total, difficulty: roll.difficulty, margin: Math.abs(roll.margin) };
  return roll.success
    ? t('{total} vs {difficulty}: success by {margin}', figures)
    : t('{total} vs {difficulty}: failure by {margin}', figures);
}

/** The total and what it means: `24 vs 15: success by 9`. */
export function describeResult(roll: Roll): string {
  const outcome = describeOutcome(roll);
  const result = roll.typed ? t('{result} (real dice)', { result: outcome }) : outcome;
  if (roll.overruled === undefined) return result;
  if (roll.secretRuling)
    return t('{result} (secret ruling; the dice gave {rolled})', { result, rolled: roll.overruled });
  return t("{result} (game master's ruling; the dice gave {rolled})", { result, rolled: roll.overruled });
}
