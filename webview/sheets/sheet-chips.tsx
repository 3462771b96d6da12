import type { VNode } from 'preact';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Chip, Icon, IconButton } from '../controls';

export interface SheetChipsProps {
  readonly label: string;
  readonly sheets: readonly SheetView[];
  readonly selected: string | undefined;
  readonly onSelect: (key: string) => void;
  /** For the sheets whose file is not open. */
  readonly onPutAway?: (key: string) => void;
}

export function SheetChips({ label, sheets, selected, onSelect, onPutAway }: SheetChipsProps): VNode {
  return (
    <div class="sheet-chips" role="group" aria-label={label}>
      {sheets.map(({ key, name, problems, closed }) => (
        <span key={key}>
          <Chip pressed={key === selected} onClick={() => onSelect(key)}>
            {problems.length > 0 && <Icon name="warning" />} {name}
          </Chip>
          {closed && onPutAway && (
            <IconButton icon="close" label={t('Put away {name}', { name })} onClick={() => onPutAway(key)} />
          )}
        </span>
      ))}
    </div>
  );
}
