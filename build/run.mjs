// Behind the npm scripts: installs the dependencies, makes sure of Node, builds, then runs one of build/tasks.
// This file and build/bootstrap use no package and must run on Node 20.
import { ensureDependencies } from './bootstrap/dependencies.mjs';
import { findNewerNode, isSupportedNode, linkNode, runOnNode, stopWithParent } from './bootstrap/node-runtime.mjs';

const [task, ...args] = process.argv.slice(2);

stopWithParent();
// npm itself calls `prepare`, at the end of an install.
if (task !== 'prepare') await ensureDependencies();

// These run TypeScript sources directly, which Node can from 22.18 on.
const lacksTypeScript = /^(test|dev|bench)\b/.test(task) && !process.features.typescript;

if (!isSupportedNode(process.versions.node) || lacksTypeScript) {
  const node = await findNewerNode();
  linkNode(node);
  process.exitCode = await runOnNode(node, process.argv.slice(1));
} else {
  const { default: runTask } = await import(`./tasks/${task}.mjs`);
  process.exitCode = await runTask(args);
}
