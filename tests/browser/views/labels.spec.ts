import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { holdUpToCamera } from '#tests/support/camera.ts';
import {
  button,
  photographSteps,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
} from '#tests/support/driver-app.ts';

/** A square of a PDF's first page, given in inches, as pdf.js draws it. */
async function photograph(page, pdf, { left, top, side }) {
  const source = await readFile(new URL(import.meta.resolve('unpdf/pdfjs')), 'utf8');
  const picture = await page.evaluate(
    async ([script, bytes, square]) => {
      const { getDocument } = await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      const sheet = await (await getDocument({ data: new Uint8Array(bytes) }).promise).getPage(1);
      const canvas = Object.assign(document.createElement('canvas'), { width: 380, height: 380 });
      const inch = canvas.width / square.side;
      const viewport = sheet.getViewport({
        scale: inch / 72,
        offsetX: -square.left * inch,
        offsetY: -square.top * inch,
      });
      await sheet.render({ canvas, viewport }).promise;
      return canvas.toDataURL().split(',')[1];
    },
    [source, [...pdf], { left, top, side }],
  );
  return Buffer.from(picture, 'base64');
}

// Each sheet's second label, whole.
const sheets = [
  { name: 'Large', square: { left: 4.34, top: 0, side: 4 } },
  { name: 'Medium', square: { left: 4.2, top: 0, side: 4 } },
  { name: 'Small', square: { left: 2.8, top: 0, side: 2.8 } },
];

test('a label of each size, printed at the desk, is read by the phone and puts its box on site', async ({
  company,
  openAs,
  openPage,
}) => {
  const { added } = await company.admin.ok.post('/api/containers/range', {
    from: '20-07',
    to: '20-09',
    size: '20-yard',
  });
  const desk = await openAs('dispatcher');
  const viewer = await openPage();
  const { page: phone, jobs } = await startDay({ company, openAs }, [{ type: 'drop-off' }]);
  const steps = stepButtons('drop-off');
  await startAndOpen(phone, jobs[0]);
  await photographSteps(phone, steps.slice(0, 1));

  for (const [index, { name, square }] of sheets.entries()) {
    await desk.goto(`/inventory/boxes/${added[index].id}`);
    await button(desk, 'Print labels').click();
    await desk.getByRole('radio', { name }).check();
    await desk.getByLabel('Start at label').selectOption('2');
    if (index === 0) await expectAccessible(desk);
    const { bytes } = await savedBy(button(desk, 'Save PDF'));

    await holdUpToCamera(phone, await photograph(viewer, bytes, square));
    await button(phone.getByRole('group', { name: 'Box left' }), 'Scan').click();
    await expect(phone.getByRole('textbox', { name: 'Box left' })).toHaveValue(added[index].number);
  }

  await photographSteps(phone, steps.slice(1));
  await submitFinalForm(phone);
  await expect
    .poll(() => company.admin.ok.get('/api/containers?status=on-site'))
    .toMatchObject([{ number: '20-09', siteId: jobs[0].siteId }]);
});
