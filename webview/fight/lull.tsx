import type { VNode } from 'preact';
import type { Command } from '../../src/engine/fight/command';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button } from '../controls';

export interface LullProps {
  readonly fight: FightView;
  readonly onPlay: (command: Command) => unknown;
}

/** Spares the game master the empty turns before the next opponents come. */
export function Lull({ fight: { awaitedWave }, onPlay }: LullProps): VNode | null {
  if (!awaitedWave) return null;
  const { due, names } = awaitedWave;
  return (
    <div class="row lull">
      <Button onClick={() => onPlay({ do: 'bring-in', target: names })}>{t('Bring in now')}</Button>
      <span class="grow">{t('No opponent stands. To come ({due}): {names}.', { due, names: names.join(', ') })}</span>
    </div>
  );
}
