import { InvalidArgumentError, type Command } from 'commander';
import { LOOPBACK, USUAL_PORT } from '../server/address';
import { t } from '../text/translate';
import { wholeNumber } from './options';
import type { ServeOptions } from './serve/table';
import type { Terminal } from './terminal';

const LAST_PORT = 65_535;

function portNumber(text: string): number {
  const port = wholeNumber(text);
  if (port >= 0 && port <= LAST_PORT) return port;
  throw new InvalidArgumentError(t('It must be from 0 to {max}.', { max: LAST_PORT }));
}

/** An empty address would listen on every network, which takes an explicit choice. */
function hostName(text: string): string {
  if (text.trim() !== '') return text.trim().replace(/^\[(.*)\]$/, '$1');
  throw new InvalidArgumentError(t('It must be an address, such as 0.0.0.0.'));
}

export function addServe(program: Command, terminal: Terminal): void {
  program
    .command('serve')
    .description(t('Serves the table to browsers, with a link for the game master and one for each player.'))
    .argument('[folder]', t('the campaign'), '.')
    .option('--host <address>', t('where to listen: 0.0.0.0 opens it to the local network'), hostName, LOOPBACK)
    .option('--port <number>', t('the port, or 0 for a free one'), portNumber, USUAL_PORT)
    .option('--url <address>', t('the public address of a tunnel or a proxy in front of it'))
    .option('--fight <file>', t('a saved fight to resume, or an encounter to start'))
    .option('--private', t('save new fights outside the campaign, where the players cannot read them'))
    .option('--new-links', t('replace every link, so that the old ones stop working'))
    .option('--json', t('print the links as one line of JSON'))
    // The other commands start faster without the session and the server.
    .action(async (folder: string, options: ServeOptions) =>
      (await import('./serve/table')).serveTable(terminal, folder, options),
    );
}
