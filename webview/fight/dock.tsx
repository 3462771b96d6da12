import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Command } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { useAnswer } from '../host';
import { Tabs } from '../parts/tabs';
import { Foresight } from './foresight';
import type { Focus } from './offer-row';
import { Offers } from './offers';
import { Override } from './override';
import { SheetButtons } from './sheet-buttons';

export type Drawer = 'main' | 'more' | 'gm' | 'override';

export interface DockProps {
  readonly fight: FightView;
  readonly drawer: Drawer;
  /** The fighter that the game master's commands act on. */
  readonly selected: FighterId | undefined;
  readonly onOpen: (drawer: Drawer, selected?: FighterId) => void;
}

const RETRY_FOCUS_MS = [30, 150, 500];

function Aftermath(): VNode {
  const { act } = usePanelActions();
  return (
    <div class="row aftermath">
      <SheetButtons />
      <Button appearance="secondary" onClick={() => void act('fight', { action: 'pause' })}>
        {t('Close the fight')}
      </Button>
    </div>
  );
}

/** Held against the bottom edge, with what varies in height on top, so that no button moves under the pointer. */
export function Dock({ fight, drawer, selected, onOpen }: DockProps): VNode {
  const actions = usePanelActions();
  const { revision, prompt, fighters } = fight;
  const [focus, setFocus] = useState<Focus>();
  const [asked, setAsked] = useState<{ readonly revision: number; readonly fighter: FighterId }>();
  const gm = useAnswer('gmOffers', drawer === 'gm' ? { fighter: selected ?? -1 } : undefined, fight)?.value;
  // The last answer stays until the next one comes, and may be for another fighter.
  const ownOffers = gm?.every(({ fighter }) => fighter === null || fighter === selected) ? gm : [];
  const offers = drawer === 'gm' ? ownOffers : fight.offers.filter(({ tier }) => tier === drawer);
  const body = useRef<HTMLDivElement>(null);

  // A command takes its own button away. The keyboard goes on from the next one.
  useEffect(() => {
    const goOn = (): void => {
      if (document.hasFocus() && document.activeElement === document.body)
        body.current?.querySelector<HTMLElement>('vscode-button[appearance="primary"]')?.focus({ preventScroll: true });
    };
    goOn();
    // The toolkit may not have drawn a new button yet, and until then it takes no focus.
    const retries = RETRY_FOCUS_MS.map((delay) => setTimeout(goOn, delay));
    window.addEventListener('focus', goOn);
    return () => {
      retries.forEach(clearTimeout);
      window.removeEventListener('focus', goOn);
    };
  }, [revision, drawer]);

  const play = async (command: Command): Promise<boolean> => {
    const accepted = await actions.roll('play', { command });
    if (accepted) onOpen('main');
    return accepted;
  };
  const inFocus = offers.some(({ command, refusal }) => refusal === undefined && command.do === focus?.command.do);
  const options = fighters.map(({ id, name }) => ({ value: String(id), label: name }));
  const drawers = [
    { id: 'main', label: t('Actions') },
    { id: 'more', label: t('More') },
    { id: 'gm', label: t('Game master') },
    { id: 'override', label: t('Override') },
  ] as const;

  return (
    <section class="dock" aria-label={t('Commands')} onKeyDown={({ key }) => key === 'Escape' && onOpen('main')}>
      {drawer === 'gm' && selected !== undefined ? (
        <p class="row">
          <Select
            label={t('Fighter')}
            value={String(selected)}
            options={options}
            onChange={(id) => onOpen('gm', Number(id))}
          />
          <span class="muted small">{t('All of this is logged and can be undone.')}</span>
        </p>
      ) : (
        <p class="prompt" role="status">
          {prompt}
        </p>
      )}
      {focus && inFocus && drawer !== 'gm' && <Foresight focus={focus} revision={revision} />}
      {actions.refusal}
      <div class="drawer" ref={body}>
        {drawer === 'override' ? (
          <Override fight={fight} onDone={() => onOpen('main')} />
        ) : (
          <Offers
            key={drawer}
            fight={fight}
            offers={offers}
            asked={asked?.revision === revision ? asked.fighter : undefined}
            onAsk={(fighter) => setAsked({ revision, fighter })}
            onPlay={play}
            report={setFocus}
          />
        )}
        {drawer === 'more' && offers.length === 0 && (
          <p class="muted">{t('There is no other command at this point.')}</p>
        )}
        {drawer === 'main' && fight.over && <Aftermath />}
      </div>
      <footer class="row">
        <Tabs label={t('Commands')} tabs={drawers} selected={drawer} onSelect={onOpen} />
        {actions.switches}
      </footer>
    </section>
  );
}
