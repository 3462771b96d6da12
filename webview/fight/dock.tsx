import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { IconButton, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { useAnswer } from '../host';
import { Tabs } from '../parts/tabs';
import { Aftermath } from './aftermath';
import { AdvicePart, AnswerAll, AutomaticBar, PauseButton, takesTheTurn } from './automatic';
import { Foresight } from './foresight';
import { Lull } from './lull';
import { Offers } from './offers';
import { Override } from './override';
import type { Selection } from './selection';

export interface DockProps {
  readonly fight: FightView;
  readonly selection: Selection;
}

const RETRY_FOCUS_MS = [30, 150, 500];

/** Whom the game master's commands act on. */
function Subjects({ fight: { fighters, latecomers }, selection: { picked, onChange } }: DockProps): VNode {
  const everyone = [...fighters, ...latecomers];
  const options = everyone.map(({ id, name }) => ({ value: String(id), label: name }));
  const names = everyone.flatMap(({ id, name }) => (picked.includes(id) ? name : [])).join(', ');
  const several = picked.length > 1 ? [{ value: '', label: t('{count} fighters', { count: picked.length }) }] : [];
  return (
    <>
      <Select
        label={t('Fighter')}
        value={several.length > 0 ? '' : String(picked[0])}
        options={[...several, ...options]}
        onChange={(id) => onChange?.(Number(id))}
      />
      <span class="grow clip muted small" title={names}>
        {several.length > 0 ? names : t('Click other cards to add them.')}
      </span>
    </>
  );
}

/** The offers of the open drawer. */
function useOffers({ fight, selection: { drawer, picked } }: DockProps): readonly Offer[] {
  const [fighter = -1, ...others] = picked;
  const request = drawer === 'gm' ? { fighter, others } : undefined;
  const answer = useAnswer('gmOffers', request, fight);
  // The last answer stays until the next one comes, and may be for other fighters.
  if (request) return JSON.stringify(answer?.request) === JSON.stringify(request) ? (answer?.value ?? []) : [];
  const { automatic, fighters } = fight;
  // Those who play by themselves have no rows, until they are paused or awaited.
  const isLeftAlone = (id: FighterId | null): boolean =>
    automatic?.paused === false && fighters.some((card) => card.id === id && card.auto === 'plays' && !card.awaited);
  return fight.offers.filter(
    ({ tier, aside, fighter }) => tier === drawer && (aside ?? !(takesTheTurn(automatic) || isLeftAlone(fighter))),
  );
}

/** Held against the bottom edge, with what varies in height on top, so that no button moves under the pointer. */
export function Dock({ fight, selection, isCramped }: DockProps & { readonly isCramped: boolean }): VNode {
  const actions = usePanelActions();
  const { revision, prompt, fighters, automatic, forAll } = fight;
  const { drawer, focus, asked, open } = selection;
  const [advises, setAdvises] = useState(false);
  const offers = useOffers({ fight, selection });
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
    if (accepted) open('main');
    return accepted;
  };
  const advised = drawer === 'gm' ? selection.opened : (asked ?? fighters.find(({ awaited }) => awaited)?.id);
  const drawers = [
    { id: 'main', label: t('Actions') },
    { id: 'more', label: t('More') },
    { id: 'gm', label: t('Game master') },
    { id: 'override', label: t('Override') },
  ] as const;

  return (
    <section class="dock" aria-label={t('Commands')} onKeyDown={({ key }) => key === 'Escape' && open('main')}>
      <div class="titled">
        {drawer === 'gm' ? (
          <Subjects fight={fight} selection={selection} />
        ) : (
          <p class="prompt grow" role="status">
            {automatic?.next !== undefined && automatic.wait?.for === 'second-chance'
              ? t('The last roll can still be paid for.')
              : prompt}
          </p>
        )}
        {advised !== undefined && (
          <IconButton
            icon="idea"
            label={t('What the tactic would do')}
            pressed={advises}
            onClick={() => setAdvises(!advises)}
          />
        )}
        {automatic && <PauseButton automatic={automatic} />}
      </div>
      {advises && advised !== undefined && <AdvicePart fighter={advised} revision={revision} onPlay={play} />}
      {focus && offers.some(({ fighter }) => fighter === focus.by) && (
        <Foresight key={isCramped} focus={focus} revision={revision} isCramped={isCramped} />
      )}
      {actions.refusal}
      <div class="commands" ref={body}>
        {automatic && (
          <div hidden={drawer !== 'main'}>
            <AutomaticBar automatic={automatic} revision={revision} />
          </div>
        )}
        {drawer === 'main' && <Lull fight={fight} onPlay={play} />}
        {drawer === 'main' && forAll && !takesTheTurn(automatic) && <AnswerAll forAll={forAll} />}
        {drawer === 'override' ? (
          <Override fight={fight} onDone={() => open('main')} />
        ) : (
          <Offers
            key={drawer}
            fight={fight}
            offers={offers}
            asked={asked}
            isCramped={isCramped}
            aimed={selection.aimed}
            onAsk={selection.onAsk}
            onPlay={play}
            report={selection.onFocus}
          />
        )}
        {drawer === 'more' && offers.length === 0 && (
          <p class="muted">{t('There is no other command at this point.')}</p>
        )}
        {drawer === 'main' && fight.over && <Aftermath fight={fight} />}
      </div>
      <footer class="row">
        <Tabs label={t('Commands')} tabs={drawers} selected={drawer} onSelect={open} />
        {actions.switches}
      </footer>
    </section>
  );
}
