import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';

async function savedPdf(button) {
  const { name, bytes } = await savedBy(button);
  return { name, ...(await readPdf(bytes)) };
}

const printButton = (page) => page.getByRole('dialog').getByRole('button', { name: 'Print receipt' });

test('the owner sets up the printer and the receipt, watching the preview', async ({ openAs }) => {
  await using printer = await startPrinter();
  const page = await openAs('admin', { path: '/settings/receipts' });
  const preview = page.getByRole('figure', { name: 'Preview' });
  await expect(preview).toContainText('Sample Customer');
  await expect(preview).not.toContainText('Environmental');
  await page.getByRole('textbox', { name: 'Environmental compliance lines' }).fill('Permit 12-345');
  await page.getByRole('checkbox', { name: 'No hazardous materials accepted' }).check();
  await expect(preview).toContainText('Permit 12-345No hazardous materials accepted');
  await expect(preview).toContainText('Dump cost');
  await page.getByRole('switch', { name: 'Show our dump cost' }).uncheck();
  await expect(preview).not.toContainText('Dump cost');
  await page.getByLabel('PDF paper').selectOption('US Letter');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Settings saved')).toBeVisible();

  const logo = { name: 'logo.jpg', mimeType: 'image/jpeg', buffer: photoFile().bytes };
  await page.locator('input[type=file]').setInputFiles(logo);
  await expect(page.getByRole('img', { name: 'Logo' })).toBeVisible();
  const pdf = await savedPdf(page.getByRole('button', { name: 'Sample PDF' }));
  expect(pdf).toMatchObject({ size: [612, 792], picturesByPage: [1] });
  expect(pdf.text).not.toContain('Dump cost');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Printer' }).click();
  await page.getByLabel('Printer address').fill(printer.host);
  await page.getByRole('textbox', { name: 'Port' }).fill(String(printer.port));
  await page.getByLabel('Paper roll').selectOption('58 mm, 32 characters a line');
  await page.getByRole('button', { name: 'Save and print a test' }).click();
  await expect(page.getByText('Receipt sent to the printer')).toBeVisible();
  const previewed = await preview.locator('[data-look]').allTextContents();
  const beforeTheTimes = previewed.findIndex((line) => line.includes('Receipt #'));
  expect(previewed).toContain('- Permit 12-345');
  expect(printer.receipts()[0].lines.slice(0, beforeTheTimes)).toEqual(previewed.slice(0, beforeTheTimes));
  await expectAccessible(page);
});

test('out of paper, the clerk takes the PDF, then loads a roll and tries again', async ({ company, openAs }) => {
  await using printer = await startPrinter();
  await connectPrinter(company, printer);
  printer.state = 'paper-out';
  const job = await bookJob(company.admin, { jobPrice: '450' });
  const page = await openAs('office', { path: `/?job=${job.id}` });

  await printButton(page).click();
  const problem = page.getByRole('dialog', { name: 'Printing problem' });
  await expect(problem).toContainText('out of paper');
  const pdf = await savedPdf(problem.getByRole('button', { name: 'Save PDF' }));
  expect(pdf.text).toContain('$450.00');
  await expect(problem).toBeHidden();

  await printButton(page).click();
  await expect(problem).toBeVisible();
  printer.state = 'ready';
  await problem.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Receipt sent to the printer')).toBeVisible();
  expect(printer.receipts()).toHaveLength(1);
  expect(printer.receipts()[0].text).toContain(`#${/^receipt-(.+)\.pdf$/.exec(pdf.name)[1]}`);
});

test('with no printer set up, a browser prints the whole 80 mm receipt the first time', async ({ company, openAs }) => {
  const job = await bookJob(company.admin, { notes: '<b>Side</b> gate' });
  const page = await openAs('dispatcher');
  const printed = [];
  await page.exposeFunction('recordPrint', (sheet) => printed.push(sheet));
  await page.addInitScript(() => {
    window.print = () =>
      Reflect.get(
        top,
        'recordPrint',
      )({
        text: document.body.innerText,
        widthMm: Math.round((document.querySelector('.slip').clientWidth / 96) * 25.4),
      });
  });
  await page.goto(`/?job=${job.id}`);
  await printButton(page).click();
  await expect
    .poll(() => printed)
    .toEqual([{ widthMm: 80, text: expect.stringMatching(/SERVICE RECEIPT.*<b>Side<\/b> gate.*Printed/s) }]);
});

test('in the desktop app, the chosen printer gets the receipt with no dialog', async ({ company, openAs }) => {
  await using networkPrinter = await startPrinter();
  await connectPrinter(company, networkPrinter, 32);
  const job = await bookJob(company.admin);
  const page = await openAs('admin');
  const requests = [];
  let preferences = { printerName: null };
  await page.exposeFunction('preferences', (changes) => (preferences = { ...preferences, ...changes }));
  await page.exposeFunction('printHtml', (request) => (requests.push(request) === 1 ? 'printer-missing' : 'sent'));
  await page.addInitScript(() => {
    const shell = (name) => (argument?) => Reflect.get(window, name)(argument);
    const desktop = {
      getPreferences: shell('preferences'),
      setPreferences: shell('preferences'),
      printHtml: shell('printHtml'),
      listPrinters: async () => [{ name: 'TM_T20', displayName: 'Counter' }],
      setLanguage: async () => {},
      onNavigate: () => () => {},
    };
    Object.assign(window, { desktop });
  });

  await page.goto('/settings/printer');
  await page.getByLabel('Installed printer').selectOption('Counter');
  await expect.poll(() => preferences.printerName).toBe('TM_T20');
  await page.goto(`/?job=${job.id}`);
  await printButton(page).click();
  await expect(page.getByText('cannot find its receipt printer')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Receipt sent to the printer')).toBeVisible();
  expect(networkPrinter.connectionCount()).toBe(0);

  expect(requests[1].paperWidthMm).toBe(58);
  await page.goto('about:blank');
  await page.setContent(requests[1].html);
  await expect(page.getByText('Sample Roofing')).toBeVisible();
  await expect(page.getByText('PENDING RECONCILIATION')).toHaveCSS('font-weight', '700');
});
