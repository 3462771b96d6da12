import { t } from '../../../../text/translate';
import { evaluate } from '../../../formula/evaluate';
import type { Path } from '../../../game';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { writtenLevels } from '../../../sheet/meters';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { CharacterState } from '../../../sheet/state';
import type { Derived, DerivedTraits } from '../../../system';
import { rulebookOf, type Formula } from '../file/rulebook';
import type { Custom } from '../game';
import { bearerOf, ownValue, Scene } from './scene';

export const derivedTraits: DerivedTraits<Custom> = {
  valueOf(hero, key) {
    const { character, armor, levels = writtenLevels(hero) } = hero;
    const state = { character, armored: armor !== undefined, effects: [], ...levels };
    const formula = rulebookOf(hero.rules).derived.get(key);
    return formula ? evaluate(formula.expression, new Scene({ own: { hero, state } })) : 0;
  },
  readGauges({ rules, armor, traits }) {
    const book = rulebookOf(rules);
    const fieldReadsGauge = (name: string): boolean => {
      const written = ownValue(armor, name) ?? book.definition.armor?.[name];
      const words =
        typeof written === 'string' ? unlessRefused(() => rules.formula(written, 'rolled-formula'))?.words : [];
      return words?.some(({ role, key }) => role !== 'trait' && !traits.has(key)) ?? false;
    };
    return [...book.derived.values()]
      .flatMap(({ expression }) => book.meaningsIn(expression))
      .some(({ kind, name }) => kind === 'gauge' || kind === 'maximum' || (kind === 'armor' && fieldReadsGauge(name)));
  },
};

/** The formula with each word's value beside it: `CA 11 + armor.bonus 5`. */
function workings({ expression: { text, words } }: Formula, scene: Scene): string {
  return words.reduceRight((how, word) => `${how.slice(0, word.end)} ${scene.word(word)}${how.slice(word.end)}`, text);
}

/** The armor if it reads one, or else the first trait of the sheet that it reads. */
function beside({ expression }: Formula, hero: PreparedCharacter<Custom>): Path | undefined {
  const meanings = rulebookOf(hero.rules).meaningsIn(expression);
  if (hero.armor && meanings.some(({ kind }) => kind === 'armor')) return ['armor'];
  const [trait] = meanings.flatMap(
    ({ kind, name }) => (kind === 'trait' && hero.traits.get(hero.traitKey(name))) || [],
  );
  return trait && [`${trait.kind}s`, trait.name];
}

export function derive(rules: Ruleset<Custom>, state: CharacterState<Custom>): Derived[] {
  const own = bearerOf(rules, state);
  const { hero } = own;
  return Array.from(rulebookOf(rules).derived, ([key, formula]) => {
    const { name } = formula;
    const figure = { key: name, label: name, value: hero.score(key) };
    if (hero.traits.has(key)) return { ...figure, how: t('Stated on the sheet') };
    return { ...figure, how: workings(formula, new Scene({ own })), beside: beside(formula, hero) };
  });
}
