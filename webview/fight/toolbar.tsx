import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { isServed } from '../audience';
import { Button, IconButton } from '../controls';
import { usePanelActions } from '../panel-actions';
import { CopyTray } from './copy-tray';
import { PlayersSide } from './notices';
import { SheetButtons } from './sheet-buttons';

interface Switch {
  readonly on: boolean;
  readonly turn: (on: boolean) => void;
}

export interface ToolbarProps {
  readonly fight: FightView;
  readonly isWide: boolean;
  /** Absent when the encounter has none. */
  readonly notes?: Switch;
  readonly dice: Switch;
}

function PlayersTray({ fight }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  return (
    <div class="tray row" role="group" aria-label={t("Players' view")}>
      <Button appearance="secondary" onClick={() => void act('run', { command: 'openPlayersView' })}>
        {t("Open the players' view")}
      </Button>
      <Button appearance="secondary" onClick={() => void act('run', { command: 'invitePlayers' })}>
        {t('Invite the players')}
      </Button>
      <PlayersSide fight={fight} />
    </div>
  );
}

function saveText({ save }: FightView): string {
  if (save.state === 'failed') return t('Not saved');
  return save.state === 'unsaved' ? t('Replay') : save.state === 'saving' ? t('Saving…') : t('Saved');
}

export function Toolbar({ fight, isWide, notes, dice }: ToolbarProps): VNode {
  const { act } = usePanelActions();
  const [tray, setTray] = useState<'copy' | 'sheets' | 'players'>();
  const toggle = (name: typeof tray) => () => setTray(tray === name ? undefined : name);
  const { title, heading, undo, redo, step, steps } = fight;
  // The slider must not vanish under the pointer at the last step. In a fight that is played, the next command hides it.
  const [slidOver, setSlidOver] = useState<number>();
  const hasSlider = step < steps || slidOver === steps || (fight.save.state === 'unsaved' && steps > 0);
  return (
    <header class="toolbar" onKeyDown={({ key }) => key === 'Escape' && setTray(undefined)}>
      <div class="titled">
        <h2 class="clip">{title}</h2>
        {heading !== '' && <span class="badge">{heading}</span>}
        <span class="save grow muted small">{saveText(fight)}</span>
        <IconButton
          icon="undo"
          label={t('Undo')}
          title={undo === null ? undefined : t('Undo: {command}', { command: undo })}
          disabled={undo === null}
          onClick={() => void act('undo', {})}
        />
        <IconButton
          icon="redo"
          label={t('Redo')}
          title={redo === null ? undefined : t('Redo: {command}', { command: redo })}
          disabled={redo === null}
          onClick={() => void act('redo', {})}
        />
        <span class="separator" />
        {notes && (
          <IconButton
            icon="file"
            label={t("The encounter's notes")}
            pressed={notes.on}
            onClick={() => notes.turn(!notes.on)}
          />
        )}
        <IconButton
          icon="die"
          label={t('Show the dice in the log')}
          pressed={dice.on}
          onClick={() => dice.turn(!dice.on)}
        />
        <IconButton icon="copy" label={t('Copy')} onClick={toggle('copy')} />
        <IconButton icon="edit" label={t('Write on the sheets')} onClick={toggle('sheets')} />
        <IconButton icon="eye" label={t("Players' view")} onClick={toggle('players')} />
        {!isWide && !isServed() && (
          <IconButton
            icon="window"
            label={t('Give the table the whole window')}
            onClick={() => void act('run', { command: 'maximizeTable' })}
          />
        )}
        <IconButton
          icon="pause"
          label={t('Pause')}
          title={t('Pause this fight, to start or resume another')}
          onClick={() => void act('fight', { action: 'pause' })}
        />
      </div>
      {tray === 'copy' && <CopyTray />}
      {tray === 'sheets' && (
        <div class="tray row">
          <SheetButtons />
        </div>
      )}
      {tray === 'players' && <PlayersTray fight={fight} />}
      {hasSlider && (
        <label class="tray row">
          <span class="label">{t('Step {step} of {steps}', { step, steps })}</span>
          <input
            class="grow"
            type="range"
            min={0}
            max={steps}
            value={step}
            onInput={({ currentTarget }) => {
              setSlidOver(steps);
              void act('goTo', { step: currentTarget.valueAsNumber });
            }}
          />
        </label>
      )}
    </header>
  );
}
