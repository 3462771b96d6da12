import { normalizeName } from '../../text/names';
import type { Term } from '../dice/check';
import { effectFrom, effectList, type EffectData } from '../effects/effect';
import { evaluate, type Scope } from '../formula/evaluate';
import type { Expression } from '../formula/expression';
import { Vocabulary, type VocabularyEntry } from '../formula/vocabulary';
import type { Character, Game, Item, Weapon } from '../game';
import type { HouseRule, Ruleset } from '../ruleset';
import { DerivedValues } from './derived-values';
import { itemsOf } from './items';
import { knownTrait, traitKey } from './known-traits';
import { repertoireOf, type Repertoire } from './repertoire';
import type { Levels, Spending } from './state';
import { expressionTerms, type Variables } from './terms';
import { readTraits, type SheetTraits, type Trait } from './traits';

/** Effects that stack can change a trait in endless ways, and each way is prepared apart. */
const MOST_VARIANTS = 200;

/** Of two with one name, the first is kept: the sheet's own, before its armor's. */
function withGear<Named extends { readonly name: string }>(
  own: readonly Named[],
  gear: readonly Named[],
): readonly Named[] {
  if (gear.length === 0) return own;
  const names = new Set(own.map(({ name }) => normalizeName(name)));
  return [...own, ...gear.filter(({ name }) => !names.has(normalizeName(name)))];
}

/**
 * All that the rules work out from one character, worked out once. `Ruleset.prepare` gives it as its sheet has it, and
 * `prepared` as it stands now: each set of changed traits, in armor or out of it, is another such object.
 */
export class PreparedCharacter<G extends Game = Game> {
  readonly sheet: G['character'];
  readonly weapons: readonly Weapon<G>[];
  readonly techniques: readonly G['technique'][];
  /** The sheet's modifiers, its armor's, and the effects of its passive techniques. */
  readonly standing: readonly EffectData[];
  /** Whether one of those changes a trait. */
  readonly changesTraits: boolean;
  /** Whether one of those has a `when`. */
  readonly isConditional: boolean;

  /** Filled in by `techniquesFor`. */
  readonly techniquesByUse = new Map<string, readonly G['technique'][]>();
  /** Filled in by `costOf`. A cost may be a share of a maximum, so each is kept with the gauges that it was for. */
  readonly costs = new Map<G['technique'], { readonly meters: Levels['meters']; readonly cost: Spending }>();

  private readonly traitsByName = new Map<string, Trait | null>();
  private readonly variants = new Map<string, PreparedCharacter<G>>();
  private readonly terms = new WeakMap<Expression, readonly Term[]>();
  private unarmored?: PreparedCharacter<G>;
  private lazy: {
    vocabulary?: Vocabulary;
    repertoire?: Repertoire;
    profile?: G['profile'];
    items?: readonly Item<G>[];
    derived?: DerivedValues<G>;
    byGauges?: Map<string, PreparedCharacter<G>> | null;
  } = {};

  constructor(
    readonly rules: Ruleset<G>,
    readonly character: Character<G>,
    /** Absent when it is off or broken. */
    readonly armor: G['armor'] | undefined,
    private readonly sheetTraits: SheetTraits = readTraits(rules.system, character),
    /** Whether an effect has changed a trait. */
    readonly isChanged = false,
    /** Its gauges just now, when a derived trait reads them. Otherwise they are as on its sheet. */
    readonly levels?: Levels,
  ) {
    const { sheet, techniques, armorTechniques = [] } = character;
    this.sheet = sheet;
    this.weapons = withGear(sheet.weapons ?? [], armor?.weapons ?? []);
    this.techniques = withGear(techniques, armor ? armorTechniques : []);
    const sources = [
      { name: sheet.name, effect: sheet.modifiers },
      ...(armor ? [{ name: armor.name, effect: armor.modifiers }] : []),
      ...this.techniques.filter(({ use }) => use === 'passive'),
    ];
    this.standing = sources.flatMap(({ name, effect }) =>
      effectList(effect).map((written) => effectFrom(rules.system, written, name)),
    );
    this.changesTraits = this.standing.some(({ traits }) => traits !== undefined);
    this.isConditional = this.standing.some(({ when }) => when !== undefined);
  }

  /** By key, in the sheet's order. */
  get traits(): ReadonlyMap<string, Trait> {
    return this.sheetTraits.byKey;
  }

  /** The words of this character's rolls: its own traits first, then the game's. */
  get vocabulary(): Vocabulary {
    const entry = ({ name, key }: Trait): VocabularyEntry => ({ name, key, role: 'trait' });
    return (this.lazy.vocabulary ??= new Vocabulary(Array.from(this.traits.values(), entry), this.rules.vocabulary));
  }

  get repertoire(): Repertoire {
    return (this.lazy.repertoire ??= repertoireOf(this));
  }

  get items(): readonly Item<G>[] {
    return (this.lazy.items ??= itemsOf(this.character));
  }

