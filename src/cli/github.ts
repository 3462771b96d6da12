import { toPath } from '../node/disk';
import { repositoryPath } from '../node/repository';
import type { PlacedFinding } from './findings';
import { harmless, withoutCommands, type Terminal } from './terminal';

/** GitHub reads a path from the repository's root, wherever the command ran, and shows nothing on a link to a file. */
export function fromRepositoryRoot(findings: readonly PlacedFinding[], { cwd, env }: Terminal): PlacedFinding[] {
  const checkout = env.GITHUB_WORKSPACE ? toPath(env.GITHUB_WORKSPACE) : undefined;
  const paths = new Map<PlacedFinding['file'], string>();
  return findings.map((found) => {
    const { file } = found;
    const path =
      paths.get(file) ??
      repositoryPath({ path: file.path, followLink: file.kind !== 'folder' }, toPath(cwd), checkout) ??
      found.path;
    paths.set(file, path);
    return { ...found, path };
  });
}

/** The workflow command that shows a finding beside its line. */
export function annotation({ path, start, end, severity, code, message }: PlacedFinding): string {
  const escape = (text: string, marks: RegExp): string => harmless(text.replace(marks, encodeURIComponent));
  // GitHub refuses columns on an annotation of several lines.
  const span = end.line === start.line ? { col: start.column, endColumn: end.column } : { endLine: end.line };
  const properties = Object.entries({ file: path, line: start.line, ...span, title: code });
  const head = properties.map(([key, value]) => `${key}=${escape(String(value), /[%\r\n:,]/g)}`).join(',');
  return `::${severity === 'hint' ? 'notice' : severity} ${head}::${escape(withoutCommands(message), /[%\r\n]/g)}\n`;
}
