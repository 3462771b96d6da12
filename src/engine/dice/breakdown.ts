import { translate, t } from '../../text/translate';
import type { Term } from './check';
import type { Roll, Thrown } from './roll';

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

function describeThrown({ sides, faces }: Thrown): string {
  return faces.length === 0 ? t('no dice') : `d${sides} [${faces.join(', ')}]`;
}

/** Each die and each term: `d10 [10, 7] + Intelligence 4 + Mythologie 3`. */
export function describeBreakdown(roll: Roll): string {
  const dice = roll.thrown.map((thrown) => [thrown.negative === true, describeThrown(thrown)] as const);
  if (roll.reading === 'under') {
    return t('{dice} under {terms}', { dice: joinSigned(dice), terms: describeTerms(roll.terms) });
  }
  const pool = roll.terms.filter((term) => term.unit === 'dice');
  const sum = joinSigned([...dice, ...signed(roll.terms.filter((term) => term.unit !== 'dice'))]);
  return pool.length > 0 ? `${describeTerms(pool)} → ${sum}` : sum;
}

function describeTotal({ reading, total }: Roll): string {
  if (reading !== 'successes') return String(total);
  return total === 1 ? t('1 success') : total === 0 ? t('no success') : t('{total} successes', { total });
}

function describeOutcome(roll: Roll): string {
  const total = describeTotal(roll);
  if (roll.botch) return t('{total}: botch', { total });
  if (roll.success === null) return total;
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
