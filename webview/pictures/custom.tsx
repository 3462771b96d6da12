import type { JSX } from 'preact';
import type { OrderOfPlay } from '../../src/engine/systems/custom/game';
import { t } from '../../src/text/translate';
import { LadderPicture } from './ladder';
import type { GamePicture, PictureProps } from './picture';

const STATES = { done: 'done', acting: 'due', 'to-come': 'ready' } as const;

/** Each fighter under its initiative or, in a game that has none, under its place. */
export function Picture({ timeline: { places }, tokens }: PictureProps<OrderOfPlay>): JSX.Element | null {
  const rungs = places.map(({ fighter, initiative, state }, index) => ({
    rank: initiative ?? (places.every((place) => place.initiative === null) ? index + 1 : '—'),
    actions: [{ fighter, state: STATES[state] }],
  }));
  return <LadderPicture title={t('Order of play')} rungs={rungs} tokens={tokens} />;
}

export const strip: GamePicture<OrderOfPlay>['strip'] = ({ places }) => {
  const who = (wanted: keyof typeof STATES): number[] =>
    places.flatMap(({ fighter, state }) => (state === wanted ? fighter : []));
  return {
    title: t('Order of play'),
    stops: [
      { label: t('acts now'), isCurrent: true, fighters: who('acting') },
      { label: t('to come'), fighters: who('to-come') },
    ],
  };
};
