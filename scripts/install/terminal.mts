import { devNull } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { condaRuntime, findCodeServer } from '../editor/code-server.mts';
import { scratchFolder } from '../editor/scratch.mts';
import { runProgram } from '../programs.mts';

/** Runs lines of shell in a folder and gives what they printed. Throws at the first command that fails. */
export type Terminal = (folder: string, lines: string, variables?: Readonly<Record<string, string>>) => string;

/** Keeps out the user's own hooks and signing key. */
export const PLAIN_GIT = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_AUTHOR_NAME: 'Paravent',
  GIT_AUTHOR_EMAIL: 'paravent@localhost',
  GIT_COMMITTER_NAME: 'Paravent',
  GIT_COMMITTER_EMAIL: 'paravent@localhost',
};

/** npm 12 needs Node 22, which conda-forge's code-server brings to a machine that has an older one. */
function nodeFor(npm: number): string {
  if (npm < 12 || parseInt(process.versions.node) >= 22) return process.execPath;
  const codeServer = findCodeServer();
  const node = codeServer && condaRuntime(codeServer)?.node;
  if (node) return node;
  throw new Error(`npm ${npm} needs Node 22. Use it, or run \`npx tsx scripts/install-code-server.mts\` first.`);
}

/** A terminal whose `npm` is the latest of that major version. */
export function terminalWith(npm: number): Terminal {
  const tools = scratchFolder();
  runProgram('npm', ['install', '--no-audit', '--no-fund', '--prefix', tools, `npm@${npm}`]);
  const env = {
    ...process.env,
    ...PLAIN_GIT,
    PATH: [join(tools, 'node_modules', '.bin'), dirname(nodeFor(npm)), process.env.PATH].join(delimiter),
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
  };
  return (cwd, lines, variables) =>
    runProgram('bash', ['-e', '-c', lines], { cwd, env: { ...env, ...variables } }).trim();
}
