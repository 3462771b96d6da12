import { prepared } from '../effects/active';
import type { CharacterSource, Offer } from '../fight/command';
import { decide, offers } from '../fight/decide';
import type { Field, FieldOption } from '../fight/fields';
import { fighterAt, type Fight, type FighterId } from '../fight/fight';
import { usualCommand } from '../fight/random-command';
import { locatedReason } from '../formula/located';
import type { Game } from '../game';
import { unlessRefused, type Refusal } from '../refusal';
import { failingAmount } from '../techniques/cost';
import { formulaFailure } from './dry-run';
import { kindOf, ONES } from './foresee';

type Choice = Extract<Field, { options: unknown }>;
type Change = Readonly<Record<string, unknown>>;

const isOpen = ({ refusal }: FieldOption): boolean => refusal === undefined;

function isChoice(field: Field): field is Choice {
  return 'options' in field;
}

function namesFighters(field: Choice): boolean {
  return field.options.some(({ fighter }) => fighter !== undefined);
}

/** Other ways to fill a form in, one field at a time: a formula may read the weapon, or the points spent. */
function otherWays(fields: readonly Field[]): Change[] {
  const valuesOf = (field: Field): unknown[] => {
    if (field.type === 'flag') return [!field.value];
    if (field.type === 'number') return field.value !== null && field.value < field.max ? [field.value + 1] : [];
    return field.type === 'choice' && !namesFighters(field)
      ? field.options.filter(isOpen).map(({ value }) => value)
      : [];
  };
  return fields.flatMap((field) => valuesOf(field).map((value) => ({ [field.key]: value })));
}

/** Tries the offers of one fight. Fighters of one kind are tried once. */
class OfferChecker<G extends Game> {
  private readonly kinds: string[] = [];
  /** The trials that went well. A failure is not shared, since it may name its fighter. */
  private readonly sound = new Set<string>();
  private readonly reasons = new Map<string, string>();

  constructor(
    private readonly fight: Fight<G>,
    private readonly source?: CharacterSource<G>,
  ) {}

  checked(offer: Offer): Offer {
    if (offer.refusal !== undefined || !this.mayFail(offer)) return offer;
    const failure = this.failure(offer);
    // Trying every target is only worth it for a formula that one of them could make divide by 0.
    if (!failure && !this.fight.rules.ownExpressions.some(({ divides }) => divides)) return offer;
    const way = failure && otherWays(offer.fields).find((change) => this.isAccepted(offer, change));
    if (way)
      return {
        ...offer,
        fields: offer.fields.map((field) => (field.key in way ? this.withMeansTried(offer, field) : field)),
      };
    const fields = offer.fields.map((field) =>
      isChoice(field) && namesFighters(field) ? this.withTargetsTried(offer, field) : field,
    );
    const left = failure && this.failure({ ...offer, fields });
    return left ? { ...offer, refusal: this.reason(left) } : { ...offer, fields };
  }

  /** Paravent's own formulas never fail, and a technique's own are checked when it is offered. */
  private mayFail({ fighter }: Offer): boolean {
    const { fight } = this;
    if (fight.rules.mayFail) return true;
    const by = fight.fighters[fighter ?? -1];
    if (!by) return false;
    return prepared(fight.rules, by).weapons.some((weapon) => failingAmount(fight.rules, by, weapon) !== undefined);
  }

  private failure(offer: Offer, change: Change = {}): Refusal | undefined {
    const command = { ...usualCommand(offer), ...this.oneOfEachKind(offer), ...change };
    const trial = JSON.stringify({
      ...command,
      by: offer.fighter === null ? command.by : this.kinds.indexOf(this.kindOf(offer.fighter)),
    });
    if (this.sound.has(trial)) return undefined;
    const failure = unlessRefused(() => formulaFailure({ fight: this.fight, command }));
    if (!failure) this.sound.add(trial);
    return failure;
  }

  /** Forty guards among a form's targets tell no more than one does. */
  private oneOfEachKind({ fields }: Offer): Change {
    const change: Record<string, string[]> = {};
    for (const field of fields) {
      if (field.type !== 'choices') continue;
      const chosen = field.options.filter(({ value }) => field.value.includes(value));
      change[field.key] = [...new Map(chosen.map((option) => [this.kind(option), option.value])).values()];
    }
    return change;
  }

  private isAccepted(offer: Offer, change: Change): boolean {
    const command = { ...usualCommand(offer), ...change };
    return !this.failure(offer, change) && !decide(this.fight, command, ONES).refusal;
  }

  /** Greys the options, such as weapons, with which the command fails whoever its target, and opens on one that works. */
  private withMeansTried(offer: Offer, field: Field): Field {
    if (field.type !== 'choice' || field.value === null) return field;
    const aims = offer.fields
      .filter(isChoice)
      .filter(namesFighters)
      .flatMap((aim) => this.aimsOf(aim).map(([, change]) => change));
    const failures = field.options.map((option) => this.failure(offer, { [field.key]: option.value }));
    const options = field.options.map((option, index) => {
      const failure = isOpen(option) ? failures[index] : undefined;
      const always = failure && aims.every((aim) => this.failure(offer, { ...aim, [field.key]: option.value }));
      return always ? { ...option, refusal: this.reason(failure) } : option;
    });
    const works = field.options.find((option, index) => isOpen(option) && !failures[index]);
    return { ...field, options, value: works?.value ?? field.value };
  }

  /** For each kind of fighter that a field may name, the change that aims at one. */
  private aimsOf({ key, type, options }: Choice): [kind: string, change: Change][] {
    const open = options.filter(isOpen);
    return [
      ...new Map(
        open.map((option) => [this.kind(option), { [key]: type === 'choices' ? [option.value] : option.value }]),
      ),
    ];
  }

  private kind({ fighter, value }: FieldOption): string {
    return fighter === undefined ? value : this.kindOf(fighter);
  }

  private kindOf(fighter: FighterId): string {
    return (this.kinds[fighter] ??= kindOf(this.fight, fighterAt(this.fight, fighter)));
  }

  /** Greys the fighters against whom the command fails. The form then opens on another of their side, if any is left. */
  private withTargetsTried(offer: Offer, field: Choice): Choice {
    const failures = new Map(this.aimsOf(field).map(([kind, change]) => [kind, this.failure(offer, change)]));
    const options = field.options.map((option) => {
      const failure = isOpen(option) ? failures.get(this.kind(option)) : undefined;
      return failure ? { ...option, refusal: this.reason(failure) } : option;
    });
    const chosen = options.filter(({ value }) => [field.value].flat().includes(value));
    const sideOf = (option?: FieldOption): string | undefined => this.fight.fighters[option?.fighter ?? -1]?.side;
    const other = options.find((option) => isOpen(option) && sideOf(option) === sideOf(chosen[0]));
    const values = (chosen.some(isOpen) ? chosen.filter(isOpen) : other ? [other] : chosen).map(({ value }) => value);
    return field.type === 'choices'
      ? { ...field, options, value: values }
      : { ...field, options, value: values[0] ?? null };
  }

  private reason(failure: Refusal): string {
    const reason = this.reasons.get(failure.message) ?? locatedReason(failure, this.source);
    this.reasons.set(failure.message, reason);
    return reason;
  }
}

/**
 * The offers of a fight, with those greyed that would meet a formula that fails, even after an answer. Where only some
 * targets would, those are greyed and the others stay. The simulator does without these trials.
 */
export function checkedOffers<G extends Game>(fight: Fight<G>, source?: CharacterSource<G>): Offer[] {
  const checker = new OfferChecker(fight, source);
  return offers(fight, { source }).map((offer) => checker.checked(offer));
}