  /** What the game works out for itself, such as ways to attack. */
  get profile(): G['profile'] {
    return (this.lazy.profile ??= this.rules.system.prepare(this));
  }

  /** The trait that this character has under a name or a key. */
  trait(name: string): Trait | undefined {
    let trait = this.traitsByName.get(name);
    if (trait === undefined) this.traitsByName.set(name, (trait = this.traitWithKey(this.traitKey(name)) ?? null));
    return trait ?? undefined;
  }

  /** The key that a name has on this sheet, whether the sheet has the trait or not. */
  traitKey(name: string): string {
    const { byKey, byName } = this.sheetTraits;
    const special = byName.size > 0 ? byName.get(normalizeName(name)) : undefined;
    return byKey.get(special ?? name)?.key ?? traitKey(this.rules.system, name);
  }

  /** A trait's value, or 0 when the sheet lacks it. */
  score(name: string): number {
    return this.trait(name)?.value ?? 0;
  }

  /** A trait as a term of a roll. `name` stands in for one that the sheet lacks. */
  term(name: string): Term {
    const trait = this.trait(name);
    return trait
      ? { label: trait.name, value: trait.value, unit: 'trait', trait: trait.key }
      : { label: name, value: 0, unit: 'trait', trait: this.traitKey(name), untrained: true };
  }

  /** A roll's own terms, but for its dice. Without variables they never change. */
  termsOf(expression: Expression, variables?: Variables): readonly Term[] {
    if (variables) return expressionTerms(this, expression, variables);
    let terms = this.terms.get(expression);
    if (!terms) this.terms.set(expression, (terms = expressionTerms(this, expression)));
    return terms;
  }

  scope(variables: Variables = {}): Scope {
    return {
      owner: this.sheet.name,
      word: ({ key, role }) => {
        if (role !== 'variable') return this.score(key);
        const value = variables[key] ?? 0;
        return typeof value === 'number' ? value : value.value;
      },
    };
  }

  /** The value of a house rule's formula that rolls no dice. */
  formula(name: HouseRule<G>, variables?: Variables): number {
    return evaluate(this.rules.expression(name), this.scope(variables));
  }

  wearing(armored: boolean): PreparedCharacter<G> {
    if (armored || !this.armor) return this;
    return (this.unarmored ??= new PreparedCharacter(this.rules, this.character, undefined, this.sheetTraits));
  }

  /** With these gauges, if a derived trait reads any. */
  at({ meters, gauges }: Levels): PreparedCharacter<G> {
    const { rules, lazy } = this;
    if (lazy.byGauges === undefined) lazy.byGauges = rules.system.derivedTraits?.readGauges(this) ? new Map() : null;
    if (!lazy.byGauges) return this;
    const id = meters.map(({ key, max }) => `${gauges[key] ?? 0}/${max}`).join();
    let variant = lazy.byGauges.get(id);
    if (!variant) {
      if (lazy.byGauges.size >= MOST_VARIANTS) lazy.byGauges.clear();
      const levels = { meters, gauges: { ...gauges } };
      variant = new PreparedCharacter(rules, this.character, this.armor, this.sheetTraits, false, levels);
      lazy.byGauges.set(id, variant);
    }
    return variant;
  }

  /** With the `traits` of these effects. No trait goes under 0, unless the game has negative ones. */
  changedBy(effects: readonly EffectData[]): PreparedCharacter<G> {
    let id = '';
    for (const { traits } of effects) for (const name in traits) id += `${name},${traits[name]},`;
    if (id === '') return this;
    let variant = this.variants.get(id);
    if (!variant) {
      const changes = effects.flatMap(({ traits = {} }) => Object.entries(traits));
      if (this.variants.size >= MOST_VARIANTS) this.variants.clear();
      variant = new PreparedCharacter(
        this.rules,
        this.character,
        this.armor,
        this.traitsAfter(changes),
        true,
        this.levels,
      );
      this.variants.set(id, variant);
    }
    return variant;
  }

  private traitWithKey(key: string): Trait | undefined {
    const { derivedTraits } = this.rules.system;
    const stated = this.traits.get(key);
    if (stated || !derivedTraits) return stated;
    return (this.lazy.derived ??= new DerivedValues(this, derivedTraits, this.sheetTraits.offsets)).withKey(key);
  }

  private traitsAfter(changes: readonly (readonly [name: string, change: number])[]): SheetTraits {
    const { system } = this.rules;
    const [byKey, offsets] = [new Map(this.traits), new Map<string, number>()];
    for (const [name, change] of changes) {
      const key = this.traitKey(name);
      const trait = byKey.get(key) ?? { key, name, kind: knownTrait(system, name)?.kind ?? 'skill', value: 0 };
      if (trait.kind === 'derived') offsets.set(key, (offsets.get(key) ?? 0) + change);
      else byKey.set(key, { ...trait, value: trait.value + change });
    }
    for (const trait of system.signedTraits ? [] : byKey.values())
      if (trait.value < 0) byKey.set(trait.key, { ...trait, value: 0 });
    return { ...this.sheetTraits, byKey, offsets };
  }
}
