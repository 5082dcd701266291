// The HEIC decoder is WebAssembly and takes seconds, which would freeze the server's own thread.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { width, height, data } = await decode({ buffer: workerData });
parentPort?.postMessage({ width, height, data });
