import { parentPort, workerData } from 'node:worker_threads';
import { readApart } from '#server/db/read-apart.ts';
import type { Reading } from '#server/readers.ts';
import { findMoneyLeft } from './find-money-left.ts';
import type { Question } from './leak.ts';

const { file, ...question }: Reading<Question> = workerData;
parentPort?.postMessage(readApart(file, (db) => findMoneyLeft(db, question)));
