import { readStrokes } from '#shared/values/signature.ts';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import {
  button,
  photographSteps,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
  syncNow,
} from '#tests/support/driver-app.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { TERMS } from '#tests/support/proof.ts';
import { addCustomer } from '#tests/support/records.ts';

/** A finger's stroke, between points that are given as shares of the pad's width and height. */
async function draw(page, ...points) {
  const canvas = page.locator('canvas[data-state="ready"]');
  await canvas.hover();
  const { x, y, width, height } = await canvas.boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [position, [across, down]] of points.entries()) {
    const touchPoints = [{ x: x + across * width, y: y + down * height }];
    await touch.send('Input.dispatchTouchEvent', { type: position ? 'touchMove' : 'touchStart', touchPoints });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a customer signs with no signal, the terms are edited, and the receipt has the words that were signed', async ({
  company,
  openAs,
}) => {
  const office = await openAs('admin', { path: '/settings/signatures' });
  async function saveSpanishTerms(words) {
    await office.getByLabel('Terms in Spanish').fill(words);
    await button(office, 'Save Changes').click();
    await expect.poll(async () => (await company.admin.ok.get('/api/signature-terms')).es).toBe(words);
  }
  const customer = await addCustomer(company.admin, { language: 'es' });
  const booking = { type: 'drop-off', customerId: customer.id, jobPrice: 437, driverNotes: 'Gate 4411' };
  const { page, jobs } = await startDay({ company, openAs }, [booking]);
  const [job] = jobs;
  await startAndOpen(page, job);
  await expect(button(page, 'Customer signs')).toHaveCount(0);

  await office.getByRole('switch', { name: 'Offer "Customer signs"' }).check();
  await office.getByLabel('Terms in English').fill(TERMS.en);
  await saveSpanishTerms(TERMS.es);
  await expectAccessible(office);
  await expect(button(page, 'Customer signs')).toBeVisible();

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await button(page, 'Customer signs').click();
  const sheet = page.locator('dialog:modal');
  await expect(sheet).toContainText(TERMS.es);
  await expect(sheet).not.toContainText(/437|4411/);
  await button(sheet, 'English').click();
  await expect(sheet).toContainText(TERMS.en);
  await button(sheet, 'Español').click();
  await sheet.getByLabel('Su nombre').fill('Pat Peña');
  await button(sheet, 'Acepto').click();
  await expect(sheet.getByRole('alert')).toHaveText('Por favor, firme arriba con el dedo.');

  await draw(page, [0.1, 0.8], [0.3, 0.2], [0.5, 0.8]);
  await page.setViewportSize({ width: 844, height: 390 });
  await draw(page, [0.6, 0.5], [0.9, 0.5]);
  await expectAccessible(page);
  await button(sheet, 'Acepto').click();
  await button(sheet, 'Driver: back to the job').click();
  await expect(button(page, 'Signed by Pat Peña. Sign again')).toBeVisible();
  await photographSteps(page, stepButtons(job.type));
  await button(page, 'Paid in Full').click();
  await submitFinalForm(page);

  await saveSpanishTerms('Otras palabras');
  const printed = [];
  await office.exposeFunction('recordPrint', (slip) => printed.push(slip));
  await office.addInitScript(() => {
    const ink = () => getComputedStyle(document.querySelector('.slip path')).stroke;
    window.print = () => Reflect.get(top, 'recordPrint')({ text: document.body.innerText, ink: ink() });
  });
  await office.goto(`/?job=${job.id}`);
  await page.context().setOffline(false);
  await syncNow(page);
  const details = office.getByRole('region', { name: "Customer's signature" });
  await expect(details).toContainText(TERMS.es);
  await expect(details.getByRole('img', { name: 'Pat Peña' })).toBeVisible();
  const [{ signature }] = await company.admin.ok.get(`/api/jobs/${job.id}/signatures`);
  const drawn = [60, 216, 180, 54, 300, 216, 360, 135, 540, 135];
  expect(readStrokes(signature).flat(2)).toEqual(drawn.map((value) => expect.closeTo(value, -0.7)));

  await button(office.getByRole('dialog'), 'Print receipt').click();
  await expect
    .poll(() => printed)
    .toEqual([{ text: expect.stringMatching(`${TERMS.es}\\s+Firmó:\\s+Pat Peña`), ink: 'rgb(0, 0, 0)' }]);
  const receipt = await readPdf((await savedBy(button(office.getByRole('dialog'), 'PDF receipt'))).bytes);
  expect(receipt.text).toContain(`FIRMA DEL CLIENTE ${TERMS.es} Firmó Pat Peña`);

  await button(office, 'PDF for a damage claim').click();
  await expect(office.getByText('Visits: 1 · Photos: 3 · Signatures: 1')).toBeVisible();
  await expectAccessible(office);
  expect((await readPdf((await savedBy(button(office, 'Download PDF'))).bytes)).text).toContain(TERMS.es);
});
