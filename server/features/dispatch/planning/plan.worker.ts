import { parentPort, workerData } from 'node:worker_threads';
import { planDay } from '#shared/rules/dispatch/planning/plan-day.ts';
import type { Search } from './run-search.ts';

const { day, seed, effort, progress } = workerData as Search;

const onProgress = (fraction: number) => void (progress[0] = fraction);
parentPort?.postMessage(planDay(day, { seed, effort, onProgress }));
