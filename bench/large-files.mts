import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from '../scripts/editor/scratch.mts';
import { PRINT_PEAK, report } from './report.mts';
import { writeCampaign } from './support/campaign.mts';
import { LARGE_FILES, NEIGHBORS } from './support/large-files.mts';

// Files that fill the size limit, each built to strain one step of `validate`.

for (const large of LARGE_FILES) {
  const folder = scratchFolder();
  writeCampaign(folder, { ...NEIGHBORS, [large.name]: large.text() });
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, resolve('dist/cli.js'), 'validate'], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const time = performance.now() - start;
  // Another status means that it did other work than we think.
  if (status !== large.status) throw new Error(`${large.title}: validate ended with ${String(status)}. ${stderr}`);
  report(`${large.name}, ${large.title}`, time, 'ms', { under: 3000 });
  report('  its peak memory', Number(stderr) / 1024, 'MB', { under: 300 });
}
