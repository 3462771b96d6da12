// Loaded into the host before its own code. A save is too quick to hit from outside, so the test names one of its
// steps, and the host gets SIGKILL as it reaches it. The disk is left as it would be then.
import fs from 'node:fs';
import process from 'node:process';

const { writeFileSync, renameSync } = fs;
let fatal;

process.on('message', (step) => {
  fatal = step;
  process.send('ready');
});

function reach(step, path, lastAct = () => {}) {
  if (step !== fatal || !String(path).includes('.jsonl')) return;
  lastAct();
  process.kill(process.pid, 'SIGKILL');
}

fs.writeFileSync = (path, bytes, options) => {
  reach('file opened', path, () => writeFileSync(path, ''));
  reach('half written', path, () => writeFileSync(path, bytes.slice(0, bytes.length >> 1)));
  writeFileSync(path, bytes, options);
  reach('all written', path);
};

fs.renameSync = (from, to) => {
  renameSync(from, to);
  reach('renamed', to);
};
