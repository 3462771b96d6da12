import { PRINT_PEAK, report } from './report.mts';
import { LARGE_FILES, NEIGHBORS } from './support/large-files.mts';
import { folderOf, node, VALIDATE } from './support/validate.mts';

// Files that fill the size limit, each built to strain one step of `validate`.

for (const large of LARGE_FILES) {
  const folder = folderOf({ ...NEIGHBORS, [large.name]: large.text() });
  const start = performance.now();
  const peak = node(['--import', PRINT_PEAK, ...VALIDATE], folder, large.status);
  const time = performance.now() - start;
  report(`${large.name}, ${large.title}`, time, 'ms', { under: 3000 });
  report('  its peak memory', Number(peak) / 1024, 'MB', { under: 300 });
}
