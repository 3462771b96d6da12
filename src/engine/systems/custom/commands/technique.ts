import { msg } from '../../../../text/translate';
import { prevention } from '../../../effects/prevention';
import { outcomeOf } from '../../../fight/fight';
import { risers } from '../../../techniques/aim';
import { failToRise } from '../../../techniques/outcome';
import { aimParam, techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor, useOf } from '../../../techniques/use';
import { markOut } from '../fight/settle';
import { strikeAt } from '../fight/strike';
import { actingOrFree, spendAction } from '../fight/turn';
import { command, type Custom } from '../game';
import { failingField, takesGamesAttack, techniqueStrike } from '../sheet/strikes';
import { actionRefusal, modifier } from './params';
import { trySupport } from './support';

const actions: TechniqueChoice<Custom> = {
  among: ({ fight, by }) =>
    by.out || outcomeOf(fight) ? techniquesFor(fight.rules, by, 'support') : techniquesFor(fight.rules, by, 'action'),
  refusal({ fight: { rules }, by, source }, technique) {
    if (useOf(rules, technique) !== 'attack') return undefined;
    return (
      prevention(rules, by, 'attack') ??
      (takesGamesAttack(rules, technique) ? failingField(rules, by, technique, source) : undefined)
    );
  },
};

export const technique = command({
  label: msg('Technique'),
  help: msg('Attacks or helps with a technique. Its cost is paid even if it fails.'),
  afterFight: true,
  who: (fight) => [...actingOrFree(fight), ...(fight.board.blows.length > 0 ? [] : risers(fight))],
  relevant: (actor) => actions.among(actor).length > 0,
  refusal: (actor) => (actor.by.out ? undefined : actionRefusal(actor)),
  variants: techniqueVariants(actions),
  params: { technique: techniqueParam(actions), target: aimParam(actions), modifier },
  play(referee, by, { technique, target, ...args }) {
    const { rules } = referee;
    if (useOf(rules, technique) === 'attack') {
      strikeAt(referee, by, techniqueStrike(rules, technique), target, args.modifier);
      return;
    }
    const wasOut = by.out;
    spendAction(referee, by);
    trySupport(referee, by, technique, target, { modifier: args.modifier, difficulty: null });
    if (!wasOut) return;
    markOut(referee);
    failToRise(referee, by);
  },
});
