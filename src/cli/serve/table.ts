import { resolve } from 'node:path';
import type { Campaign } from '../../campaign/campaign';
import { kindOf } from '../../campaign/file-kind';
import type { Library } from '../../campaign/library';
import { isWithin } from '../../campaign/paths';
import { outcomeOf } from '../../engine/fight/fight';
import { toNative, toPath } from '../../node/disk';
import { publicAddress } from '../../server/address';
import { CannotServe } from '../../server/cannot-serve';
import { homeOf } from '../../server/home';
import { claimAlone } from '../../server/rivals';
import { PortInUse, startServer, type TableServer } from '../../server/server';
import { isFightFile } from '../../table/saving/fight-file';
import { Session } from '../../table/session/session';
import { lineUpOfEncounter } from '../../table/view/line-up';
import { t } from '../../text/translate';
import { listedFolder, openTargets, shownPath } from '../open';
import { Exit, print, type Terminal } from '../terminal';
import { Follower } from './follower';
import { diskHost } from './host';

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly url?: string;
  readonly fight?: string;
  readonly private?: true;
  readonly newLinks?: true;
  readonly json?: true;
}

async function openCampaign(terminal: Terminal, folder: string): Promise<{ library: Library; campaign: Campaign }> {
  const { library, targets } = await openTargets(terminal, [folder]);
  const path = targets.find(({ isFolder }) => isFolder)?.path;
  if (path === undefined) throw new Exit(2, t('“{path}” is a file. Give the folder of a campaign.', { path: folder }));
  const all = library.campaigns();
  const campaign = all.findLast(({ root }) => isWithin(root, path)) ?? (all.length === 1 ? all[0] : undefined);
  if (campaign) return { library, campaign };
  if (all.length === 0) throw new Exit(2, t('“{path}” holds no campaign.', { path: folder }));
  const folders = all.map(({ root }) => shownPath(terminal, root)).join(', ');
  throw new Exit(2, t('“{path}” holds several campaigns. Choose one of: {folders}.', { path: folder, folders }));
}

async function putOnTable(terminal: Terminal, session: Session, root: string, file: string): Promise<void> {
  const { library } = session.host;
  const path = toPath(await listedFolder(resolve(terminal.cwd, file)));
  const encounter = kindOf(path) === 'encounter' ? library.file(path)?.sheets[0] : undefined;
  if (encounter && library.campaignOf(path)?.root === root) {
    const lineUp = lineUpOfEncounter(library, encounter);
    const { opening, fight } = session.fights.current?.journal ?? {};
    // The same command, run again after a crash, must not put the fight under way aside.
    if (opening?.title !== lineUp.title || !fight || outcomeOf(fight)) await session.fights.start(lineUp);
    return;
  }
  if (!isFightFile(path))
    throw new Exit(2, t('“{file}” is neither a saved fight nor an encounter of this campaign.', { file }));
  await session.fights.open(path, root);
}

function announce(terminal: Terminal, session: Session, server: TableServer, { json }: ServeOptions): void {
  const [master, screen] = [server.link('master').url, server.link('screen').url];
  const players = session
    .seatsIn(server.root)
    .map((seat) => ({ character: seat.character, url: server.link(seat).url }));
  if (server.reach !== 'computer' && !server.isEncrypted)
    print(
      terminal.stderr,
      t('The traffic is not encrypted: whoever is on the same network can read it, and take a link.'),
    );
  if (json) {
    print(terminal.stdout, JSON.stringify({ master, players, screen }));
    return;
  }
  const rows = [
    { character: t('Game master'), url: master },
    ...players,
    { character: t('Shared screen'), url: screen },
  ];
  const width = Math.max(...rows.map(({ character }) => character.length));
  const notes = [
    ...(players.length === 0 ? [t('No character has a “player:” line yet, so no player has a link.')] : []),
    ...(server.reach === 'computer'
      ? [t('Only this computer can open these links. For phones, add --host 0.0.0.0.')]
      : []),
    t('The game master’s page has the QR codes, under Players. Ctrl+C stops the server.'),
  ];
  print(
    terminal.stdout,
    [...rows.map(({ character, url }) => `${character.padEnd(width)}  ${url}`), '', ...notes].join('\n'),
  );
}

async function serve(
  terminal: Terminal,
  folder: string,
  options: ServeOptions,
  ends: (() => unknown)[],
): Promise<void> {
  const front = options.url === undefined ? undefined : publicAddress(options.url);
  const { library, campaign } = await openCampaign(terminal, folder);
  const { root } = campaign;
  const home = homeOf(toNative(root), terminal.env);
  ends.push(claimAlone(home, 'serve', ['serve', 'inviting', 'fight']));

  const report = (error: unknown): void =>
    print(terminal.stderr, error instanceof Error ? (error.stack ?? '') : String(error));
  const follower = new Follower(library, root, report);
  ends.push(() => follower.close());
  await follower.settled();
  const session: Session = new Session(
    diskHost({ follower, root, home, report, isPrivate: options.private, session: () => session }),
  );
  ends.push(() => session.close());
  follower.onChange = () => {
    session.redraw('simulation');
    return session.campaignsChanged();
  };
  follower.onListChange = () => session.rereadLists();
  await Promise.all([session.campaignsChanged(), session.fights.restored]);

  const { host, port, newLinks } = options;
  const server = await startServer(session, {
    root,
    home,
    host,
    port,
    newLinks,
    front: () => front,
    bundles: __dirname,
    servesMaster: true,
  });
  ends.push(() => server.stop());
  if (options.fight !== undefined) await putOnTable(terminal, session, root, options.fight);
  const interrupted = terminal.interrupted?.();
  announce(terminal, session, server, options);
  await interrupted;
}

/** Resolves once the user has stopped it, and all is saved. */
export async function serveTable(terminal: Terminal, folder: string, options: ServeOptions): Promise<void> {
  const ends: (() => unknown)[] = [];
  try {
    await serve(terminal, folder, options, ends);
  } catch (error) {
    if (error instanceof PortInUse) throw new Exit(2, `${error.message} ${t('Choose another with --port.')}`);
    throw error instanceof CannotServe ? new Exit(2, error.message) : error;
  } finally {
    for (const end of ends.reverse()) await end();
  }
}
