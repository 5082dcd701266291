// Takes the manual's pictures from the built product, on the made-up company at one fixed moment.
import { writeFile } from 'node:fs/promises';
import { losslessCompressPng, pngQuantize } from '@napi-rs/image';
import { chromium } from '@playwright/test';
import { fromPackageRoot } from '#server/package-root.ts';
import { chromiumFlags, findChromium } from '../build/chromium.mjs';
import { PASSWORD, startTestCompany } from './support/company.ts';
import { seedInto } from './support/seeded.ts';

const NOW = '2027-03-17T16:10:00Z';
const desk = { viewport: { width: 1366, height: 768 } };
const phone = { viewport: { width: 390, height: 844 }, isMobile: true };

const pictures = [
  { name: 'board', role: 'dispatcher', path: '/board', screen: desk, shows: 'Unassigned', presses: 'Map' },
  { name: 'inventory', role: 'dispatcher', path: '/inventory', screen: desk, shows: 'Next 14 Days' },
  { name: 'reconciliation', role: 'office', path: '/reconciliation', screen: desk, shows: 'Pending Billing Value' },
  { name: 'driver', role: 'driver', path: '/mobile', screen: phone, shows: 'Your Active Jobs' },
];

await using company = await startTestCompany({ now: NOW });
const users = await seedInto(company, 3000);
await using browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });

for (const { name, role, path, screen, shows, presses } of pictures) {
  const page = await browser.newPage({ ...screen, baseURL: company.url });
  await page.clock.setSystemTime(NOW);
  const { username } = users.find((user) => user.role === role);
  await page.request.post('/api/login', { data: { username, password: PASSWORD } });
  await page.goto(path);
  await page.getByText(shows).first().waitFor();
  if (presses) await page.getByRole('button', { name: presses, exact: true }).click();
  // The live stream never lets the network go idle.
  await page.waitForTimeout(2000);
  await writeFile(
    fromPackageRoot('docs/images', `${name}.png`),
    await losslessCompressPng(await pngQuantize(await page.screenshot())),
  );
  await page.close();
}
