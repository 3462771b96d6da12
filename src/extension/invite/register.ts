import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { TableServer } from '../../server/server';
import { askCampaign } from '../../table/session/questions';
import type { Session } from '../../table/session/session';
import { t } from '../../text/translate';
import { uriOf } from '../campaigns/paths';
import { showingRefusal } from '../table/prompts';
import type { Serving } from './serving';

/** `undefined` if the user gave up. The first choice is the safe one, so that Enter opens nothing to the network. */
async function askNetwork({ host }: Session, url: string): Promise<boolean | undefined> {
  const here = url
    ? { label: t('Through your tunnel or proxy'), detail: url }
    : vscode.env.remoteName === undefined
      ? {
          label: t('This computer only'),
          detail: t('For a second screen, a trial, or a tunnel that you run yourself.'),
        }
      : { label: t('Through this remote window'), detail: t('Whoever can reach the ports that it forwards.') };
  const network = {
    label: t('The local network, for phones on the same Wi-Fi'),
    detail: t('The traffic is not encrypted: whoever is on the same network can read it, and take a link.'),
  };
  const options = [
    { value: false, ...here },
    { value: true, ...network },
  ];
  return (await host.prompts.choose({ prompt: t('From where do the players join?'), options }))?.value;
}

async function forward(address: string): Promise<string> {
  return (await vscode.env.asExternalUri(vscode.Uri.parse(address))).toString(true);
}

/** `undefined` if the user gave up. */
async function start(session: Session, serving: Serving | undefined): Promise<TableServer | undefined> {
  if (!serving)
    throw new Refusal(
      t(
        'VS Code for the Web runs in a browser, which cannot host a server. Use “paravent serve”, or VS Code on a computer.',
      ),
    );
  if (!vscode.workspace.isTrusted)
    throw new Refusal(
      t('Paravent opens no server in an untrusted workspace. Trust this folder, then invite the players.'),
    );
  await session.host.settled();
  const root = session.sights.fightOf(undefined)?.campaign?.root ?? (await askCampaign(session.host))?.root;
  const settings = vscode.workspace.getConfiguration('paravent.server');
  const [port, written] = [settings.get('port'), settings.get('url')];
  const url = typeof written === 'string' ? written.trim() : '';
  const toNetwork = root === undefined ? undefined : await askNetwork(session, url);
  if (root === undefined || toNetwork === undefined) return undefined;
  const invite = { root, folder: uriOf(root).fsPath, toNetwork, port, url };
  const started = await serving.start(session, { ...invite, ...(vscode.env.remoteName !== undefined && { forward }) });
  if ('refusal' in started) throw new Refusal(started.refusal);
  return started;
}

/** Lets “paravent serve” know of the fight on this table, and warns if it runs the same campaign. */
function claimFights(session: Session, serving: Serving): vscode.Disposable {
  let held: { readonly root?: string; readonly claim?: { dispose(): void } } = {};
  const listener = session.onFightChange(() => {
    const root = session.sights.fightOf(undefined)?.root;
    if (root === held.root) return;
    held.claim?.dispose();
    const claim = root === undefined ? undefined : serving.claim(uriOf(root).fsPath, 'fight');
    held = { root, claim };
    const warning = t('Its players do not see the fight on this table. Play in its own page, or stop it.');
    if (claim?.rival !== undefined) void session.host.prompts.notify('warning', `${claim.rival} ${warning}`);
  });
  return vscode.Disposable.from(listener, { dispose: (): unknown => held.claim?.dispose() });
}

export function registerInviting(
  session: Session,
  serving: Serving | undefined,
  showLinks: () => void,
): vscode.Disposable {
  const { guests, host } = session;
  let server: TableServer | undefined;
  let starting: Promise<unknown> | undefined;
  const status = vscode.window.createStatusBarItem('paravent.server', vscode.StatusBarAlignment.Left);
  Object.assign(status, { name: t('Paravent’s server'), command: 'paravent.stopInviting' });
  const showStatus = (): void => {
    if (!server || guests.invitation !== server) {
      status.hide();
      return;
    }
    const { length: count } = session.seatsIn(server.root).filter((seat) => server?.link(seat).pages);
    status.text = `$(broadcast) ${t('Players connected: {count}', { count })}`;
    status.tooltip = t('Paravent serves the table on port {port}. Click to stop.', { port: server.port });
    status.show();
  };

  async function invite(): Promise<void> {
    if (!guests.invitation) {
      // A second call while the first still asks would only meet the port that the first takes.
      starting ??= start(session, serving)
        .then((started) => (server = started))
        .finally(() => (starting = undefined));
      await starting;
    }
    showStatus();
    if (guests.invitation) showLinks();
  }

  async function stop(): Promise<void> {
    const question = t('Stop serving the table? The players are cut off, and their links work again next time.');
    if (server?.pages === 0 || (guests.invitation && (await host.prompts.confirm(question, t('Stop')))))
      await guests.invitation?.stop();
  }

  return vscode.Disposable.from(
    status,
    guests.onChange(showStatus),
    vscode.commands.registerCommand('paravent.invitePlayers', () => showingRefusal(invite, host.prompts)),
    vscode.commands.registerCommand('paravent.stopInviting', stop),
    ...(serving ? [claimFights(session, serving)] : []),
    { dispose: () => void guests.invitation?.stop() },
  );
}
