import { on, once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import { readStatus, STATUS_ANSWER_BYTES, statusQuestions } from './esc-pos.ts';

const CONNECT_TIMEOUT_MS = 3000;
const STATUS_TIMEOUT_MS = 1000;
const WRITE_TIMEOUT_MS = 5000;
const HANG_UP_TIMEOUT_MS = 500;

type Outcome =
  | { isSent: true; status: 'ready' | 'paper-low' | 'unknown' }
  | { isSent: false; problem: 'unreachable' | 'cover-open' | 'paper-out' | 'offline' | 'interrupted' };

const within = (timeoutMs: number) => ({ signal: AbortSignal.timeout(timeoutMs) });

/** Lets a wait run out quietly, while a broken connection still throws. */
function ignoreNoAnswer(error: unknown) {
  if (!(error instanceof Error && error.name === 'AbortError')) throw error;
}

async function askStatus(socket: Socket) {
  const answers: number[] = [];
  socket.write(statusQuestions);
  try {
    for await (const [chunk] of on(socket, 'data', { ...within(STATUS_TIMEOUT_MS), close: ['end'] })) {
      answers.push(...chunk.subarray(0, STATUS_ANSWER_BYTES));
      if (answers.length >= STATUS_ANSWER_BYTES) break;
    }
  } catch (error) {
    ignoreNoAnswer(error);
  }
  return readStatus(answers);
}

async function deliver(socket: Socket, bytes: Uint8Array): Promise<Outcome> {
  const status = await askStatus(socket);
  if (socket.readableEnded) return { isSent: false, problem: 'unreachable' };
  if (status === 'cover-open' || status === 'paper-out' || status === 'offline') {
    return { isSent: false, problem: status };
  }

  socket.end(bytes);
  await finished(socket, { readable: false, ...within(WRITE_TIMEOUT_MS) });
  // Most printers take one connection at a time, so the next receipt needs this one to be over.
  await finished(socket, within(HANG_UP_TIMEOUT_MS)).catch(ignoreNoAnswer);
  return { isSent: true, status };
}

/** Sends one job over raw TCP. It never tries twice, because part of the receipt may already be out. */
export async function sendToPrinter(address: { host: string; port: number }, bytes: Uint8Array): Promise<Outcome> {
  const socket = connect(address);
  // The step that is waiting reports an error. This keeps one between steps from ending the process.
  socket.on('error', () => socket.destroy());
  let isConnected = false;
  try {
    await once(socket, 'connect', within(CONNECT_TIMEOUT_MS));
    isConnected = true;
    return await deliver(socket, bytes);
  } catch {
    return { isSent: false, problem: isConnected ? 'interrupted' : 'unreachable' };
  } finally {
    socket.destroy();
  }
}
