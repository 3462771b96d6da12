import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../engine/refusal';
import { setLanguage, t } from '../text/translate';
import { listedFolder } from './open';
import { translatedHelp, translateError } from './parser-text';
import { Exit, harmless, print, terminalOf, type Process, type Terminal } from './terminal';

/** Adds one subcommand. */
export type Subcommand = (program: Command, terminal: Terminal) => void;

/** Read before the arguments are parsed, since the help and the parser's errors need it. */
function localeOf(args: readonly string[], { env }: Terminal): string {
  const flags = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : arg));
  const asked = flags.includes('--lang') ? flags[flags.lastIndexOf('--lang') + 1] : undefined;
  return [asked, env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
}

function programFor(subcommands: readonly Subcommand[], terminal: Terminal): Command {
  const program = new Command('paravent')
    .description(t("Checks a campaign's sheets, rolls from them and plays their fights."))
    .version(version, '-V, --version', t('print the version'))
    .helpOption('-h, --help', t('print the help'))
    .helpCommand('help [command]', t('print the help'))
    .addOption(new Option('--lang <language>', t('the language of the messages')).choices(['en', 'fr']))
    .configureOutput({
      writeOut: (text) => void terminal.stdout.write(text),
      writeErr: (text) => void terminal.stderr.write(harmless(text)),
      outputError: (text, write) => write(translateError(text)),
    })
    .configureHelp(translatedHelp())
    .exitOverride();
  for (const add of subcommands) add(program, terminal);
  return program;
}

/** Runs the command line and gives its exit status. */
export async function runProgram(
  subcommands: readonly Subcommand[],
  args: readonly string[],
  process: Process,
): Promise<number> {
  const terminal = terminalOf({ ...process, cwd: await listedFolder(process.cwd) });
  setLanguage(localeOf(args, terminal));
  try {
    await programFor(subcommands, terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message = error instanceof Error ? error.message : String(error);
    const expected = error instanceof Exit || error instanceof Refusal;
    if (message)
      print(terminal.stderr, expected ? message : t('Paravent met a fault of its own: {message}', { message }));
    return error instanceof Exit ? error.status : 2;
  }
}
