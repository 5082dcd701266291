// Preloaded into a command, this kills it just before its Nth move of a restore's data.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

const { rename } = fs;
let movesLeft = Number(process.env.DIE_AT_RENAME);

fs.rename = (from, to) => {
  const isMove = /restore-moving|set-aside/.test(from + to);
  if (isMove && --movesLeft === 0) process.kill(process.pid, 'SIGKILL');
  return rename(from, to);
};
syncBuiltinESMExports();
