import { cpSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../generate/files.mts';
import { EXTENSION_ID, VSIX } from '../vsix.mts';
import { openPage } from './browser.mts';
import {
  installExtension,
  startCodeServer,
  windowAddress,
  writeMachineSettings,
  writeSettings,
} from './code-server.mts';
import { scratchFolder, useScratchHome } from './scratch.mts';
import { THEMES, Workbench, type Theme } from './workbench.mts';

export interface Setup {
  /** A folder of the repository, such as `examples/scion`. The editor opens a copy. */
  readonly campaign?: string;
  /** Files to add to it, by path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The file to show first. */
  readonly open?: string;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Those of the `machine` scope. */
  readonly machineSettings?: Readonly<Record<string, unknown>>;
  readonly theme?: Theme;
  /** The editor's display language. Its own menus stay in English, for want of a language pack. */
  readonly language?: 'fr';
  /** Runs the `browser` entry in the web worker host, as VS Code for the Web does. */
  readonly webWorker?: boolean;
  /** Opens an empty folder that lives in the browser's memory, and so has no path on any disk. */
  readonly virtual?: boolean;
  /** Opens the folder in Restricted Mode. */
  readonly untrusted?: boolean;
}

const STEADY = {
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'security.workspace.trust.startupPrompt': 'never',
};

let installed: string | undefined;

function packagedExtension(): string {
  if (installed) return installed;
  const data = scratchFolder();
  const extensions = join(data, 'extensions');
  installExtension({ data, extensions }, VSIX);
  return (installed = extensions);
}

/** Opens a new editor with the packaged extension for the time of `use`. A failure leaves a screenshot. */
export async function withWorkbench<T>(setup: Setup, use: (editor: Workbench) => Promise<T>): Promise<T> {
  useScratchHome();
  const scratch = scratchFolder();
  const profile = { data: join(scratch, 'data'), extensions: packagedExtension() };
  // Every test thus shows that a path may hold spaces and accents.
  const folder = join(scratch, 'Épopée du jeudi');
  mkdirSync(folder);
  if (setup.campaign) cpSync(resolve(root, setup.campaign), folder, { recursive: true });

  writeSettings(profile, {
    ...STEADY,
    'workbench.colorTheme': THEMES[setup.theme ?? 'dark'].id,
    ...(setup.webWorker && { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } }),
    ...setup.settings,
  });
  if (setup.machineSettings) writeMachineSettings(profile, setup.machineSettings);

  const flags = ['--auth', 'none', ...(setup.untrusted ? [] : ['--disable-workspace-trust'])];
  const [server, { page, close }] = await Promise.all([startCodeServer(profile, flags), openPage()]);
  const editor = new Workbench(page, folder, profile.data);
  try {
    for (const [file, content] of Object.entries(setup.files ?? {})) editor.write(file, content);
    // This is how a language pack tells the workbench its language.
    if (setup.language) await page.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = '${setup.language}'`);
    await page.goto(windowAddress(server.host, setup.virtual ? 'tmp:/' : folder));
    await editor.ready();
    if (setup.open) await editor.open(setup.open);
    return await use(editor);
  } catch (error) {
    console.error(`The window at the failure: ${await editor.screenshot(`failure-${Date.now()}`).catch(() => 'lost')}`);
    throw error;
  } finally {
    await close();
    server.stop();
  }
}
