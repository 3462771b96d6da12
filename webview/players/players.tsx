import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayersView } from '../../src/table/view/players';
import { t } from '../../src/text/translate';
import { BoardPart } from '../fight/board';
import { connect } from '../host';
import { Log } from '../log/log';
import { Empty } from '../parts/empty';
import { TaskPart } from '../parts/task';
import './players.css';

export function Players(): VNode | null {
  const [view, setView] = useState<PlayersView>();
  useEffect(() => connect((update) => update.type === 'players' && setView(update.view)), []);
  if (!view) return null;
  const { fight, log, tasks } = view;
  if (!fight && log.length + tasks.length === 0) {
    return (
      <Empty
        icon="eye"
        title={t("Players' view")}
        text={t(
          'Move this tab to the screen that the players see. Fights and open rolls show here, and nothing hidden or secret.',
        )}
      />
    );
  }
  return (
    <main class={fight ? 'players in-fight' : 'players'}>
      {fight && (
        <>
          <header class="titled">
            {fight.heading !== '' && <span class="badge">{fight.heading}</span>}
            <h2 aria-live="polite">{fight.prompt}</h2>
          </header>
          <BoardPart board={fight} />
        </>
      )}
      {tasks.length > 0 && (
        <div class="board">
          {tasks.map((task, index) => (
            <TaskPart key={index} task={task} />
          ))}
        </div>
      )}
      <Log entries={log} />
    </main>
  );
}
