import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';

const OPTIONS = ['user.name=test', 'user.email=test@example.invalid', `core.excludesFile=${devNull}`];

/** Runs real git in a folder, without the machine's configuration, and gives its output. */
export function gitIn(cwd: string) {
  const own = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const env = { ...Object.fromEntries(own), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  return (...args: string[]): string => {
    const options = [...OPTIONS, 'core.quotePath=false'].flatMap((option) => ['-c', option]);
    const { status, stdout, stderr } = spawnSync('git', [...options, ...args], { cwd, env, encoding: 'utf8' });
    // `check-ignore` ends with 1 when it ignores nothing.
    if (status !== 0 && !(status === 1 && args[0] === 'check-ignore')) throw new Error(`git ${args}: ${stderr}`);
    return stdout;
  };
}
