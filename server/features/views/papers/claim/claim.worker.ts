import { parentPort, workerData } from 'node:worker_threads';
import { renderClaim } from './claim-pages.ts';

parentPort?.postMessage(await renderClaim(workerData));
