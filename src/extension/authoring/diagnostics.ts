import * as vscode from 'vscode';
import type { Code, Finding } from '../../campaign/findings';
import type { SourceFile } from '../../campaign/source-file';
import type { OtherDiagnostic } from '../../language/echoes';
import { pathOf, uriOf } from '../campaigns/paths';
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

  const publish = (paths: readonly string[]): void => {
    if (paths.length === 0) return;
    collection.set(
      paths.map((path) => {
        const [uri, campaignFile] = [uriOf(path), service.campaignFile(path)];
        const reports = campaignFile ? reportsOfOthers(uri) : [];
        if (reports.length > 0) seen.set(path, JSON.stringify(reports));
        else seen.delete(path);
        const found =
          campaignFile && service.findings(campaignFile, reports).map((one) => toDiagnostic(campaignFile.file, one));
        return [uri, found?.length ? found : undefined];
      }),
    );
  };
  const othersChanged = (uri: vscode.Uri): boolean =>
    campaigns.fileAt(uri) !== undefined && JSON.stringify(reportsOfOthers(uri)) !== (seen.get(pathOf(uri)) ?? '[]');

  return [
    collection,
    vscode.commands.registerCommand(EXPLAIN, (code: Code) => explain(extension, code)),
    campaigns.onDidCheck(publish),
    vscode.languages.onDidChangeDiagnostics(({ uris }) => publish(uris.filter(othersChanged).map(pathOf))),
  ];
}
