import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

export interface CompiledBundle {
  /** Whether the cache spared V8 the work of compiling. */
  readonly fromCache: boolean;
  /** Runs the bundle, and gives its exports. */
  run(): unknown;
  /** Keeps for the next start all that V8 has compiled so far. */
  saveCache(): Promise<void>;
}

type Wrapper = (module: { exports: unknown }, require: NodeJS.Require) => void;

const SEAL_BYTES = 32;

/** V8 would take the cache of any source of the same length, and may crash on a damaged one. */
function sealOf(source: Buffer, code: Buffer): Buffer {
  return createHash('sha256').update(source).update(code).digest();
}

function cachedCode(cacheFile: string, source: Buffer): Buffer | undefined {
  try {
    const kept = readFileSync(cacheFile);
    const code = kept.subarray(SEAL_BYTES);
    return sealOf(source, code).equals(kept.subarray(0, SEAL_BYTES)) ? code : undefined;
  } catch {
    // A cache that cannot be read only costs the time to compile.
    return undefined;
  }
}

/** Compiles one of our CommonJS bundles with V8's code cache. Node's own would apply to every extension of the host. */
export function compileBundle(file: string, cacheFile: string): CompiledBundle {
  const source = readFileSync(file);
  const cachedData = cachedCode(cacheFile, source);
  const script = new Script(`(function (module, require) {\n${source.toString()}\n})`, {
    filename: file,
    lineOffset: -1,
    cachedData,
  });
  return {
    fromCache: cachedData !== undefined && !script.cachedDataRejected,
    run() {
      const loaded = { exports: {} };
      (script.runInThisContext() as Wrapper)(loaded, createRequire(file));
      return loaded.exports;
    },
    async saveCache() {
      const code = script.createCachedData();
      await mkdir(dirname(cacheFile), { recursive: true });
      await writeFile(cacheFile, [sealOf(source, code), code]);
    },
  };
}
