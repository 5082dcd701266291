import { parentPort, workerData } from 'node:worker_threads';
import { renderPrint } from './layout/pages.ts';

parentPort?.postMessage(await renderPrint(workerData));
