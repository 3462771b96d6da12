import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { PartView, SeatView } from '../../src/table/seats/seat-view';
import type { BoardView } from '../../src/table/view/board';
import type { LogEntry } from '../../src/table/view/log';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { DiceDialog, type DiceQuestion } from '../dice-dialog';
import { BoardPart } from '../fight/board';
import { Foresight } from '../fight/foresight';
import { Offers } from '../fight/offers';
import { useSelection } from '../fight/selection';
import { ask } from '../host';
import { Log } from '../log/log';
import { usePanelActions } from '../panel-actions';
import { Tabs } from '../parts/tabs';

export interface OwnFightProps {
  readonly board: BoardView;
  readonly log: readonly LogEntry[];
  readonly seat: SeatView;
  readonly version: number;
}

/** The real dice that a command waits for, whoever gave it. */
function OwedDice({ mark, dice }: Pick<PartView, 'mark'> & Required<Pick<PartView, 'dice'>>): VNode {
  const [question, setQuestion] = useState<DiceQuestion>();
  const open = (refusal?: string): void => {
    const reply: DiceQuestion['reply'] = (given) => {
      if (given === 'cancel') {
        setQuestion(undefined);
        return;
      }
      const request = {
        action: 'roll',
        given: dice.faces.length,
        dice: given === 'random' ? ['rest' as const] : given,
      } as const;
      void ask('owedDice', request, mark).then((answer) => answer.refusal !== undefined && open(answer.refusal));
    };
    setQuestion({ ...dice, refusal, reply });
  };
  useEffect(() => open(), []);
  return (
    <div class="row">
      <Button onClick={() => open()}>{t('Roll {count}d{sides}', { count: dice.count, sides: dice.sides })}</Button>
      {question && <DiceDialog question={question} />}
    </div>
  );
}

/** Whether the player may act, or say that they will not, before the game master's next step. */
function mayGoOn({ fighters }: BoardView, part: PartView | undefined): boolean {
  return part?.turn === 'due' && !part.dice && !fighters.some(({ awaited, mustAnswer }) => awaited || mustAnswer);
}

/** The board's own prompt says who is awaited, and not what this player may do meanwhile. */
function promptFor(board: BoardView, part: PartView | undefined): string | undefined {
  if (part?.dice) return t('Roll your dice.');
  if (part?.othersRoll) return t('Real dice are being rolled.');
  if (part?.holdsUp) return t('The last roll can still be paid for.');
  if (mayGoOn(board, part)) return t('You may act before the game master goes on.');
  // “Your turn” stands above it.
  if (part?.turn === 'due') return undefined;
  if (board.fighters.some(({ id, awaited }) => awaited && id === part?.fighter))
    return t('Waiting for the game master.');
  return part?.turn === 'open' ? `${board.prompt} ${t('You may act.')}` : board.prompt;
}

/** The fight as one player sees it, with their own commands. */
export function OwnFight({ board, log, seat: { part, absence, seesOdds }, version }: OwnFightProps): VNode {
  const { act, refusal, switches } = usePanelActions();
  const { fighters, heading } = board;
  const { offers: all = [], forecast = [], mark = 0 } = part ?? {};
  const selection = useSelection({ fighters, latecomers: [], offers: all, revision: mark }, false);
  const hasMore = all.some(({ tier }) => tier === 'more');
  const drawer = hasMore ? selection.drawer : 'main';
  const offers = all.filter(({ tier }) => tier === drawer);
  const { focus } = selection;
  const play = async (command: Command): Promise<boolean> => {
    const accepted = await act('play', { command });
    if (accepted) selection.open('main');
    return accepted;
  };
  const drawers = [
    { id: 'main', label: t('Actions') },
    { id: 'more', label: t('More') },
  ] as const;
  const [opened, setOpened] = useState<FighterId>();
  const onPick = (ids: readonly FighterId[]): void => {
    if (ids.some(selection.canAim)) selection.onPick(ids);
    else setOpened(ids[0] === opened ? undefined : ids[0]);
  };
  const prompt = promptFor(board, part);
  const hasOdds = offers.some(({ command }) => forecast.includes(command.do));
  return (
    <div class="fight own-fight">
      {prompt !== undefined && (
        <header class="toolbar titled">
          {heading !== '' && <span class="badge">{heading}</span>}
          <p class="prompt grow">{prompt}</p>
        </header>
      )}
      <BoardPart board={board} actions={{ ...selection, opened, onPick }} isTight />
      <Log entries={log} unfolded={part?.turn === 'due'} />
      <section class="dock" aria-label={t('Commands')}>
        {absence !== undefined && <p class="muted">{absence}</p>}
        {focus && offers.length > 0 && <Foresight focus={focus} revision={version} isCramped />}
        {refusal}
        {part?.dice && <OwedDice key={JSON.stringify([mark, part.dice])} mark={mark} dice={part.dice} />}
        {offers.length > 0 && (
          <div class="commands">
            <Offers
              key={drawer}
              fight={{ fighters, forecast, revision: version }}
              offers={offers}
              asked={part?.fighter}
              isCramped
              aimed={selection.aimed}
              onAsk={selection.onAsk}
              onPlay={play}
              report={selection.onFocus}
            />
          </div>
        )}
        {hasOdds && !seesOdds && <p class="muted small odds-note">{t('The odds are those of your own roll alone.')}</p>}
        <footer class="row">
          {hasMore && <Tabs label={t('Commands')} tabs={drawers} selected={drawer} onSelect={selection.open} />}
          {switches}
          {(part?.holdsUp ?? mayGoOn(board, part)) && (
            <Button appearance="secondary" onClick={() => void act('automatic', { action: 'resume' })}>
              {t('Go on')}
            </Button>
          )}
        </footer>
      </section>
    </div>
  );
}
