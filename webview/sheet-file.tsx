import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../src/text/translate';
import { useDrawn } from './drawn';
import { ask, useKept } from './host';
import { PanelActionsProvider } from './panel-actions';
import { Empty } from './parts/empty';
import { Guard } from './parts/guard';
import { LastChange } from './sheets/last-change';
import { SheetChips } from './sheets/sheet-chips';
import type { SheetMode } from './sheets/sheet-page';
import { SheetSpread } from './sheets/sheet-spread';

/** The editor of a file of sheets. */
export function SheetFile(): VNode | null {
  const [sheetKey, setSheetKey] = useKept('sheet', '');
  const [mode, setMode] = useKept<SheetMode>('mode', 'edit');
  const drawn = useDrawn((turning) => turning.sheet !== undefined && setSheetKey(turning.sheet));
  const { revision, sheets, rolls, lastEdit } = drawn;
  const sheet = sheets?.find(({ key }) => key === sheetKey) ?? sheets?.[0];
  // The editor's commands act on the sheet that is shown.
  useEffect(() => void (sheet && ask('showSheets', { sheets: [sheet.key] })), [sheet?.key]);
  if (!sheets) return null;
  if (!sheet)
    return (
      <Empty
        icon="file"
        title={t('Paravent does not read this file')}
        text={t('It is ignored, deleted or an older version of a sheet. Open it as YAML to see its text.')}
      />
    );
  return (
    <PanelActionsProvider scene={sheet.key} revision={revision} settings={drawn}>
      <main>
        {sheets.length > 1 && (
          <div class="row open-sheets">
            <SheetChips label={t('Sheets of this file')} sheets={sheets} selected={sheet.key} onSelect={setSheetKey} />
          </div>
        )}
        <Guard>
          <SheetSpread sheets={sheets} sheet={sheet} last={rolls.at(-1)} mode={mode} onMode={setMode}>
            <LastChange lastEdit={lastEdit} />
          </SheetSpread>
        </Guard>
      </main>
    </PanelActionsProvider>
  );
}
