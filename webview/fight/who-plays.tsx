import type { VNode } from 'preact';
import type { Automation } from '../../src/engine/fight/fight';
import { t } from '../../src/text/translate';
import { Select } from '../controls';
import { usePanelActions } from '../panel-actions';

export interface WhoPlaysProps {
  /** The side or the copies that these fighters are. */
  readonly of: string;
  readonly fighters: readonly { readonly name: string; readonly auto?: Automation }[];
}

/** Leaves several fighters to their tactic, or takes them back in hand. */
export function WhoPlays({ of, fighters }: WhoPlaysProps): VNode {
  const { act } = usePanelActions();
  const [mode = 'hand', other] = new Set(fighters.map(({ auto }) => auto ?? 'hand'));
  const options = [
    ...(other ? [{ value: '', label: t('Mixed') }] : []),
    { value: 'hand', label: t('By hand') },
    { value: 'answers', label: t('Answers by itself') },
    { value: 'plays', label: t('Plays by itself') },
  ];
  const target = fighters.map(({ name }) => name);
  return (
    <Select
      label={t('Who plays {name}', { name: of })}
      value={other ? '' : mode}
      options={options}
      onChange={(chosen) => void act('play', { command: { do: 'auto', target, mode: chosen } })}
    />
  );
}
