import { msg } from '../../../../text/translate';
import { concludeEscape, isHeld, nothingHolds } from '../../../effects/hold';
import type { CommandRule } from '../../../fight/command';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { acting, endTurn, spendAction } from '../fight/turn';
import type { Rulebook } from '../file/rulebook';
import { command, type Custom } from '../game';
import { defend, react, resist, take } from './answers';
import { attack } from './attack';
import { freeInitiative, initiative, setInitiative } from './initiative';
import { inaction, modifier } from './params';
import { use } from './support';
import { technique } from './technique';

export const escape = command({
  label: msg('Break free'),
  help: msg('Spends an action on a roll to end the effects that hold the fighter.'),
  who: acting,
  relevant: ({ fight, by }) => isHeld(fight.rules, by),
  refusal: (actor) => inaction(actor) ?? nothingHolds(actor),
  params: { modifier },
  play(referee, by, args) {
    spendAction(referee, by);
    const request = { expression: referee.rules.expression('escape-roll'), terms: [modifierTerm(args.modifier)] };
    concludeEscape(referee, by, referee.roll(by, msg('Break free'), request, ['escape-roll']).success !== false);
  },
});

export const pass = command({
  label: msg('End the turn'),
  help: msg('Gives the turn to the next fighter.'),
  who: acting,
  params: {},
  play(referee, by) {
    referee.tell('passes', { by });
    endTurn(referee, by);
  },
});

export function commandsOf(book: Rulebook): Readonly<Record<string, CommandRule<Custom>>> {
  return {
    initiative: book.initiative ? initiative : freeInitiative,
    ...(book.attack && { attack }),
    technique,
    take,
    ...(book.reactions.length > 0 && { react }),
    resist,
    defend,
    escape,
    use,
    pass,
    'set-initiative': setInitiative,
  };
}
