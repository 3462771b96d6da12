import * as vscode from 'vscode';
import type { Code, Finding } from '../../campaign/findings';
import type { SourceFile } from '../../campaign/source-file';
import { folded } from '../../campaign/spelling';
import type { OtherDiagnostic } from '../../language/echoes';
import { uriOf } from '../campaigns/paths';
import { toRange } from './convert';
import type { ProviderContext } from './context';

const SOURCE = 'Paravent';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  hint: vscode.DiagnosticSeverity.Hint,
};

// The link runs a command, since in a remote window the manual's path would be looked up on the wrong machine.
const EXPLAIN = 'paravent.explainFinding';

/** Shows the code's entry in the manual that ships with the extension. */
function explain(extension: vscode.Uri, code: Code): Thenable<unknown> {
  const entry = vscode.Uri.joinPath(extension, 'docs', 'findings.md').with({ fragment: code });
  return vscode.commands.executeCommand('markdown.showPreviewToSide', entry);
}

export function toDiagnostic(file: SourceFile, finding: Finding): vscode.Diagnostic {
  const { range, message, severity, code } = finding;
  const diagnostic = new vscode.Diagnostic(toRange(file, range), message, SEVERITIES[severity]);
  diagnostic.source = SOURCE;
  diagnostic.code = {
    value: code,
    target: vscode.Uri.from({ scheme: 'command', path: EXPLAIN, query: JSON.stringify([code]) }),
  };
  return diagnostic;
}

function reportsOfOthers(uri: vscode.Uri): OtherDiagnostic[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter(({ source }) => source !== SOURCE)
    .map(({ source, range }) => ({ source, firstLine: range.start.line + 1, lastLine: range.end.line + 1 }));
}

export function showDiagnostics(
  { campaigns, service }: ProviderContext,
  extension: vscode.Uri,
): vscode.ExtensionContext['subscriptions'] {
  const collection = vscode.languages.createDiagnosticCollection('paravent');
  /** What other extensions reported when each file was last published, to tell their changes from our own. */
  const seen = new Map<string, string>();

  /** Where each file's findings are shown: on its open document, which may be spelled in another way. */
  const shown = new Map<string, vscode.Uri>();
  let respelled = new Map<string, vscode.Uri>();

  const diagnosticsOf = (path: string, uri: vscode.Uri): vscode.Diagnostic[] => {
    const campaignFile = service.campaignFile(path);
    const reports = campaignFile?.file.path === path ? reportsOfOthers(uri) : [];
    if (reports.length > 0) seen.set(path, JSON.stringify(reports));
    else seen.delete(path);
    if (campaignFile?.file.path !== path) return [];
    return service.findings(campaignFile, reports).map((one) => toDiagnostic(campaignFile.file, one));
  };
  const publish = (changed: readonly string[]): void => {
    const before = respelled;
    respelled = campaigns.respelled();
    const moved = [...before.keys(), ...respelled.keys()].filter((path) => before.get(path) !== respelled.get(path));
    // Where case is ignored, clearing a file's old spelling also clears its new one, which must be shown again.
    const gone = new Set(
      changed.filter((path) => shown.has(path) && campaigns.library.file(path)?.path !== path).map(folded),
    );
    const twins = gone.size > 0 ? [...shown.keys()].filter((path) => gone.has(folded(path))) : [];
    for (const path of new Set([...moved, ...twins])) {
      const uri = shown.get(path);
      if (uri) collection.delete(uri);
      shown.delete(path);
    }
    const entries = [...new Set([...changed, ...moved, ...twins])].flatMap(
      (path): [vscode.Uri, vscode.Diagnostic[] | undefined][] => {
        const uri = respelled.get(path) ?? uriOf(path);
        const found = diagnosticsOf(path, uri);
        if (found.length === 0) return shown.delete(path) ? [[uri, undefined]] : [];
        shown.set(path, uri);
        return [[uri, found]];
      },
    );
    if (entries.length > 0) collection.set(entries);
  };
  const changedByOthers = (uri: vscode.Uri): string[] => {
    const path = campaigns.fileAt(uri)?.path;
    return path !== undefined && JSON.stringify(reportsOfOthers(uri)) !== (seen.get(path) ?? '[]') ? [path] : [];
  };

  return [
    collection,
    vscode.commands.registerCommand(EXPLAIN, (code: Code) => explain(extension, code)),
    campaigns.onDidCheck(publish),
    vscode.languages.onDidChangeDiagnostics(({ uris }) => publish(uris.flatMap(changedByOthers))),
  ];
}
