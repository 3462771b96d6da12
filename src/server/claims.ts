// Two tables on one campaign would each save a fight of their own. A process says here that it holds one.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { keep, parsed } from './home';

/** `serve` is the command line. An editor has a `fight` on its table, or is `inviting` players. */
const HOLDERS = ['serve', 'inviting', 'fight'] as const;
export type Holder = (typeof HOLDERS)[number];

const CLAIM = v.object({ holder: v.picklist(HOLDERS), pid: v.number(), booted: v.number() });
/** The clock may be set while the computer runs. */
const SAME_BOOT_SECONDS = 120;

export interface Claim {
  readonly holder: Holder;
  readonly pid: number;
  readonly file: string;
}

function booted(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

function isRunning(pid: number): boolean {
  try {
    // The signal 0 only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Gives the way to withdraw it. */
export function claim(home: string, holder: Holder): () => void {
  const file = join(home, 'claims', `${holder}-${process.pid}.json`);
  keep(file, { holder, pid: process.pid, booted: booted() });
  return () => rmSync(file, { force: true });
}

function orNone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The claim of another process that still runs, among those of these `holders`. One that was killed leaves none. */
export function rivalClaim(home: string, holders: readonly Holder[]): Claim | undefined {
  const folder = join(home, 'claims');
  const names = (orNone(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith('.json'));
  const claims = names.flatMap((name) => {
    const file = join(folder, name);
    const found = parsed(orNone(() => readFileSync(file, 'utf8')) ?? '');
    if (v.is(CLAIM, found) && Math.abs(found.booted - booted()) < SAME_BOOT_SECONDS && isRunning(found.pid))
      return found.pid === process.pid ? [] : { ...found, file };
    orNone(() => rmSync(file));
    return [];
  });
  return holders.map((holder) => claims.find((each) => each.holder === holder)).find(Boolean);
}
