import { msg, t } from '../../text/translate';
import type { Actor } from '../fight/command';
import type { Fight, Fighter } from '../fight/fight';
import type { Param } from '../fight/param';
import { paramsFor } from '../fight/params';
import type { Game } from '../game';
import { techniqueParam, type TechniqueChoice } from './params';
import { techniquesFor } from './use';

interface DefenseParams<G extends Game> {
  readonly defenses: TechniqueChoice<G>;
  readonly technique: Param<Actor<G>, G['technique']>;
  readonly target: Param<Actor<G>, Fighter<G>>;
}

/** A defense technique and whom it protects, in a game where several blows may wait. `wards` lists whom it could. */
export function defenseParams<G extends Game>(
  wards: (fight: Fight<G>, by: Fighter<G>, technique: G['technique']) => Fighter<G>[],
): DefenseParams<G> {
  const defenses: TechniqueChoice<G> = {
    among: ({ fight, by }) => techniquesFor(fight.rules, by, 'defense'),
    refusal: ({ fight, by }, technique) =>
      wards(fight, by, technique).length > 0
        ? undefined
        : t('{technique} cannot protect anyone from this attack.', { technique: technique.name }),
  };
  const technique = techniqueParam(defenses);
  const wardsOf = (actor: Actor<G>): Fighter<G>[] =>
    wards(actor.fight, actor.by, technique.read(actor.given?.technique, actor, 'technique'));
  const target = paramsFor<G, Actor<G>>().fighter({
    label: msg('Protects'),
    player: true,
    among: wardsOf,
    initial: (actor) => wardsOf(actor)[0]?.name,
    shown: (actor) => wardsOf(actor).some((ward) => ward !== actor.by),
  });
  return { defenses, technique, target };
}
