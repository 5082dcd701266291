import { parentPort, workerData } from 'node:worker_threads';
import { drawLabels } from './draw-labels.ts';

parentPort?.postMessage(await drawLabels(workerData));
