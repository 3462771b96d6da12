import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Move, SaintSeiya } from '../game';
import { hurt, returnsToSender, rollBase } from './damage';
import { letGo } from './hold';
import { follow, inflictEffects } from './sequels';

/** One attack as it reaches its targets, one after the other. Its own damage is rolled once for them all. */
export class Blow {
  readonly by: Fighter<SaintSeiya>;
  private base?: number;

  constructor(
    private readonly referee: Referee<SaintSeiya>,
    readonly move: Move,
  ) {
    this.by = fighterAt(referee.fight, move.by);
  }

  land(target: Fighter<SaintSeiya>, margin: number): this {
    const { referee, by, move } = this;
    if (move.means === 'grapple') {
      referee.tell('gets-hold', { by, target });
      follow(referee, { target: target.id, grappledBy: by.id });
      return this;
    }
    if (move.means === 'throw') letGo(referee, target);

    const victim = returnsToSender(referee.rules, by, target) ? by : target;
    this.base ??= rollBase(referee, by, move);
    hurt(referee, by, victim, { base: this.base, margin, means: move }, (damage) =>
      referee.tell(victim === target ? 'hits' : 'returned', {
        by,
        target,
        details: { margin, damage },
        rules: ['damage'],
      }),
    );
    inflictEffects(referee, by, move.technique, victim);
    return this;
  }

  /** If it reached anyone, its user gets its own effects. They come last, so that every target meets the same blow. */
  end(): void {
    if (this.base !== undefined) inflictEffects(this.referee, this.by, this.move.technique);
  }
}

/** A defense technique's damage and effects fall on the attacker that it stopped, by `lead` more MR. */
export function strikeBack(
  referee: Referee<SaintSeiya>,
  defense: Move,
  target: Fighter<SaintSeiya>,
  lead: number,
): void {
  const { rules, fight } = referee;
  const by = fighterAt(fight, defense.by);
  if (defense.technique?.damage !== undefined) {
    const victim = returnsToSender(rules, by, target) ? by : target;
    const margin = rules.get('defense-damage') === 'flat' ? 0 : lead;
    hurt(referee, by, victim, { base: rollBase(referee, by, defense), margin, means: defense }, (damage) => {
      const telling = { by, target, details: { margin, damage }, rules: ['damage', 'defense-damage'] as const };
      referee.tell(victim === target ? 'strikes-back' : 'returned', telling);
    });
  }
  inflictEffects(referee, by, defense.technique, target);
  inflictEffects(referee, by, defense.technique);
}
