import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob, photoFile } from '#tests/support/records.ts';
import { connectSamsara, SAMSARA_TOKEN, startSamsara } from '#tests/support/samsara.ts';
import { startStandIn } from '#tests/support/stand-in.ts';

const NOW = '2027-03-15T17:00:00.000Z';
test.use({ companyOptions: { now: NOW } });

/** The driver has dropped a box at one site, and is at work on another job there. */
async function driverAtWork(company) {
  const driver = await company.signIn('driver');
  const fields = { customerId: (await addCustomer(company.admin)).id, assignedDriverId: driver.id };
  const done = await bookJob(company.admin, { ...fields, type: 'drop-off' });
  await driver.ok.post(`/api/jobs/${done.id}/complete`, { gpsLocation: '30.25,-97.75' });
  const job = await bookJob(company.admin, { ...fields, serviceAddress: '9 Elm St' });
  await driver.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress', gpsLocation: '30.29,-97.7' });
}

test('without Samsara, the page shows where drivers last worked, on a map that needs no tiles', async ({
  company,
  openAs,
}) => {
  await using tiles = await startStandIn(() => ({
    headers: { 'Content-Type': 'image/jpeg' },
    body: photoFile().bytes,
  }));
  await driverAtWork(company);
  const page = await openAs('admin');
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto('/driver-tracking');

  await expect(page.getByRole('link', { name: 'Connect Samsara' })).toBeVisible();
  await expect(page.getByRole('article', { name: 'Dan Driver' })).toContainText(/Started.*9 Elm St/);
  expect(loaded.join()).not.toContain('map-section');

  await page.getByRole('button', { name: 'View All on Map' }).click();
  const map = page.getByRole('region', { name: 'Map' });
  await expect(map.getByRole('button', { name: /^Dan Driver, Started/ })).toBeVisible();
  await expect(map).toContainText("1 of today's stops has no known position.");
  expect(loaded.join()).toContain('map-section');
  expect(loaded.filter((url) => !url.startsWith(company.url))).toEqual([]);
  await expectAccessible(page);

  await map.getByRole('link', { name: 'Switch it on in Settings' }).click();
  const streetMap = page.getByRole('region', { name: 'Street map' });
  await streetMap.getByRole('switch').check();
  await streetMap.getByLabel('Tile URL').fill(`${tiles.url}/{z}/{x}/{y}.png`);
  await Promise.all([page.waitForEvent('load'), streetMap.getByRole('button', { name: 'Save Changes' }).click()]);
  await page.getByRole('link', { name: 'Driver Tracking' }).click();
  await page.getByRole('button', { name: 'View All on Map' }).click();
  await expect(map.getByRole('link', { name: 'OpenStreetMap' })).toBeVisible();
  await expect.poll(() => tiles.requests[0]?.headers.referer).toBe(`${company.url}/`);

  await map.getByRole('button', { name: /12 Oak St, Completed/ }).click();
  await expect(page.getByRole('dialog')).toContainText('12 Oak St');
});

test('an admin connects Samsara, links a driver and filters the fleet', async ({ company, openAs }) => {
  await using samsara = await startSamsara(new Date(NOW));
  samsara.fleet.vehicles[1].name = '<b>Truck 7</b>';
  await driverAtWork(company);
  const page = await openAs('admin', { path: '/settings/tracking' });

  await page.getByLabel('Base URL').fill(samsara.url);
  await page.getByLabel('API token').fill('mistyped');
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'Connection failed' })).toContainText('HTTP 401');
  await page.getByLabel('API token').fill(SAMSARA_TOKEN);
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByText('The connection works.')).toBeVisible();
  await expect(page.getByLabel('API token')).toHaveValue('');
  await page.getByLabel('Dan Driver').selectOption('Dan Driver');

  company.setClock(NOW);
  await page.getByRole('link', { name: 'Driver Tracking' }).click();
  for (const [tile, count] of [
    ['Total Fleet', 4],
    ['Online Now', 1],
    ['Recent Activity', 2],
    ['Offline', 2],
  ]) {
    await expect(page.getByRole('group', { name: tile, exact: true })).toHaveText(new RegExp(`^${tile}${count}`));
  }
  const cards = page.getByRole('article');
  await expect(cards).toHaveText([
    /<b>Truck 7<\/b>.*Recent.*Rita Route/,
    /Truck 12.*Live.*Dan Driver.*Quarry Road.*9 Elm St.*31 mph/,
  ]);
  await expect(cards.last().getByRole('link', { name: 'View on Map' })).toHaveAttribute(
    'href',
    /query=30.31%2C-97.74$/,
  );

  await page.getByRole('button', { name: 'LVR North (1)' }).click();
  await expect(cards).toHaveText([/Truck 12/]);
  await page.getByRole('button', { name: 'Other Vehicles (2)' }).click();
  await expect(page.getByText('2 offline vehicles are hidden.')).toBeVisible();
  await page.getByRole('button', { name: 'Show Offline' }).click();
  await expect(cards).toHaveText([/99.*Offline.*No location data/, /Truck 3.*3 hours ago/]);

  await page.getByRole('button', { name: 'All Vehicles (4)' }).click();
  await expect(cards).toHaveCount(4);
  await page.getByRole('button', { name: 'View All on Map' }).click();
  const map = page.getByRole('region', { name: 'Map' });
  await expect(map.getByRole('img', { name: /Truck 7/ })).toHaveText('<b>Truck 7</b>');
  await expect(map.getByRole('link', { name: 'Open in Google Maps' })).toHaveAttribute('href', /%7C/);
  await expect(map.getByRole('group', { name: 'Trucks' })).toHaveText(/Live.*Recent.*Offline/);
  await expectAccessible(page);
});

test('a failed connection says why, and an outage keeps the last positions with their age', async ({
  company,
  openAs,
}) => {
  await using samsara = await startSamsara(new Date(NOW));
  await connectSamsara(company, samsara);
  samsara.fail({ status: 403 });
  const page = await openAs('admin', { path: '/driver-tracking' });
  const failure = page.getByRole('alert', { name: 'Samsara Connection Failed' });
  await expect(failure).toContainText('HTTP 403');
  await expect(failure.getByRole('link', { name: 'Samsara Dashboard' })).toHaveAttribute(
    'href',
    'https://cloud.samsara.com',
  );

  samsara.recover();
  company.setClock(NOW);
  await page.getByRole('button', { name: 'Refresh' }).click();
  const truck = page.getByRole('article', { name: 'Truck 12' });
  await expect(truck).toContainText('Live');

  await samsara.close();
  company.setClock('2027-03-15T17:30:30Z');
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(failure).toContainText('These are the last positions, read 30 minutes ago.');
  await expect(truck).toContainText(/Offline.*31 minutes ago.*Quarry Road/);
});
