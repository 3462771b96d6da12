import { kindOf } from '../file-kind';
import { foldersAbove, relativeTo, resolvePath } from '../paths';
import type { Workspace } from '../workspace';
import { parseIndex } from './index-file';

/** In bytes: about half a million files. */
const LARGEST_INDEX = 64_000_000;

/** How git compares the names of files. */
export interface NameRules {
  /** `core.ignorecase` */
  readonly ignoresCase: boolean;
  /** `core.precomposeunicode` */
  readonly composes: boolean;
}

/** What a git repository has to say about ignored files, beyond its `.gitignore` files. */
export interface Repository extends NameRules {
  readonly root: string;
  /** The text of `info/exclude`. */
  readonly exclude: string;
  /** The tracked files that Paravent could read, and their folders, each under the form in which git compares it. */
  readonly tracked: ReadonlyMap<string, string>;
  /** The files that all this was read from. */
  readonly sources: readonly string[];
}

function trackedForm({ ignoresCase, composes }: NameRules, relative: string): string {
  const composed = composes ? relative.normalize('NFC') : relative;
  return ignoresCase ? composed.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : composed;
}

/** Whether git tracks this file, or one in this folder. */
export function tracks(repository: Repository, path: string): boolean {
  return repository.tracked.has(trackedForm(repository, relativeTo(repository.root, path)));
}

/** The plain values of a git configuration, by `section.key`, all in lower case. Its `include` lines are not followed. */
function parseConfig(text: string): Map<string, string> {
  const values = new Map<string, string>();
  let section = '';
  for (const line of text.toLowerCase().split('\n')) {
    const [, header, key, value = 'true'] = /^\s*(?:\[([^\]]*)\]\s*)?([a-z][\w-]*)?\s*(?:=([^#;]*))?/.exec(line) ?? [];
    section = header ?? section;
    if (key !== undefined) values.set(`${section}.${key}`, value.replaceAll('"', '').trim());
  }
  return values;
}

/** Reads the repository whose `.git` is in `root`. No program is run: its configuration could name any. */
export async function readRepository(workspace: Workspace, root: string): Promise<Repository> {
  const bytesOf = (path: string, limit?: number): Promise<Uint8Array> =>
    workspace.read(path, limit).catch(() => new Uint8Array());
  const textOf = async (path: string): Promise<string> => new TextDecoder().decode(await bytesOf(path));

  // In a worktree or a submodule, `.git` is a file that leads to the real folder. Worktrees share a common one.
  const link = /^gitdir: (.+)/.exec(await textOf(`${root}/.git`))?.[1]?.trim();
  const own = resolvePath(root, link ?? '.git') ?? `${root}/.git`;
  const common = resolvePath(own, (await textOf(`${own}/commondir`)).trim()) ?? own;
  const sources = [`${own}/index`, `${common}/config`, `${common}/info/exclude`] as const;

  const config = parseConfig(await textOf(sources[1]));
  const isOn = (key: string): boolean => /^(?:true|yes|on|[1-9]\d*)$/.test(config.get(key) ?? '');
  const names = { ignoresCase: isOn('core.ignorecase'), composes: isOn('core.precomposeunicode') };
  const hashLength = config.get('extensions.objectformat') === 'sha256' ? 32 : 20;

  const { paths, shared } = parseIndex(await bytesOf(sources[0], LARGEST_INDEX), hashLength);
  const base = shared && parseIndex(await bytesOf(`${own}/sharedindex.${shared.hash}`, LARGEST_INDEX), hashLength);
  const tracked = new Map(
    [...paths, ...(base?.paths.filter((_, place) => !shared?.deleted.has(place)) ?? [])]
      .filter((path) => kindOf(path))
      .flatMap((path) => [path, ...foldersAbove(path)])
      .map((path) => [trackedForm(names, path), path]),
  );
  return { root, ...names, exclude: await textOf(sources[2]), tracked, sources };
}
