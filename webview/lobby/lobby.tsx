import type { VNode } from 'preact';
import type { EncounterView, LobbyView } from '../../src/table/view/lobby';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Problems } from '../parts/problems';
import { LineUp } from './line-up';

function Saved({ title, fights }: { readonly title: string; readonly fights: LobbyView['saved'] }): VNode | null {
  const { act } = usePanelActions();
  if (fights.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="listing">
        {fights.map(({ uri, title: name, summary, over, problem }) => (
          <li key={uri} aria-label={name}>
            <p class="grow">
              <b>{name}</b> <span class="summary muted small">{problem ?? summary}</span>
            </p>
            <Button appearance={over || problem ? 'secondary' : 'primary'} onClick={() => void act('resume', { uri })}>
              {over ? t('Open') : t('Resume')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Encounter({ encounter }: { readonly encounter: EncounterView }): VNode {
  const { key, name, summary, description, problems } = encounter;
  const { act } = usePanelActions();
  if (problems.length > 0) {
    return (
      <li aria-label={name}>
        <div class="grow">
          <Problems name={name} problems={problems} />
        </div>
      </li>
    );
  }
  return (
    <li aria-label={name}>
      <p class="grow">
        <b>{name}</b> <span class="summary muted small">{summary}</span>
        {description && <span class="summary small">{description}</span>}
      </p>
      <Button appearance="secondary" onClick={() => void act('encounter', { sheet: key, action: 'simulate' })}>
        {t('Simulate')}
      </Button>
      <Button onClick={() => void act('encounter', { sheet: key, action: 'start' })}>{t('Start')}</Button>
    </li>
  );
}

/** The Fight tab while no fight is on the table. */
export function Lobby({ lobby, sheets }: { readonly lobby: LobbyView; readonly sheets: readonly SheetView[] }): VNode {
  const { act, refusal } = usePanelActions();
  const { characters, encounters, saved } = lobby;
  return (
    <>
      <div class="scroll">
        {lobby.description && <p class="muted">{lobby.description}</p>}
        <Saved title={t('Paused fights')} fights={saved.filter(({ over }) => !over)} />
        <LineUp groups={lobby.groups} characters={characters} sheets={sheets} />
        <section aria-label={t('Encounters')}>
          <h3>{t('Encounters')}</h3>
          <ul class="listing">
            {encounters.map((encounter) => (
              <Encounter key={encounter.key} encounter={encounter} />
            ))}
            <li>
              <button type="button" class="link" onClick={() => void act('run', { command: 'newEncounter' })}>
                {t('New encounter')}
              </button>
            </li>
          </ul>
        </section>
        <Saved title={t('Finished fights')} fights={saved.filter(({ over }) => over)} />
      </div>
      {refusal && <div class="dock">{refusal}</div>}
    </>
  );
}
