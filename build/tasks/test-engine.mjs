// `npm run test:windows`, `test:webkit` and `test:hledger`, which are also steps of `npm test`.
import { findHledgerObstacle, findWebKitObstacle, findWindowsObstacle } from '../engines.mjs';
import { runSteps } from './test-steps.mjs';
import { runTool } from './tools.mjs';

const engines = {
  windows: { title: 'Windows Node under Wine', findObstacle: findWindowsObstacle },
  webkit: { title: 'WebKitGTK', findObstacle: findWebKitObstacle },
  hledger: { title: 'The journal in hledger', findObstacle: findHledgerObstacle },
};

function runSuite(name, args) {
  const obstacle = engines[name].findObstacle();
  if (obstacle) return { status: process.env.HAULDESK_REQUIRE_ENGINES ? 'FAILED' : 'skipped', reason: obstacle };
  const config = ['-c', 'build/vitest.engines.config.ts', '--dir', `tests/${name}`];
  return runTool('vitest', 'vitest', ['run', ...config, ...args]);
}

export const engineStep = (name, args = []) => ({ [engines[name].title]: () => runSuite(name, args) });

export default function testEngine([name, ...args]) {
  return runSteps(engineStep(name, args));
}
