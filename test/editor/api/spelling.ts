import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { looseDisk } from '../../support/loose-disk';
import { eventually, test } from '../support/api';
import { ARMOR, codeOf, shows } from '../support/findings';

/** Mounts `files` under a scheme of its own, as a disk that ignores case and the form of accents. */
function mount(scheme: string, files: Record<string, string>) {
  const disk = looseDisk(files);
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const { Directory, File } = vscode.FileType;
  const missing = () => Promise.reject(vscode.FileSystemError.FileNotFound());
  const refuse = () => Promise.reject(vscode.FileSystemError.NoPermissions());
  const list = ({ path }: vscode.Uri) => disk.list(path.replace(/\/$/, '')).catch(missing);
  const provider: vscode.FileSystemProvider = {
    onDidChangeFile: changed.event,
    watch: () => ({ dispose: () => undefined }),
    stat: async (uri) => {
      const type = await disk.read(uri.path).then(
        () => File,
        () => list(uri).then(() => Directory),
      );
      return { type, ctime: 0, mtime: 0, size: 0 };
    },
    readDirectory: async (uri) => (await list(uri)).map(({ name, type }) => [name, type === 'file' ? File : Directory]),
    readFile: ({ path }) => disk.read(path).catch(missing),
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  vscode.workspace.registerFileSystemProvider(scheme, provider, { isCaseSensitive: false });
  const at = (path: string) => vscode.Uri.from({ scheme, path });
  return {
    at,
    rename(from: string, to: string) {
      files[to] = files[from];
      delete files[from];
      const { Created, Deleted } = vscode.FileChangeType;
      changed.fire([
        { type: Deleted, uri: at(from) },
        { type: Created, uri: at(to) },
      ]);
    },
    codes: () =>
      vscode.languages.getDiagnostics().flatMap(([uri, all]) => (uri.scheme === scheme ? all.map(codeOf) : [])),
  };
}

test('A sheet that is opened in another spelling is no duplicate, and shows its findings as it is typed in', async () => {
  const { at, codes } = mount('typed', { ['/jeu/Phénix.armor.yaml'.normalize('NFD')]: `${ARMOR}colour: red\n` });
  const uri = at('/jeu/phénix.armor.yaml');
  const editor = await vscode.window.showTextDocument(uri);
  await shows(uri, 'unknown-key');
  await editor.edit((edit) => edit.insert(new vscode.Position(4, 0), 'taste: salt\n'));
  await shows(uri, 'unknown-key', 'unknown-key');
  assert.deepEqual(codes(), ['unknown-key', 'unknown-key']);
});

test('A rename that changes only the case makes no duplicate, and loses no finding', async () => {
  const files = { '/jeu/paravent.yaml': '', '/jeu/phenix.armor.yaml': `${ARMOR}colour: red\n` };
  const { at, rename, codes } = mount('renamed', files);
  await vscode.window.showTextDocument(at('/jeu/paravent.yaml'));
  await eventually(() => assert.deepEqual(codes(), ['unknown-key']));
  for (const [from, to] of [
    ['phenix', 'Phenix'],
    ['Phenix', 'phenix'],
  ]) {
    rename(`/jeu/${from}.armor.yaml`, `/jeu/${to}.armor.yaml`);
    await eventually(async () => {
      const found = await vscode.commands.executeCommand<vscode.SymbolInformation[]>(
        'vscode.executeWorkspaceSymbolProvider',
        'Phénix',
      );
      const paths = found.map(({ location }) => location.uri).filter(({ scheme }) => scheme === 'renamed');
      assert.deepEqual(
        paths.map(({ path }) => path),
        [`/jeu/${to}.armor.yaml`],
      );
    });
    await eventually(() => assert.deepEqual(codes(), ['unknown-key']));
  }
});
