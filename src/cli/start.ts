import { fstatSync, writeFileSync } from 'node:fs';
import { t } from '../text/translate';
import { Exit, type Process, type Stream } from './terminal';

const { argv, stdout, stderr, env } = process;

/** Node's own stream says nothing when the disk fills up in mid-write, so half an export would pass for a whole one. */
const outputFile: Stream = {
  write(text) {
    try {
      writeFileSync(stdout.fd, text);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new Exit(2, t('The output could not be written whole ({reason}).', { reason: code ?? message }));
    }
  },
};

function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
}

/** Runs the command line in this process. */
export async function start(run: (args: readonly string[], process: Process) => Promise<number>): Promise<void> {
  // A reader that has seen enough, such as `head`, is no fault. The exit status still tells how the command went.
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exit(2);
    });
  }

  const output = fstatSync(stdout.fd).isFile() ? outputFile : stdout;
  process.exitCode = await run(argv.slice(2), { stdout: output, stderr, env, cwd: process.cwd(), interrupted });
}
