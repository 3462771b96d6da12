import { findCodeServer, installCodeServer } from './editor/code-server.mts';

const program = findCodeServer() ?? installCodeServer();
if (!program) throw new Error('Neither code-server nor micromamba, which would install it, is on the PATH.');
console.log(`code-server: ${program}`);
