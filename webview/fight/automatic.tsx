import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Command } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { Requests } from '../../src/table/protocol/requests';
import type { AutomaticView } from '../../src/table/view/automatic';
import type { AnswersForAll } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, IconButton } from '../controls';
import { useAnswer } from '../host';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';

type Action = Requests['automatic']['action'];

/** Whether the move that is due belongs to a tactic alone, so that there is no command to choose. */
export function takesTheTurn(automatic: AutomaticView | null): boolean {
  const wait = automatic?.wait?.for;
  return automatic?.next !== undefined && wait !== 'resume' && wait !== 'stopped';
}

export function PauseButton({ automatic: { paused } }: { readonly automatic: AutomaticView }): VNode {
  const { roll } = usePanelActions();
  return (
    <IconButton
      icon="auto"
      label={t('Automatic play')}
      title={paused ? t('Resume automatic play') : t('Pause automatic play')}
      pressed={!paused}
      onClick={() => void roll('automatic', { action: paused ? 'resume' : 'pause' })}
    />
  );
}

/** The automatic move that is due, and what it waits for. */
export function AutomaticBar({
  automatic: { next, wait },
  revision,
}: {
  readonly automatic: AutomaticView;
  readonly revision: number;
}): VNode | null {
  const { roll } = usePanelActions();
  const send = (action: Action): void => void roll('automatic', { action });
  const button = (action: Action, label: string, appearance: 'primary' | 'secondary' = 'primary'): VNode => (
    <Button appearance={appearance} onClick={() => send(action)}>
      {label}
    </Button>
  );
  const needsDice = wait?.for === 'dice';
  // The click that led here already asked for this roll.
  useEffect(() => {
    if (needsDice) send('roll');
  }, [needsDice, revision]);
  const stopped = wait?.reason !== undefined && <Banner tone="warning" text={wait.reason} />;
  // The list of what waits tells of a player's dice.
  if (next === undefined || wait?.for === 'player') return stopped || null;
  return (
    <>
      {stopped}
      <div class="row automatic" role="group" aria-label={t('Automatic play')}>
        {!wait && button('pause', t('Pause automatic play'), 'secondary')}
        {needsDice && button('roll', t('Roll the dice'))}
        {wait && !needsDice && button('resume', t('Go on'))}
        {(wait?.for === 'resume' || wait?.for === 'stopped') && button('step', t('One move'), 'secondary')}
        <span class="grow muted">
          {wait ? t('Next: {move}', { move: next }) : t('The automatic fighters are playing…')}
        </span>
      </div>
    </>
  );
}

export interface AdviceProps {
  readonly fighter: FighterId;
  readonly revision: number;
  readonly onPlay: (command: Command) => unknown;
}

/** What a fighter's tactic would do. */
export function AdvicePart({ fighter, revision, onPlay }: AdviceProps): VNode {
  const answer = useAnswer('advice', { fighter }, revision);
  const advice = answer?.version === revision && answer.request.fighter === fighter ? answer.value : undefined;
  const { command } = advice ?? {};
  return (
    <div class="row advice" role="group" aria-label={t('What the tactic would do')}>
      {command && (
        <Button appearance="secondary" onClick={() => onPlay(command)}>
          {t('Play it')}
        </Button>
      )}
      <span class="grow" title={advice?.tactic}>
        {advice?.text} {!command && <span class="muted">{advice?.tactic}</span>}
      </span>
    </div>
  );
}

export function AnswerAll({ forAll: { count, offers } }: { readonly forAll: AnswersForAll }): VNode {
  const { roll } = usePanelActions();
  const label = t('All {count} targets', { count });
  const button = (text: string, command?: Command): VNode => (
    <Button key={text} appearance="secondary" onClick={() => void roll('answerAll', { command })}>
      {text}
    </Button>
  );
  // A variant that is a figure, such as a DV, is the first target's alone.
  const isAlone = (name: string): boolean => offers.filter(({ command }) => command.do === name).length === 1;
  return (
    <div class="row for-all" role="group" aria-label={label}>
      <b>{label}</b>
      {offers.map(({ label: name, variant, command }) =>
        button(isAlone(command.do) ? name : (variant ?? name), command),
      )}
      {button(t('By their tactics'))}
    </div>
  );
}
