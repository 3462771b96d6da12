import type { JSX } from 'preact';
import type { Ladder } from '../../src/engine/systems/saint-seiya/game';
import { t } from '../../src/text/translate';
import { LadderPicture } from './ladder';
import type { GamePicture, PictureProps } from './picture';

export function Picture({ timeline: { rungs }, tokens }: PictureProps<Ladder>): JSX.Element | null {
  return <LadderPicture title={t('Initiative ladder')} rungs={rungs} tokens={tokens} />;
}

export const strip: GamePicture<Ladder>['strip'] = ({ rungs }) => ({
  title: t('Initiative ladder'),
  stops: rungs.map(({ rank, actions }) => ({
    label: String(rank),
    isCurrent: actions.some(({ state }) => state === 'due'),
    fighters: actions.flatMap(({ fighter, state }) => (state === 'used' ? [] : fighter)),
  })),
});
