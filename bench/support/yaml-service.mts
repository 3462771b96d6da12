import { TextDocument } from 'vscode-languageserver-textdocument';
import { getLanguageService, type LanguageService } from 'yaml-language-server';

/** The language service of Red Hat's YAML extension, with one schema for every file or with none. It fetches nothing. */
export function yamlService(schema?: object): LanguageService {
  const service = getLanguageService({
    schemaRequestService: (uri) => Promise.reject(new Error(`No schema is loaded from ${uri}.`)),
    workspaceContext: { resolveRelativePath: (path) => path },
  });
  const schemas = schema ? [{ uri: 'paravent:schema', fileMatch: ['*.yaml'], schema }] : [];
  service.configure({ validate: true, completion: true, schemas });
  return service;
}

let version = 0;

/** Each has a new version, as after a keystroke, so that the service parses it anew. */
export function yamlDocument(text: string): TextDocument {
  return TextDocument.create('file:///sheet.yaml', 'yaml', ++version, text);
}
