import type { Term } from '../../../dice/check';
import { effectList, type EffectData } from '../../../effects/effect';
import type { Weapon } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { effectsOn, type Remedy } from '../../../techniques/outcome';
import { useOf } from '../../../techniques/use';
import type { Forum, Harm } from '../game';

export type Range = 'melee' | 'ranged' | 'any';

/** A weapon or a technique in one character's hands. */
export interface Strike {
  readonly name: string;
  readonly skill: Term;
  readonly bonus: number;
  readonly range: Range;
  readonly damage: Amount;
  /** What a hit does. `harmOf` gives it its damage, once dice and effects have set that. */
  readonly harm: Harm;
  /** Absent for a weapon. */
  readonly technique?: Forum['technique'];
}

export interface Profile {
  /** The weapons, then the techniques that attack. */
  readonly strikes: readonly Strike[];
}

/** A `bonus` that gives no duration lasts one roll, and a `penalty` as many as the house rule says. */
export function withDurations<Source extends Remedy>(rules: Ruleset<Forum>, source: Source): Source {
  if (source.effect === undefined) return source;
  const effect = effectList(source.effect).map((written) => {
    const { bonus, penalty, rolls, turns, lasting } = written;
    if ((bonus ?? penalty) === undefined || (rolls ?? turns ?? lasting) !== undefined) return written;
    return { ...written, rolls: penalty === undefined ? 1 : rules.get('psychic-rolls') };
  });
  return { ...source, effect };
}

function strikeOf(hero: PreparedCharacter<Forum>, source: Weapon<Forum> | Forum['technique']): Strike {
  const { name, skill = name, bonus = 0, damage = 0, range = 'melee', inflicts = null } = source;
  const harm = {
    damage: typeof damage === 'number' ? damage : 0,
    psychic: false,
    inflicts,
    paralysisTurns: source['paralysis-turns'] ?? null,
    effect: null,
  };
  return { name, skill: hero.term(skill), bonus, range, damage, harm };
}

/** The penalties of a psychic attack are marked, so that an item can cure them. */
function asPsychic(effect: EffectData): EffectData {
  return effect.kind === undefined && (effect.value ?? 0) < 0 ? { ...effect, kind: 'psychic' } : effect;
}

export function techniqueStrike(hero: PreparedCharacter<Forum>, technique: Forum['technique']): Strike {
  const { range = 'any', 'resisted-by': resistedBy } = technique;
  const strike = strikeOf(hero, technique);
  const timed = withDurations(hero.rules, technique);
  const harm = {
    ...strike.harm,
    psychic: true,
    effect: effectsOn(hero.rules, timed, 'target').map(asPsychic),
    ownEffects: effectsOn(hero.rules, timed, 'self'),
    ...(technique['ignores-armor'] && { ignoresArmor: true as const }),
    ...(resistedBy !== undefined && { resistedBy }),
  };
  return { ...strike, range, harm, technique };
}

export function prepare(hero: PreparedCharacter<Forum>): Profile {
  const attacks = hero.techniques.filter((technique) => useOf(hero.rules, technique) === 'attack');
  return {
    strikes: [
      ...hero.weapons.map((weapon) => strikeOf(hero, weapon)),
      ...attacks.map((technique) => techniqueStrike(hero, technique)),
    ],
  };
}

export function harmOf({ harm }: Strike, damage: number): Harm {
  return harm.damage === damage ? harm : { ...harm, damage };
}

/** The effects that a hit puts on its target. Older saved fights hold a single one. */
export function effectsIn({ effect }: Harm): readonly EffectData[] {
  if (effect === null) return [];
  return 'name' in effect ? [effect] : effect;
}

/** A melee attack takes melee reach, and a ranged one at least one turn's distance. */
export function reaches({ range = 'any' }: { readonly range?: Range }, distance: number): boolean {
  return range === 'any' || (range === 'melee' ? distance === 0 : distance >= 1);
}
