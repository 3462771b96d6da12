import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LastEdit } from '../../src/table/protocol/updates';
import type { LobbyView } from '../../src/table/view/lobby';
import type { RollView } from '../../src/table/view/rolls';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button, Chip } from '../controls';
import { ask, useKept } from '../host';
import { PartyPage } from '../party/party-page';
import { LastChange } from './last-change';
import { NoSheet } from './no-sheet';
import { SheetChips } from './sheet-chips';
import type { SheetMode } from './sheet-page';
import { SheetSearch } from './sheet-search';
import { SheetSpread } from './sheet-spread';

/** The key of the sheet that was last chosen, and whether the party page stands before it. */
interface Shown {
  readonly key: string;
  readonly isParty: boolean;
}

export interface SheetsTabProps {
  readonly sheets: readonly SheetView[];
  readonly shown: Shown;
  readonly lobby: LobbyView | undefined;
  readonly last: RollView | undefined;
  readonly lastEdit: LastEdit | null;
  readonly onShow: (shown: Shown) => void;
  readonly onFight: () => void;
}

const MOST_KEPT = 8;

export function SheetsTab({ sheets, shown, lobby, last, lastEdit, onShow, onFight }: SheetsTabProps): VNode {
  const [mode, setMode] = useKept<SheetMode>('mode', 'play');
  const [found, setFound] = useKept<readonly string[]>('found', []);
  useEffect(() => void ask('showSheets', { sheets: found }), [found]);

  const sheet = sheets.find(({ key }) => key === shown.key) ?? sheets[0];
  const select = (key: string): void => onShow({ key, isParty: false });
  const fetch = (key: string): void => {
    const isThere = sheets.some((known) => known.key === key);
    if (!isThere) setFound([...found.filter((other) => other !== key).slice(1 - MOST_KEPT), key]);
    select(key);
  };
  const canFight = sheets.some(
    (other) =>
      other !== sheet && other.campaign === sheet?.campaign && other.drawn && other.drawn.game === sheet.drawn?.game,
  );
  const lastChange = <LastChange lastEdit={lastEdit} />;
  const hasCharacters = sheets.length > 0 || Boolean(lobby?.characters.length);
  return (
    <>
      {hasCharacters && (
        <div class="row open-sheets">
          <SheetSearch version={sheets} onChoose={fetch} />
          <Chip pressed={shown.isParty} onClick={() => onShow({ ...shown, isParty: !shown.isParty })}>
            {t('Party')}
          </Chip>
          {canFight && (
            <Button appearance="secondary" onClick={onFight}>
              {t('New fight')}
            </Button>
          )}
          <SheetChips
            label={t('Open sheets')}
            sheets={sheets}
            selected={shown.isParty ? undefined : sheet?.key}
            onSelect={select}
            onPutAway={(key) => setFound(found.filter((other) => other !== key))}
          />
        </div>
      )}
      {shown.isParty ? (
        <>
          <PartyPage campaign={sheet?.campaign} version={sheets} onShow={fetch} />
          {lastChange}
        </>
      ) : sheet ? (
        <SheetSpread sheets={sheets} sheet={sheet} last={last} mode={mode} onMode={setMode}>
          {lastChange}
        </SheetSpread>
      ) : (
        lobby && <NoSheet characters={lobby.characters} onChoose={fetch} />
      )}
    </>
  );
}
