import { Worker, type ResourceLimits } from 'node:worker_threads';
import { fromPackageRoot } from './package-root.ts';

/**
 * Runs `<name>.worker.ts`, which sits beside the calling module, and resolves to the first message it posts.
 * `signal` ends it early. The build gathers every worker in dist/server.
 */
export function runWorker<Result>(
  callerUrl: string,
  name: string,
  workerData: unknown,
  { resourceLimits, signal }: { resourceLimits?: ResourceLimits; signal?: AbortSignal } = {},
) {
  const file = callerUrl.endsWith('.ts')
    ? new URL(`${name}.worker.ts`, callerUrl)
    : fromPackageRoot('dist/server', `${name}.worker.js`);
  const worker = new Worker(file, { workerData, execArgv: [], resourceLimits });
  signal?.addEventListener('abort', () => void worker.terminate());
  return new Promise<Result>((resolve, reject) => {
    worker.once('message', resolve);
    worker.once('error', reject);
    worker.once('exit', (code) => reject(new Error(`The ${name} worker stopped with code ${code}`)));
  });
}
