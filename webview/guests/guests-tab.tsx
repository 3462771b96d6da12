import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestRules } from '../../src/table/seats/guests';
import type { GuestsView, GuestView } from '../../src/table/seats/master-view';
import { t } from '../../src/text/translate';
import { copyText } from '../clipboard';
import { Button, Checkbox } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';
import { Portrait } from '../parts/portrait';
import './guests.css';

function QrCode({ code: { size, path }, name }: Pick<GuestView, 'code' | 'name'>): VNode {
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('QR code of {name}', { name })}>
      <path d={path} />
    </svg>
  );
}

function presence(pages: number): string {
  if (pages === 0) return t('Not connected');
  return pages === 1 ? t('Connected') : t('Connected, on {count} pages', { count: pages });
}

function Guest({ guest }: { readonly guest: GuestView }): VNode {
  const { id, kind, name, player, portrait, url, code, pages } = guest;
  const { act } = usePanelActions();
  const [state, setState] = useState<'copied' | 'replacing'>();
  // The players look at this screen to scan their own code.
  const [isShown, setShown] = useState(kind !== 'master');
  const warning =
    kind === 'master'
      ? t('This page closes at once. Start the server again to read the new link.')
      : t('The old link stops working at once.');
  return (
    <li class="guest" aria-label={name}>
      <div class="titled">
        {portrait && <Portrait portrait={portrait} size="small" />}
        <b class="clip">{name}</b>
        <span class="muted clip">{player}</span>
      </div>
      <p class={pages > 0 ? 'presence on small' : 'presence small'}>{presence(pages)}</p>
      {isShown ? (
        <>
          <QrCode code={code} name={name} />
          <input
            readOnly
            value={url}
            aria-label={t('Link of {name}', { name })}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </>
      ) : (
        <Button appearance="secondary" onClick={() => setShown(true)}>
          {t('Show your own link')}
        </Button>
      )}
      {state === 'replacing' ? (
        <div class="row">
          <p class="small">{warning}</p>
          <Button onClick={() => void act('renewLink', { id })}>{t('Replace it')}</Button>
          <Button appearance="secondary" onClick={() => setState(undefined)}>
            {t('Cancel')}
          </Button>
        </div>
      ) : (
        <div class="row">
          <Button appearance="secondary" onClick={() => void copyText(url).then((done) => done && setState('copied'))}>
            {state === 'copied' ? t('Copied') : t('Copy')}
          </Button>
          <Button appearance="secondary" onClick={() => setState('replacing')}>
            {t('Revoke')}
          </Button>
        </div>
      )}
    </li>
  );
}

function Reach({ guests: { reach, isEncrypted, servesMaster } }: { readonly guests: GuestsView }): VNode | null {
  if (reach === 'computer') {
    const advice = servesMaster
      ? t('Only this computer can open these links. For phones, add --host 0.0.0.0.')
      : t('Only this computer can open these links. For phones, stop, then invite again on the local network.');
    return <Banner tone="info" text={advice} />;
  }
  const warning = t('The traffic is not encrypted: whoever is on the same network can read it, and take a link.');
  return isEncrypted ? null : <Banner tone="warning" text={warning} />;
}

/** The links, who has come by them, and what the players may do. */
export function GuestsTab({ guests }: { readonly guests: GuestsView }): VNode {
  const { act, refusal } = usePanelActions();
  const { links, rules, servesMaster } = guests;
  const rule = (name: keyof GuestRules, label: string): VNode => (
    <Checkbox checked={rules[name]} onChange={(on) => void act('allow', { rule: name, on })}>
      {label}
    </Checkbox>
  );
  return (
    <div class="scroll guests">
      <Reach guests={guests} />
      {refusal}
      <div class="guest-rules" role="group" aria-label={t('What the players may do')}>
        {rule('holdMoves', t('Their moves wait for my yes'))}
        {rule('realDice', t('They may type real dice'))}
        {rule('odds', t('They see their odds against opponents, which gives defenses away'))}
      </div>
      {!links.some(({ kind }) => kind === 'seat') && (
        <Banner
          tone="info"
          text={t("No character has a player yet. Fill in Player on a character's form, and its link appears here.")}
        />
      )}
      <ul class="guest-list" aria-label={t('Links')}>
        {links.map((guest) => (
          <Guest key={guest.url} guest={guest} />
        ))}
      </ul>
      {!servesMaster && (
        <div class="row">
          <Button appearance="secondary" onClick={() => void act('stopInviting', {})}>
            {t('Stop serving the table')}
          </Button>
        </div>
      )}
    </div>
  );
}
