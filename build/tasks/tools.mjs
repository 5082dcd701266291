import { readFileSync } from 'node:fs';
import { runOnNode } from '../bootstrap/node-runtime.mjs';
import { run } from '../bootstrap/programs.mjs';
import { fromRoot, projectRoot } from '../paths.mjs';

/** npm runs scripts from the project's root, but a relative `--data` means the folder the user typed it in. */
export const userFolder = process.env.INIT_CWD ?? process.cwd();

/** Runs a package's command without the shims in node_modules/.bin, which need a shell on Windows. */
export function runTool(packageName, command, args = []) {
  const { bin } = JSON.parse(readFileSync(fromRoot('node_modules', packageName, 'package.json'), 'utf8'));
  const script = fromRoot('node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [script, ...args], { cwd: projectRoot });
}

export function runHauldesk(args) {
  return runOnNode(process.execPath, [fromRoot('build/hauldesk.mjs'), ...args], { cwd: userFolder });
}
