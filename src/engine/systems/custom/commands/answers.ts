// What the target of a blow, or an ally, may do about it.
import { msg, t, type Label } from '../../../../text/translate';
import { addEffects } from '../../../effects/lifetime';
import type { Actor } from '../../../fight/command';
import { activeFighters, fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { costOf, pay } from '../../../techniques/cost';
import { defenseParams } from '../../../techniques/defense-params';
import { effectsOn } from '../../../techniques/outcome';
import { techniqueVariants } from '../../../techniques/params';
import { answered, blowOf, blowOn, coverersOf, land, take as takeBlow, threatened } from '../fight/blow';
import { answerRequest, planFightRoll, planOutcomeDamage, reactionScene } from '../fight/plans';
import { aimOf, fieldRoller, ownDamage, rollDamage, rollOutcome } from '../fight/strike';
import { rulebookOf } from '../file/rulebook';
import { command, param, type Blow, type Custom } from '../game';
import { modifier } from './params';

function resistanceTo({ fight, by }: Actor<Custom>): string | undefined {
  return blowOn(fight, by)?.resistedBy;
}

function onlyResistance(actor: Actor<Custom>): string | undefined {
  const roll = resistanceTo(actor);
  return roll && t('The only defense against this attack is to resist it with {roll}.', { roll });
}

function stop(referee: Referee<Custom>, by: Fighter<Custom>, blow: Blow): void {
  referee.tell('stops', { by });
  answered(referee, blow, false);
}

/** An answer that rolls nothing succeeds. */
function succeeds(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  label: Label,
  roll: string | undefined,
  blow: Blow,
  added: number,
): boolean {
  return (
    roll === undefined || referee.roll(by, label, answerRequest(referee.rules, roll, blow, added)).success !== false
  );
}

export const take = command({
  label: msg('Take it'),
  help: msg('Takes the damage as it is, with no roll.'),
  who: threatened,
  params: {},
  play: (referee, by) => takeBlow(referee, blowOf(referee.fight, by)),
});

export const react = command({
  label: msg('React'),
  help: msg("Tries one of the game's reactions. Its outcome may stop the blow, or change its damage."),
  who: threatened,
  needs: ['defend'],
  relevant: (actor) => resistanceTo(actor) === undefined,
  refusal: onlyResistance,
  variants: ({ fight }) =>
    rulebookOf(fight.rules).reactions.map(({ name }) => ({ label: name, preset: { with: name } })),
  params: {
    with: param.choice({
      label: msg('Reaction'),
      player: true,
      options: ({ fight }) => rulebookOf(fight.rules).reactions.map((item) => ({ value: item.name, item })),
    }),
    modifier,
  },
  play(referee, by, { with: reaction, ...args }) {
    const { fight, rules } = referee;
    const blow = blowOf(fight, by);
    const scene = reactionScene(rules, fighterAt(fight, blow.by), by, blow, fieldRoller(referee, by));
    const check = planFightRoll(reaction, scene, 'defense', [modifierTerm(args.modifier)]);
    const { roll, outcome } = rollOutcome(referee, by, reaction.name, reaction, check);
    const rolled =
      outcome?.damage &&
      rollDamage(referee, by, msg('Damage taken'), planOutcomeDamage(outcome.damage, scene, check, roll));
    const damage = rolled && Math.max(0, rolled.total);
    if (outcome?.success && !damage) stop(referee, by, blow);
    else takeBlow(referee, damage === undefined || (damage === 0 && blow.damage === null) ? blow : { ...blow, damage });
  },
});

export const resist = command({
  label: msg('Resist'),
  help: msg('Rolls what the technique is resisted by. Success: no hit.'),
  who: threatened,
  needs: ['defend'],
  relevant: (actor) => resistanceTo(actor) !== undefined,
  refusal: (actor) => (resistanceTo(actor) === undefined ? t('This attack cannot be resisted.') : undefined),
  params: { modifier },
  play(referee, by, args) {
    const blow = blowOf(referee.fight, by);
    if (succeeds(referee, by, msg('Resist'), blow.resistedBy, blow, args.modifier)) stop(referee, by, blow);
    else takeBlow(referee, blow);
  },
});

/** Those for whom a fighter could answer, itself first. With a technique, only by means of that one. */
function wards(fight: Fight<Custom>, by: Fighter<Custom>, technique?: Custom['technique']): Fighter<Custom>[] {
  const covers = !technique || technique.protects === 'allies';
  const allies = threatened(fight).filter((target) => covers && coverersOf(fight, blowOf(fight, target)).includes(by));
  const own = blowOn(fight, by);
  return own && own.resistedBy === undefined ? [by, ...allies] : allies;
}

const { defenses, ...protecting } = defenseParams(wards);

/** The damage and the effects of a defense fall on the attacker, who has no answer to them. */
function strikeBack(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  attacker: Fighter<Custom>,
  technique: Custom['technique'],
): void {
  const { name, damage: amount = null } = technique;
  const [effects, ownEffects] = [
    effectsOn(referee.rules, technique, 'target'),
    effectsOn(referee.rules, technique, 'self'),
  ];
  if (amount === null && effects.length === 0) {
    addEffects(referee, by, ownEffects);
    return;
  }
  referee.tell('strikes-back', { by, target: attacker, details: { technique: name } });
  land(referee, {
    ...{ by: by.id, target: attacker.id, weapon: { name }, total: null, stopped: 0, effects, ownEffects },
    damage: ownDamage(referee, by, amount),
    ...aimOf(referee.rules, technique),
  });
}

export const defend = command({
  label: msg('Defend'),
  help: msg('Plays a defense technique, for oneself or for an ally. Success: no hit.'),
  who: (fight) =>
    fight.board.blows.length > 0 ? activeFighters(fight).filter((by) => wards(fight, by).length > 0) : [],
  needs: ['defend'],
  relevant: (actor) => defenses.among(actor).length > 0,
  variants: techniqueVariants(defenses),
  params: { ...protecting, modifier },
  play(referee, by, { technique, target, ...args }) {
    const { fight, rules } = referee;
    const blow = blowOf(fight, target);
    if (target === by) referee.tell('uses', { by, target, details: { item: technique.name } });
    else referee.tell('covers', { by, target });
    pay(referee, by, costOf(rules, by, technique));
    if (!succeeds(referee, by, technique.name, technique.roll, blow, args.modifier)) takeBlow(referee, blow);
    else {
      stop(referee, by, blow);
      strikeBack(referee, by, fighterAt(fight, blow.by), technique);
    }
  },
});
