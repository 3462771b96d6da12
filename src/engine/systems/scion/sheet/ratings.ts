import { t, translate } from '../../../../text/translate';
import type { Rating, RatingGroup } from '../../../sheet/experience';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { Scion } from '../game';
import { epicEntries } from './epic';
import { virtueGauges } from './virtues';

export const RATING_KINDS = ['epic', 'virtue'] as const;

/** Each attribute can be made Epic. Dots that are already written keep their own spelling of it. */
function epicRatings(hero: PreparedCharacter<Scion>): Rating[] {
  const entries = epicEntries(hero.character);
  return [...hero.traits.values()]
    .filter(({ kind }) => kind === 'attribute')
    .map(({ key, name }) => {
      const [written, score] = entries.find(([attribute]) => hero.traitKey(attribute) === key) ?? [name, 0];
      return { kind: 'epic', name: t('Epic {attribute}', { attribute: name }), score, path: ['epic', written] };
    });
}

export function ratings(hero: PreparedCharacter<Scion>): RatingGroup[] {
  const virtues = virtueGauges(hero.sheet).map(({ label, max, path }) => ({
    kind: 'virtue',
    name: translate(label),
    score: max,
    path,
  }));
  return [
    { title: t('Epic attributes'), ratings: epicRatings(hero) },
    { title: t('Virtues'), ratings: virtues },
  ];
}
