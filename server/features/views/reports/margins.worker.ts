import { parentPort, workerData } from 'node:worker_threads';
import { readApart } from '#server/db/read-apart.ts';
import type { Reading } from '#server/readers.ts';
import { addUpMargins, type MarginQuestion } from './sum-margins.ts';

const { file, ...question }: Reading<MarginQuestion> = workerData;
parentPort?.postMessage(readApart(file, (db) => addUpMargins(db, question)));
