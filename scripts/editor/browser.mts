import { chromium, type Browser, type Page } from 'playwright-core';
import { findProgram } from '../programs.mts';
import { PATIENCE } from './patience.mts';

const OFFLINE = [
  '--disable-background-networking',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A Chromium that reaches this machine alone. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('No Chromium was found. Install it, or give its path in CHROMIUM.');
  return chromium.launch({ executablePath, args: OFFLINE, timeout: 2 * PATIENCE });
}

/** A page in a Chromium of its own. */
export async function openPage(): Promise<{ page: Page; close: () => Promise<void> }> {
  const browser = await launchBrowser();
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(PATIENCE);
  return { page: await context.newPage(), close: () => browser.close() };
}
