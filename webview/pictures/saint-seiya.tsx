import type { JSX } from 'preact';
import type { Ladder, Rung } from '../../src/engine/systems/saint-seiya/game';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import type { GamePicture, PictureProps, Pawn } from './picture';
import './saint-seiya.css';

function Action({ action, token }: { action: Rung['actions'][number]; token: Pawn | undefined }): JSX.Element {
  const { state, flurry } = action;
  const states = { due: t('acts now'), ready: t('to come'), held: t('held'), used: t('used') };
  const mark = state === 'held' ? states.held : flurry ? t('flurry') : undefined;
  return (
    <span class={`ladder-action ${state}`} style={{ borderLeftColor: token?.color }} title={states[state]}>
      {token && <Portrait portrait={token.portrait} size="tiny" />}
      <span class="ladder-name">{token?.name}</span>
      {mark && <small>{mark}</small>}
    </span>
  );
}

/** The initiative ladder: each action on its rank, the highest first. */
export function Picture({ timeline: { rungs }, tokens }: PictureProps<Ladder>): JSX.Element | null {
  if (rungs.length === 0) return null;
  return (
    <ol class="ladder" aria-label={t('Initiative ladder')}>
      {rungs.map(({ rank, actions }) => (
        <li key={rank} aria-current={actions.some(({ state }) => state === 'due') ? 'step' : undefined}>
          <span class="ladder-rank">{rank}</span>
          {actions.map((action, index) => (
            <Action key={index} action={action} token={tokens.get(action.fighter)} />
          ))}
        </li>
      ))}
    </ol>
  );
}

export const strip: GamePicture<Ladder>['strip'] = ({ rungs }) => ({
  title: t('Initiative ladder'),
  stops: rungs.map(({ rank, actions }) => ({
    label: String(rank),
    isCurrent: actions.some(({ state }) => state === 'due'),
    fighters: actions.flatMap(({ fighter, state }) => (state === 'used' ? [] : fighter)),
  })),
});
