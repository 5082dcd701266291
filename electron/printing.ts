import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BrowserWindow, session, type WebContents } from 'electron';
import pLimit from 'p-limit';
import type { InstalledPrinter, PrintOutcome, PrintRequest } from '#shared/desktop-bridge.ts';
import { logProblem } from './log.ts';
import { readPreferences } from './preferences.ts';
import { failureOutcome, fitToRoll, printOptions } from './rules/print-job.ts';

const PRINT_TIMEOUT_MS = 15_000;
const oneAtATime = pLimit(1);

const documentHeaders = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
};

export async function listPrinters(contents: WebContents): Promise<InstalledPrinter[]> {
  const printers = await contents.getPrintersAsync();
  return printers.map(({ name, displayName }) => ({ name, displayName: displayName || name }));
}

async function loadAndPrint({ webContents }: BrowserWindow, url: string, printerName: string) {
  // Printing before the page and its logo have loaded gives a blank receipt.
  await webContents.loadURL(url);
  const printers = await listPrinters(webContents);
  if (!printers.some(({ name }) => name === printerName)) return 'printer-missing';

  return new Promise<PrintOutcome>((resolve) => {
    webContents.print(printOptions(printerName), (success, reason) => {
      if (!success) logProblem('A receipt was not printed', reason);
      resolve(success ? 'sent' : failureOutcome(reason));
    });
  });
}

async function printInHiddenWindow(request: PrintRequest, printerName: string): Promise<PrintOutcome> {
  // Served from memory, in a session with no cookies: a data: address stops at 2 MB, and a file would linger.
  const url = `https://receipt.invalid/${randomUUID()}`;
  const printSession = session.fromPartition('printing');
  printSession.protocol.handle('https', (asked) =>
    asked.url === url ? new Response(fitToRoll(request), { headers: documentHeaders }) : Response.error(),
  );
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printSession, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());

  try {
    const timeout = sleep(PRINT_TIMEOUT_MS, 'timed-out' as const, { ref: false });
    return await Promise.race([loadAndPrint(window, url, printerName), timeout]);
  } catch (error) {
    logProblem('A receipt was not printed', error);
    return 'failed';
  } finally {
    window.destroy();
    printSession.protocol.unhandle('https');
  }
}

export async function printHtml(request: PrintRequest): Promise<PrintOutcome> {
  const { printerName } = readPreferences();
  if (printerName === null) return 'no-printer-chosen';
  return oneAtATime(() => printInHiddenWindow(request, printerName));
}
