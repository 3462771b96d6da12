import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import type { EffectData } from '../../../effects/effect';
import { addEffects } from '../../../effects/lifetime';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { secretPlayers } from '../../../fight/secrets';
import { effectsOn } from '../../../techniques/outcome';
import type { SaintSeiya, Sequel } from '../game';
import { setHolder } from './hold';
import { actsAtOnce } from './turn';

export function applySequel(referee: Referee<SaintSeiya>, sequel: Sequel): void {
  const target = fighterAt(referee.fight, sequel.target);
  if ('grappledBy' in sequel) {
    setHolder(referee, target, sequel.grappledBy);
    return;
  }
  const effects = 'effects' in sequel ? sequel.effects : [sequel.effect];
  const secret = effects.some((effect) => effect.secret);
  referee.secretly(secret, () => addEffects(referee, target, effects));
  if ('by' in sequel && sequel.by !== target.id && effects.some(({ held }) => held)) {
    setHolder(referee, target, sequel.by, secret ? 'secret-effect' : 'effect');
  }
}

/** An opponent who acts at the same rank has acted before anything can hinder it. */
export function follow(referee: Referee<SaintSeiya>, sequel: Sequel): void {
  const { fight } = referee;
  if (actsAtOnce(fight, fighterAt(fight, sequel.target)))
    referee.setBoard({ sequels: [...fight.board.sequels, sequel] });
  else applySequel(referee, sequel);
}

/** Puts a technique's effects on its victim or, with none, those that it has for its user. */
export function inflictEffects(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  technique: TechniqueSheet | undefined,
  victim?: Fighter<SaintSeiya>,
): void {
  if (technique?.effect === undefined) return;
  const isSecret = referee.isSecret || secretPlayers(referee.fight).includes(by.id);
  const effects = effectsOn(referee.rules, technique, victim ? 'target' : 'self').map((effect): EffectData =>
    isSecret ? { ...effect, secret: true } : effect,
  );
  if (effects.length === 0) return;
  if (victim) follow(referee, { target: victim.id, effects, by: by.id });
  else applySequel(referee, { target: by.id, effects, by: by.id });
}
