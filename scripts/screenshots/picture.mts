import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { root } from '../generate/files.mts';

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Writes docs/images/`name`.webp. The pictures ship in the .vsix, which has no room for PNG. */
export async function takePicture(page: Page, name: string, clip?: Area): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs', 'images', `${name}.webp`), type: 'webp', quality: 50, clip });
}
