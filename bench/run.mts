// Runs each benchmark of this folder in a process of its own, or only those that the arguments name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/generate/files.mts';

const known = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith('.mts') && !['run.mts', 'report.mts'].includes(file))
  .map((file) => file.replace('.mts', ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

const hardware = `${cpus()[0]?.model ?? machine()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${hardware}, ${type()} ${machine()}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1) ?? '?'}`);

for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const args = ['--expose-gc', '--import', 'tsx', join('bench', `${name}.mts`)];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
