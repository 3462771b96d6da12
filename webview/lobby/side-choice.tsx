import type { VNode } from 'preact';
import { t } from '../../src/text/translate';
import { Labeled, Select, TextInput } from '../controls';

export interface SideChoiceProps {
  readonly side: string;
  readonly isNew?: boolean;
  readonly sides: readonly string[];
  readonly onChange: (set: { side: string; isNew?: boolean }) => void;
}

/** No side has an empty name, so that value stands for a new one. */
const NEW_SIDE = '';

/** A name is typed only for a new side, so that a slip cannot make one. */
export function SideChoice({ side, isNew, sides, onChange }: SideChoiceProps): VNode {
  const options = [...sides.map((value) => ({ value, label: value })), { value: NEW_SIDE, label: t('New side…') }];
  const choose = (chosen: string): void => onChange({ side: chosen, isNew: chosen === NEW_SIDE });
  return (
    <>
      <Labeled label={t('Side')}>
        <Select label={t('Side')} value={isNew ? NEW_SIDE : side} options={options} onChange={choose} />
      </Labeled>
      {isNew && (
        <TextInput label={t('Name of the side')} value={side} onChange={(typed) => onChange({ side: typed })} />
      )}
    </>
  );
}
