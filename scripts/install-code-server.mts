import { findOrInstallCodeServer } from './editor/code-server.mts';

console.log(`code-server: ${findOrInstallCodeServer()}`);
