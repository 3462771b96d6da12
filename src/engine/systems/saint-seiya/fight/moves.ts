import { sameName } from '../../../../text/names';
import { msg, type Label } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { fighterAt, type Fight } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { RollRequest } from '../../../sheet/plan';
import type { Purpose } from '../../../sheet/purposes';
import { modifierTerm } from '../../../sheet/sheet-roll';
import type { Attempt, Move, MoveKind, SaintSeiya } from '../game';
import { cosmosTerm, expressionOf, ownBonus, recipeOfTechnique, type Recipe, type Rule } from '../sheet/rolls';
import { spendable, spendCosmos } from './cosmos';
import { keptAside } from './price';

const RECIPES: Readonly<Record<Exclude<MoveKind, 'technique' | 'resistance'>, Recipe>> = {
  blow: { label: msg('Attack'), purpose: 'attack', rule: 'attack-roll' },
  grapple: { label: msg('Grapple'), purpose: 'attack', rule: 'grapple-roll' },
  throw: { label: msg('Throw'), purpose: 'attack', rule: 'grapple-roll' },
  'parry-vigor': { label: msg('Parry'), purpose: 'defense', text: 'Vigueur + Arts martiaux' },
  'parry-agility': { label: msg('Parry'), purpose: 'defense', text: 'Agilité + Arts martiaux' },
  'parry-weapon': { label: msg('Parry'), purpose: 'defense', text: 'Agilité + Armes blanches' },
  dodge: { label: msg('Dodge'), purpose: 'defense', rule: 'dodge-roll' },
  analysis: { label: msg('Analysis'), purpose: 'check', text: 'Intelligence + Technique spéciale' },
  escape: { label: msg('Escape'), purpose: 'check', rule: 'escape-roll' },
  hold: { label: msg('Hold'), purpose: 'check', rule: 'grapple-roll' },
  prayer: { label: msg('Prayer'), purpose: 'check', text: 'Psychisme + Prière vs 15' },
  medicine: { label: msg('Medicine'), purpose: 'check', rule: 'medicine-roll' },
};

export function recipeOf({ means, technique, weapon, resistedBy = '0' }: Move): Recipe {
  if (technique) return recipeOfTechnique(technique);
  if (weapon) return { label: weapon.name, purpose: 'attack', rule: 'weapon-roll' };
  if (means === 'resistance') return { label: msg('Resistance'), purpose: 'defense', text: resistedBy };
  return RECIPES[means === 'technique' ? 'blow' : means];
}

/** What the attack under way adds to a roll that answers it, and the difficulty that it sets. */
function againstStrike(
  fight: Fight<SaintSeiya>,
  move: Move,
  purpose: Purpose,
): { term: Term; difficulty?: number } | undefined {
  const attack = fight.board.strike?.attack;
  const technique = attack?.technique;
  if (!technique) return undefined;
  if (move.means === 'analysis') {
    return {
      term: { label: msg('Weak point'), value: technique['weak-point'] ?? 0, unit: 'bonus' },
      difficulty: 5 * prepared(fight.rules, fighterAt(fight, attack.by)).score('special technique'),
    };
  }
  const known = fighterAt(fight, move.by).status.analyzed.find((seen) => sameName(seen.technique, technique.name));
  return known && purpose === 'defense'
    ? { term: { label: msg('Analysis'), value: known.bonus, unit: 'bonus' } }
    : undefined;
}

export interface PlannedMove {
  readonly label: Label;
  readonly request: RollRequest;
  /** The house rules behind the roll. */
  readonly rules: readonly Rule[];
}

export function planMove(fight: Fight<SaintSeiya>, move: Move): PlannedMove {
  const recipe = recipeOf(move);
  const { label, purpose } = recipe;
  const expression = expressionOf(fight.rules, recipe);
  const answer = againstStrike(fight, move, purpose);
  const terms = [ownBonus(move.technique ?? move.weapon), modifierTerm(move.modifier), cosmosTerm(move.cosmos)];
  if (answer) terms.unshift(answer.term);
  const set = move.difficulty ?? answer?.difficulty ?? (expression.aim ? undefined : expression.difficulty);
  const rules: Rule[] = 'rule' in recipe ? [recipe.rule] : [];
  if (set === null) rules.push('combat-difficulty');
  return {
    label,
    rules,
    request: { expression, purpose, terms, difficulty: set === null ? fight.rules.get('combat-difficulty') : set },
  };
}

/** Rolls a move, with as much of its Cosmos as the fighter still has: the game master may have stepped in since. */
export function rollMove(referee: Referee<SaintSeiya>, declared: Move): Attempt {
  const { fight } = referee;
  const by = fighterAt(fight, declared.by);
  const most = declared.cosmos === 0 ? 0 : spendable(fight, by, declared.action, keptAside(fight, declared));
  const move = declared.cosmos <= most ? declared : { ...declared, cosmos: most };
  const { label, request, rules } = planMove(fight, move);
  const roll = referee.roll(by, label, request, rules);
  spendCosmos(referee, by, move.action, move.cosmos);
  return { move, roll };
}
