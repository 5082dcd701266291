import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { connectCensus, startCensus } from '#tests/support/census.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test("a site's pin is looked up, clicked, dragged, nudged and pasted, with no tiles", async ({ company, openAs }) => {
  await using census = await startCensus();
  await connectCensus(company, census);
  await company.admin.ok.patch('/api/settings', { yard: { latitude: 30, longitude: -97.6 } });
  const { id } = await addCustomer(company.admin, { sites: [{ address: '410 Quarry Rd, Sampleton, TX' }] });
  const page = await openAs('dispatcher', { path: `/customers/${id}` });
  await page.getByRole('button', { name: 'Place on the map' }).click();
  const dialog = page.getByRole('dialog');
  const coordinates = dialog.getByLabel('Coordinates');
  const pin = dialog.getByRole('button', { name: /^The pin/ });

  await dialog.getByRole('button', { name: 'Save Pin' }).click();
  await expect(coordinates).toHaveAccessibleDescription(/Click the map, or paste/);
  await dialog.getByRole('button', { name: 'Look Up' }).click();
  await expect(coordinates).toHaveValue('30.041, -97.5');
  await expectAccessible(page);

  await dialog.locator('.leaflet-container').click({ position: { x: 150, y: 100 } });
  await expect(coordinates).not.toHaveValue('30.041, -97.5');
  const clicked = await coordinates.inputValue();
  const { x, y } = await pin.boundingBox();
  await page.mouse.move(x + 20, y + 15);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 60, { steps: 4 });
  await page.mouse.up();
  await expect(coordinates).not.toHaveValue(clicked);

  await coordinates.fill('30.25 97.75');
  await expect(dialog.getByText(/miles from your other places/)).toBeVisible();
  await coordinates.fill(`30°15'N 97°45'W`);
  await pin.press('ArrowUp');
  await pin.press('Shift+ArrowLeft');
  await dialog.getByRole('button', { name: 'Save Pin' }).click();
  await expect(page.getByRole('button', { name: 'Move its pin on the map' })).toBeVisible();
  const [site] = await company.admin.ok.get(`/api/customers/${id}/sites`);
  expect(site).toMatchObject({ latitude: 30.2502, longitude: -97.752 });
});

test('a dump gets hours and materials, and booking warns of a load that it does not take', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  for (const name of ['Concrete', 'Shingles']) await admin.ok.post('/api/materials', { name });
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Sample Pit', address: '9 Pit Rd' });
  const page = await openAs('dispatcher', { path: '/locations' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Plan routes around its hours').check();
  await dialog.getByLabel('Saturday: closes at').fill('06:00');
  await dialog.getByLabel('Concrete').check();
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(dialog.getByLabel('Saturday: closes at')).toHaveAccessibleDescription('It must close after it opens.');
  await dialog.getByLabel('Saturday: closes at').fill('11:30');
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('region', { name: 'Sample Pit' })).toContainText(
    /Mon-Fri: 7 AM–5 PM\s+Saturday: 7–11:30 AM\s+Sunday: Closed\s*Takes Only\s*Concrete/,
  );

  const job = await bookJob(admin, { type: 'live-load', material: 'Shingles', dropOffSiteId: dump.id });
  await page.goto(`/jobs?job=${job.id}`);
  await dialog.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByText('Sample Pit does not take Shingles.')).toBeVisible();
});
