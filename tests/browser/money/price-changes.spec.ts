import { usualTerms } from '#tests/support/boxes.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { raisePrices } from '#tests/support/prices.ts';
import { bookJob } from '#tests/support/records.ts';
import { bookMondays, DECEMBER_28 } from '#tests/support/series.ts';

test.use({ companyOptions: DECEMBER_28 });

async function openPriceBook({ admin }, openAs) {
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  const page = await openAs('admin', { path: '/settings/prices' });
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return {
    page,
    dialog,
    press,
    bookPrice: async () => (await admin.ok.get('/api/prices/20-yard')).price,
    deliver: (scheduledDate, fields = {}) => bookJob(admin, { type: 'drop-off', scheduledDate, ...fields }),
    pricesOf: (...jobs) => Promise.all(jobs.map(async ({ id }) => (await admin.ok.get(`/api/jobs/${id}`)).jobPrice)),
    async previewTenPercent() {
      await press('Raise Prices');
      await dialog.getByRole('textbox', { name: 'Percent' }).fill('10');
      await press('Preview');
      await expect(dialog).toContainText('$450.00 → $495.00');
    },
  };
}

test('a raise is previewed, and carried to booked work from a day', async ({ company, openAs }) => {
  const { page, dialog, press, deliver, pricesOf } = await openPriceBook(company, openAs);
  const jobs = [
    await deliver('2026-12-30'),
    await deliver('2027-01-12'),
    await deliver('2027-01-12', { jobPrice: 400 }),
  ];
  await deliver('2026-12-28', { status: 'completed' });
  const series = await bookMondays(company, { type: 'exchange', jobPrice: undefined, recurringEndDate: '2027-01-20' });

  await press('Raise Prices');
  await dialog.getByLabel('An amount').check();
  await press('Preview');
  await expect(dialog.getByRole('textbox', { name: 'Amount' })).toHaveAttribute('aria-invalid', 'true');
  await dialog.getByRole('textbox', { name: 'Amount' }).fill('20');
  await press('Preview');
  await press('Back');
  await dialog.getByLabel('Per Extra Ton').check();
  await expectAccessible(page);
  await press('Preview');
  await expect(dialog).toContainText('Price: $450.00 → $470.00Per Extra Ton: $80.00 → $100.00');

  await dialog.getByLabel('Give the new prices to booked work too').check();
  await dialog.getByLabel('From this day of service').fill('');
  await expect(dialog.getByRole('button', { name: 'Raise 1 Price' })).toBeDisabled();
  await dialog.getByLabel('From this day of service').fill('2027-01-10');
  await expect(dialog).toContainText('4 open jobs, 1 box on site and 1 recurring job. 1 job keeps its typed price.');
  await press('Show which');
  await expect(dialog.getByRole('row', { name: `Job #${jobs[1].id}` })).toContainText('$450.00 → $470.00');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Raise 1 Price' }).dblclick();

  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row', { name: '20-yard' })).toContainText('$470.00');
  expect(await pricesOf(...jobs)).toEqual(['450.00', '470.00', '400.00']);
  expect((await series.visits()).map((visit) => visit.jobPrice)).toEqual(['450.00', '450.00', '470.00', '470.00']);
});

test('a raise that another desk has made meanwhile is not made again', async ({ company, openAs }) => {
  const { dialog, press, previewTenPercent, bookPrice } = await openPriceBook(company, openAs);
  await previewTenPercent();
  await raisePrices(company.admin, { percent: 10 });
  await dialog.getByLabel('Give the new prices to booked work too').check();
  await press('Raise 1 Price');

  await expect(dialog).toContainText('These prices have changed since the preview');
  expect(await bookPrice()).toBe('495.00');
});

test('the second half of a double click on Preview raises nothing', async ({ company, openAs }) => {
  const { dialog, press, previewTenPercent, bookPrice } = await openPriceBook(company, openAs);
  await previewTenPercent();
  await dialog.getByRole('button', { name: 'Raise 1 Price' }).evaluate((button) => {
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
  });
  await press('Back');
  await press('Preview');

  await expect(dialog).toContainText('$450.00 → $495.00');
  expect(await bookPrice()).toBe('450.00');
});

test('a raise whose reply was lost is made once, however often it is sent', async ({ company, openAs }) => {
  const { page, press, previewTenPercent, bookPrice } = await openPriceBook(company, openAs);
  await previewTenPercent();
  await page.route('**/api/price-changes/raise', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press('Raise 1 Price');
  await expect(page.getByText('Failed to raise the prices')).toBeVisible();
  await press('Raise 1 Price');

  await expect(page.getByText('1 price raised')).toBeVisible();
  expect(await bookPrice()).toBe('495.00');
});

test('a saved price is offered to booked work, which may keep its terms', async ({ company, openAs }) => {
  const { page, dialog, press, deliver, pricesOf } = await openPriceBook(company, openAs);
  const job = await deliver('2027-01-12');
  async function save(price) {
    await press('Set the price of 20-yard');
    await dialog.getByLabel('Price', { exact: true }).fill(price);
    await press('Save');
    await expect(dialog).toContainText('This would reach 1 open job.');
  }

  await save('480');
  await expectAccessible(page);
  await press('Keep Old Terms');
  expect(await pricesOf(job)).toEqual(['450.00']);

  await save('490');
  await dialog.getByLabel('From this day of service').fill('2027-01-13');
  await expect(dialog).toContainText('No booked work would change from that day.');
  await dialog.getByLabel('From this day of service').fill('2027-01-12');
  await press('Apply');
  await expect(page.getByText('Applied to 1 open job')).toBeVisible();
  expect(await pricesOf(job)).toEqual(['490.00']);
});
