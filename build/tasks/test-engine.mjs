// `npm run test:windows` and `npm run test:webkit`, which are also steps of `npm test`.
import { findWebKitObstacle, findWindowsObstacle } from '../engines.mjs';
import { runSteps } from './test-steps.mjs';
import { runTool } from './tools.mjs';

const engines = {
  windows: { title: 'Windows Node under Wine', findObstacle: findWindowsObstacle },
  webkit: { title: 'WebKitGTK', findObstacle: findWebKitObstacle },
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
