import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { addEffects } from '../../../effects/lifetime';
import { activeFighters, fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { costOf, pay } from '../../../techniques/cost';
import { defenseParams } from '../../../techniques/defense-params';
import { techniqueVariants } from '../../../techniques/params';
import { answered, coversFor, land, threatened } from '../fight/blow';
import { dealtBy } from '../fight/damage';
import { command, type Forum } from '../game';
import { strikeRoll } from '../sheet/rolls';
import { effectsIn, harmOf, techniqueStrike, type Strike } from '../sheet/strikes';
import { modifier } from './params';
import { blowOf, defenseRefusal } from './reactions';

/** Those for whom a fighter could answer, itself first. With a technique, only by means of that one. */
function wards(fight: Fight<Forum>, by: Fighter<Forum>, technique?: Forum['technique']): Fighter<Forum>[] {
  const all = threatened(fight);
  const allies = all.filter((target) =>
    coversFor(fight, blowOf(fight, target), by, target).some((cover) => cover === (technique ?? cover)),
  );
  return all.includes(by) ? [by, ...allies] : allies;
}

const { defenses, ...protecting } = defenseParams(wards);

/** The damage and the effects of a defense fall on the attacker, who has no reaction to them. */
function strikeBack(referee: Referee<Forum>, by: Fighter<Forum>, attacker: Fighter<Forum>, strike: Strike): void {
  const { inflicts, ownEffects = [] } = strike.harm;
  const isHarmless = strike.damage === 0 && inflicts === null && effectsIn(strike.harm).length === 0;
  if (isHarmless || attacker.out) {
    addEffects(referee, by, ownEffects);
    return;
  }
  const harm = harmOf(strike, dealtBy(referee, by, strike.damage));
  referee.tell('strikes-back', { by, target: attacker, details: { technique: strike.name } });
  land(referee, { by: by.id, target: attacker.id, harm, doubled: false }, attacker, 'take');
}

export const defend = command({
  label: msg('Defend'),
  help: msg("Rolls a d100 under a defense technique's skill, for oneself or for an ally. Success: no hit."),
  afterFight: true,
  who: (fight) =>
    threatened(fight).length > 0 ? activeFighters(fight).filter((by) => wards(fight, by).length > 0) : [],
  relevant: (actor) => defenses.among(actor).length > 0,
  refusal: defenseRefusal,
  variants: techniqueVariants(defenses),
  params: { ...protecting, modifier },
  play(referee, by, { technique, target, ...args }) {
    const { fight, rules } = referee;
    const blow = blowOf(fight, target);
    const strike = techniqueStrike(prepared(rules, by), technique);
    if (target !== by) referee.tell('covers', { by, target });
    pay(referee, by, costOf(rules, by, technique));
    if (referee.roll(by, technique.name, strikeRoll(rules, strike, [modifierTerm(args.modifier)])).success) {
      referee.tell('stops', { by });
      strikeBack(referee, by, fighterAt(fight, blow.by), strike);
      answered(referee, blow, target);
      return;
    }
    referee.tell('defense-fails', {
      by,
      rules: target === by ? ['failed-defense'] : ['failed-defense', 'failed-cover'],
    });
    const victim = rules.get('failed-cover') === 'protector' ? by : target;
    answered(referee, land(referee, blow, victim, rules.get('failed-defense')), target);
  },
});
