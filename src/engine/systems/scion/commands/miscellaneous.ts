import { msg, t, type Label } from '../../../../text/translate';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { calledRoll, parseRollOf } from '../../../sheet/named-roll';
import type { RollRequest } from '../../../sheet/plan';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { follow } from '../fight/blow';
import { buySuccesses, invoke, powersOf, type Points } from '../fight/spending';
import { act, ACTION_LABELS, ready } from '../fight/turn';
import { command, param, type Scion } from '../game';
import { speedOf } from '../sheet/arms';
import { techniqueRoll } from '../sheet/rolls';
import { MODIFIER, POINTS, powerChoice, stuntOf, stuntParams, stuntTerms, type StuntArguments } from './params';

const SPEED = 5;
const USUAL_DIFFICULTY = 1;

const PARAMS = {
  penalty: param.number({ label: msg('DV penalty'), max: 10, initial: 1 }),
  difficulty: param.optionalNumber({ label: msg('Difficulty'), advanced: true }),
  ...stuntParams(),
  ...POINTS,
  modifier: MODIFIER,
};

/** Rolls for an action that is not an attack, if it has a roll. */
function attempt(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  label: Label,
  request: RollRequest | undefined,
  args: Points & StuntArguments & { readonly difficulty: number | null; readonly modifier: number },
): void {
  const stunt = stuntOf(args);
  if (!request) {
    if (!stunt && !args.legend && !args.willpower && !args.virtue) return;
    throw new Refusal(t('This action has no roll, so a stunt or a point would add nothing to it.'));
  }
  const bought = buySuccesses(referee, by, args);
  const terms = [...(request.terms ?? []), modifierTerm(args.modifier), ...stuntTerms(stunt), ...bought];
  const difficulty = args.difficulty ?? request.expression.difficulty ?? USUAL_DIFFICULTY;
  const roll = referee.roll(by, label, { ...request, terms, difficulty });
  follow(referee, { by: by.id, label, roll, stunt, answer: null });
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
  params: {
    what: param.optionalText({ label: msg('What the fighter does') }),
    roll: param.optionalText({ label: msg('Roll'), refersTo: 'roll' }),
    ...PARAMS,
  },
  play(referee, by, args) {
    const { what, roll, penalty } = args;
    const request = roll === null ? undefined : actionRoll(referee, by, roll);
    if (what === null) referee.tell('acts', { by });
    else referee.tell('acts-named', { by, details: { what } });
    act(referee, by, 'miscellaneous', SPEED, penalty);
    attempt(referee, by, roll ?? '', request, args);
  },
});

export const usePower = command({
  label: msg('Use a power'),
  help: msg('Uses a power that is not an attack, at its own Speed and with its own roll.'),
  who: ready,
  relevant: ({ by }) => powersOf(by, 'action').length > 0,
  params: { power: param.choice(powerChoice('action')), ...PARAMS },
  play(referee, by, args) {
    const { power, penalty } = args;
    invoke(referee, by, power);
    act(referee, by, 'miscellaneous', speedOf(power), penalty);
    attempt(referee, by, power.name, techniqueRoll(referee.rules, by, power)?.request, args);
  },
});
