import { msg, t } from '../../../../text/translate';
import { isHeld, nothingHolds } from '../../../effects/hold';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import type { HouseRule } from '../../../ruleset';
import { itemsOf } from '../../../sheet/items';
import { calledRoll, parseRollOf } from '../../../sheet/named-roll';
import type { RollRequest } from '../../../sheet/plan';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { useItem } from '../../../techniques/outcome';
import { itemParam, patientParam } from '../../../techniques/params';
import { follow } from '../fight/blow';
import { handsTied } from '../fight/hindrances';
import { buySuccesses } from '../fight/spending';
import { act, ACTION_LABELS, ready, USUAL_SPEED } from '../fight/turn';
import { command, param, type Attempt, type Scion } from '../game';
import { DIFFICULTY, PENALTY, ROLL_PARAMS, stuntOf, stuntTerms, type RollArguments } from './params';

const USUAL_DIFFICULTY = 1;
const BREAK_FREE = msg('Break free');

export interface CheckArguments extends RollArguments {
  readonly difficulty: number | null;
}

export const CHECK_PARAMS = { difficulty: DIFFICULTY, ...ROLL_PARAMS };

export function assertNothingAdded({ stunt, legend, willpower, virtue }: RollArguments): void {
  if (stunt > 0 || legend || willpower || virtue)
    throw new Refusal(t('This action has no roll, so a stunt or a point would add nothing to it.'));
}

/** Rolls for an action that is not an attack. `aim` says what a success brings. */
export function attempt(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  aim: Pick<Attempt, 'label' | 'aid' | 'escapes'>,
  request: RollRequest,
  args: CheckArguments,
  rules?: readonly HouseRule<Scion>[],
): void {
  const stunt = stuntOf(args);
  const bought = buySuccesses(referee, by, args);
  const terms = [...(request.terms ?? []), modifierTerm(args.modifier), ...stuntTerms(stunt), ...bought];
  const { expression } = request;
  const usual = expression.aim ? undefined : (expression.difficulty ?? request.difficulty ?? USUAL_DIFFICULTY);
  const difficulty = args.difficulty ?? usual;
  const roll = referee.roll(by, aim.label, { ...request, terms, difficulty }, rules);
  follow(referee, { by: by.id, ...aim, roll, stunt, answer: null });
}

function actionRoll({ rules }: Referee<Scion>, { character }: Fighter<Scion>, text: string): RollRequest {
  const called = calledRoll(rules, character, text);
  if ('technique' in called)
    throw new Refusal(
      t('“{name}” is a power. Use it with its own command, which pays its cost.', { name: called.technique }),
    );
  return { expression: parseRollOf(rules, character, called.expression) };
}

export const miscellaneous = command({
  label: ACTION_LABELS.miscellaneous,
  help: msg('Speed 5, with the DV penalty that the game master sets. It may take a roll.'),
  tier: 'more',
  who: ready,
  needs: ['act'],
  params: {
    what: param.optionalText({ label: msg('What the fighter does'), player: true }),
    roll: param.optionalText({ label: msg('Roll'), refersTo: 'roll' }),
    penalty: param.number(PENALTY),
    ...CHECK_PARAMS,
  },
  play(referee, by, args) {
    const { what, roll, penalty } = args;
    if (what === null) referee.tell('acts', { by });
    else referee.tell('acts-named', { by, details: { what } });
    act(referee, by, 'miscellaneous', USUAL_SPEED, penalty);
    if (roll === null) assertNothingAdded(args);
    else attempt(referee, by, { label: roll }, actionRoll(referee, by, roll), args);
  },
});

export const escape = command({
  label: BREAK_FREE,
  help: msg('A miscellaneous action. A success ends every effect that holds the fighter.'),
  who: ready,
  needs: ['act'],
  relevant: ({ fight, by }) => isHeld(fight.rules, by),
  refusal: nothingHolds,
  params: { penalty: param.number({ ...PENALTY, advanced: true }), ...CHECK_PARAMS },
  play(referee, by, args) {
    const { rules } = referee;
    const request = { expression: rules.expression('escape-roll'), difficulty: rules.get('escape-difficulty') };
    const behind =
      args.difficulty === null ? (['escape-roll', 'escape-difficulty'] as const) : (['escape-roll'] as const);
    act(referee, by, 'miscellaneous', USUAL_SPEED, args.penalty);
    attempt(referee, by, { label: BREAK_FREE, escapes: true }, request, args, behind);
  },
});

export const use = command({
  label: msg('Use an item'),
  help: msg('A miscellaneous action with no roll, which uses up one of the item.'),
  tier: 'more',
  who: ready,
  needs: ['act'],
  relevant: ({ by }) => itemsOf(by.character).length > 0,
  refusal: handsTied,
  params: {
    item: itemParam<Scion>(),
    target: patientParam<Scion>(),
    penalty: param.number({ ...PENALTY, advanced: true }),
  },
  play(referee, by, { item, target, penalty }) {
    act(referee, by, 'miscellaneous', USUAL_SPEED, penalty);
    useItem(referee, by, item, target);
  },
});
