import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { failingAmount } from '../../../techniques/cost';
import { whileGrappled } from '../fight/hold';
import { declareStrike } from '../fight/strike';
import { actors, currentAction, playAction } from '../fight/turn';
import { command, param, type Weapon } from '../game';
import { effortParams, moveOf, noParryParam, targetParam } from './params';

export const attack = command({
  label: msg('Attack'),
  help: msg('An ordinary blow, unarmed or with a weapon. The target answers before the roll.'),
  who: actors,
  needs: ['attack'],
  refusal: whileGrappled,
  params: {
    target: targetParam,
    weapon: param.optionalChoice<Weapon>({
      label: msg('Weapon'),
      player: true,
      options: ({ fight, by }) => prepared(fight.rules, by).weapons.map((item) => ({ value: item.name, item })),
      refusal: ({ fight, by, source }, weapon) => failingAmount(fight.rules, by, weapon, source),
    }),
    ...effortParams(currentAction),
    'no-parry': noParryParam,
  },
  play(referee, by, args) {
    const { target, weapon } = args;
    const move = moveOf(by, 'blow', playAction(referee, by), args);
    referee.tell(weapon ? 'attacks-with' : 'attacks', {
      by,
      target,
      details: weapon ? { means: weapon.name } : undefined,
    });
    declareStrike(referee, move, [target], args['no-parry']);
  },
});
