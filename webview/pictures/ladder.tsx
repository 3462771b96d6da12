import type { JSX } from 'preact';
import type { FighterId } from '../../src/engine/fight/fight';
import { t } from '../../src/text/translate';
import { Icon } from '../controls/icon';
import { Portrait } from '../parts/portrait';
import type { Pawn, PictureProps } from './picture';
import './ladder.css';

interface LadderAction {
  readonly fighter: FighterId;
  /** `used` is said of one action, and `done` of a fighter's whole turn. */
  readonly state: 'due' | 'ready' | 'held' | 'used' | 'done';
  readonly flurry?: boolean;
}

interface LadderProps extends Pick<PictureProps<never>, 'tokens'> {
  readonly title: string;
  readonly rungs: readonly { readonly rank: number | string; readonly actions: readonly LadderAction[] }[];
}

function Action({ action, token }: { action: LadderAction; token: Pawn | undefined }): JSX.Element {
  const { state, flurry } = action;
  const states = { due: t('acts now'), ready: t('to come'), held: t('held'), used: t('used'), done: t('has acted') };
  const mark = state === 'held' ? states.held : flurry ? t('flurry') : undefined;
  return (
    <span class={`ladder-action ${state}`} style={{ borderLeftColor: token?.color }} title={states[state]}>
      {token && <Portrait portrait={token.portrait} size="tiny" />}
      <span class="ladder-name">{token?.name}</span>
      {(state === 'used' || state === 'done') && <Icon name="done" />}
      {mark && <small>{mark}</small>}
    </span>
  );
}

/** Each action on its rank, the first to play on the left. */
export function LadderPicture({ title, rungs, tokens }: LadderProps): JSX.Element | null {
  if (rungs.length === 0) return null;
  return (
    <ol class="ladder" aria-label={title}>
      {rungs.map(({ rank, actions }, place) => (
        <li key={place} aria-current={actions.some(({ state }) => state === 'due') ? 'step' : undefined}>
          <span class="ladder-rank">{rank}</span>
          {actions.map((action, index) => (
            <Action key={index} action={action} token={tokens.get(action.fighter)} />
          ))}
        </li>
      ))}
    </ol>
  );
}
