import { run } from './run';

const { argv, stdout, stderr, env } = process;

// A reader that has seen enough, such as `head`, is no fault. The exit status still tells how the command went.
for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2);
  });
}

void run(argv.slice(2), { stdout, stderr, env, cwd: process.cwd() }).then((status) => {
  process.exitCode = status;
});
