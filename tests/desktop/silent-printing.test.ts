import { expect, test } from 'vitest';
import { openApp } from './launch.ts';

const counterPrinter = { name: 'TM_T20III', displayName: 'Counter receipts', description: '', options: {} };
const receipt = (text) => ({ html: `<!doctype html><p>${text}</p>`, paperWidthMm: 58 });

async function openAppWithPrinter() {
  const desktop = await openApp();
  desktop.seen.printers.installed = [counterPrinter];
  await desktop.bridge.setPreferences({ printerName: counterPrinter.name });
  return desktop;
}

test('the first print after a cold start is one whole receipt, on the printer picked the day before', async () => {
  const yesterday = await openAppWithPrinter();
  expect(await yesterday.bridge.listPrinters()).toEqual([{ name: 'TM_T20III', displayName: 'Counter receipts' }]);
  await yesterday.quit();

  const { app, bridge, seen } = await openApp(yesterday.home);
  seen.printers.installed = [counterPrinter];
  expect(await bridge.printHtml(receipt('¡Gracias, señor Peña!'))).toBe('sent');

  expect(seen.printers.jobs).toMatchObject([
    {
      page: expect.stringMatching(/¡Gracias, señor Peña!.*max-width: 58mm/),
      options: { silent: true, deviceName: 'TM_T20III', usePrinterDefaultPageSize: true },
    },
  ]);
  const printWindow = app.windows[1];
  expect(printWindow.state).toMatchObject({ visible: false, destroyed: true });
  expect(printWindow.options.webPreferences.preload).toBeUndefined();
  expect(printWindow.webContents.pageHeaders.get('Content-Security-Policy')).toMatch(/^default-src 'none'/);
});

test('receipts asked for at once come out in order, each with its own text', async () => {
  const { bridge, seen } = await openAppWithPrinter();

  const outcomes = await Promise.all(['first', 'second', 'third'].map((text) => bridge.printHtml(receipt(text))));

  expect(outcomes).toEqual(['sent', 'sent', 'sent']);
  expect(seen.printers.jobs.map(({ page }) => /<p>(\w+)/.exec(page)[1])).toEqual(['first', 'second', 'third']);
});

test('a print that fails says why, goes to no other printer, and works once the printer is back', async () => {
  const { bridge, seen } = await openApp();
  const print = () => bridge.printHtml(receipt('Job 7'));
  seen.printers.installed = [{ ...counterPrinter, name: 'Office_Laser' }];
  expect(await print()).toBe('no-printer-chosen');

  await bridge.setPreferences({ printerName: counterPrinter.name });
  expect(await print()).toBe('printer-missing');

  Object.assign(seen.printers, { installed: [counterPrinter], failureReason: 'Print job failed' });
  expect(await print()).toBe('failed');

  seen.printers.failureReason = '';
  expect(await print()).toBe('sent');
  expect(seen.printers.jobs).toHaveLength(1);
});
