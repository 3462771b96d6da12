import { sameName } from '../../../text/names';
import { msg, type Label } from '../../../text/translate';
import type { Term } from '../../dice/check';
import { fighterAt } from '../../fight/fight';
import type { Expression } from '../../formula/expression';
import type { HouseRule } from '../../ruleset';
import type { Purpose, RollRequest } from '../../sheet/plan';
import { modifierTerm, type TechniqueRoll } from '../../sheet/sheet-roll';
import type { CharacterState } from '../../sheet/state';
import { score } from '../../sheet/traits';
import { cosmosTerm, spendable, spendCosmos } from './cosmos';
import type { Attempt, Battle, MoveKind, Move, Rules, SaintReferee, SaintSeiya, Technique } from './game';
import { techniqueCost } from './saint';

type Rule = HouseRule<SaintSeiya>;

/** A roll that the game's text gives, or the house rule that stands in for one. */
type Recipe = { readonly label: Label; readonly purpose: Purpose } & (
  { readonly text: string } | { readonly rule: Rule }
);

const RECIPES: Readonly<Record<Exclude<MoveKind, 'technique'>, Recipe>> = {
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

function recipeOfTechnique({ name: label, use: purpose, roll }: Technique): Recipe {
  return roll === undefined ? { label, purpose, rule: 'technique-roll' } : { label, purpose, text: roll };
}

function recipeOf({ means, technique, weapon }: Move): Recipe {
  if (technique) return recipeOfTechnique(technique);
  if (weapon) return { label: weapon.name, purpose: 'attack', rule: 'weapon-roll' };
  return RECIPES[means === 'technique' ? 'blow' : means];
}

function expressionOf(rules: Rules, recipe: Recipe): Expression {
  return 'rule' in recipe ? rules.expression(recipe.rule) : rules.parse(recipe.text);
}

/** What its technique or weapon adds to a roll. */
function ownBonus(source: { readonly name: string; readonly bonus?: number } | undefined): Term {
  return { label: source?.name ?? '', value: source?.bonus ?? 0, unit: 'bonus' };
}

/** What the attack under way adds to a roll that answers it, and the difficulty that it sets. */
function againstStrike(fight: Battle, move: Move, purpose: Purpose): { term: Term; difficulty?: number } | undefined {
  const attack = fight.board.strike?.attack;
  const technique = attack?.technique;
  if (!technique) return undefined;
  if (move.means === 'analysis') {
    return {
      term: { label: msg('Weak point'), value: technique['weak-point'] ?? 0, unit: 'bonus' },
      difficulty: 5 * score(fight.rules, fighterAt(fight, attack.by).character, 'special technique'),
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

export function planMove(fight: Battle, move: Move): PlannedMove {
  const recipe = recipeOf(move);
  const { label, purpose } = recipe;
  const expression = expressionOf(fight.rules, recipe);
  const answer = againstStrike(fight, move, purpose);
  const terms = [ownBonus(move.technique ?? move.weapon), modifierTerm(move.modifier), cosmosTerm(move.cosmos)];
  if (answer) terms.unshift(answer.term);
  const set = move.difficulty ?? answer?.difficulty ?? expression.difficulty;
  const rules: Rule[] = 'rule' in recipe ? [recipe.rule] : [];
  if (set === null) rules.push('combat-difficulty');
  return {
    label,
    rules,
    request: { expression, purpose, terms, difficulty: set ?? fight.rules.get('combat-difficulty') },
  };
}

/** What a move's technique will cost if it succeeds. */
export function moveCost(fight: Battle, move: Move, targets = fight.board.strike?.targets.length ?? 1): number {
  if (!move.technique) return 0;
  const isTheAttack = (fight.board.strike?.attack.by ?? move.by) === move.by;
  const times = isTheAttack && fight.rules.get('several-targets') === 'each' ? targets : 1;
  return times * techniqueCost(fight.rules, fighterAt(fight, move.by), move.technique);
}

/** Rolls a move, with as much of its Cosmos as the fighter still has: the game master may have stepped in since. */
export function rollMove(referee: SaintReferee, declared: Move): Attempt {
  const { fight } = referee;
  const by = fighterAt(fight, declared.by);
  const most = declared.cosmos === 0 ? 0 : spendable(fight, by, declared.action, moveCost(fight, declared));
  const move = declared.cosmos <= most ? declared : { ...declared, cosmos: most };
  const { label, request, rules } = planMove(fight, move);
  const roll = referee.roll(by, label, request, rules);
  spendCosmos(referee, by, move.action, move.cosmos);
  return { move, roll };
}

/** A technique rolled from its sheet, outside any fight. */
export function techniqueRoll(rules: Rules, saint: CharacterState<SaintSeiya>, technique: Technique): TechniqueRoll {
  const recipe = recipeOfTechnique(technique);
  const expression = expressionOf(rules, recipe);
  const difficulty = expression.difficulty ?? rules.get('combat-difficulty');
  return {
    request: { expression, purpose: recipe.purpose, terms: [ownBonus(technique)], difficulty },
    cost: { cosmos: techniqueCost(rules, saint, technique) },
    paid: 'on-success',
    rules: [
      ...('rule' in recipe ? [recipe.rule] : []),
      ...(expression.difficulty === null ? ['combat-difficulty'] : []),
    ],
  };
}
