// The extension as it ships: its weight, and how long it holds the extension host when it starts.
import { statSync } from 'node:fs';
import { withWorkbench } from '../scripts/editor/launch.mts';
import type { Workbench } from '../scripts/editor/workbench.mts';
import { root } from '../scripts/generate/files.mts';
import { runProgram } from '../scripts/programs.mts';
import { VSIX, VSIX_MAX_BYTES } from '../scripts/vsix.mts';
import { median, report } from './report.mts';
import { generateCampaign } from './support/campaign.mts';

const STARTS = 5;

/** The editor's own figure: the milliseconds spent in loading the code and in the call to `activate`. */
async function activationTime(editor: Workbench): Promise<number> {
  await editor.command('Developer: Show Running Extensions');
  const entry = editor.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Paravent' });
  const text = await entry.locator('.activation-time', { hasText: /\d+ms/ }).innerText();
  return Number(/(\d+)ms/.exec(text)?.[1]);
}

runProgram(process.execPath, ['--import', 'tsx', 'scripts/package.mts'], { cwd: root });
report('the .vsix', statSync(VSIX).size / 1000, 'kB', { under: VSIX_MAX_BYTES / 1000 });

for (const sheets of [200, 5000]) {
  const [first = NaN, ...times] = await withWorkbench({ files: generateCampaign(sheets) }, async (editor) => {
    const samples = [await activationTime(editor)];
    while (samples.length <= STARTS) {
      await editor.reload();
      samples.push(await activationTime(editor));
    }
    return samples;
  });
  report(`activation in code-server, ${sheets} sheets, median of ${STARTS} restarts`, median(times), 'ms', {
    under: 100,
  });
  report('  the slowest', Math.max(...times), 'ms');
  report('  the first start after installing', first, 'ms', { under: 100 });
}
