import { expect, expectAccessible, test as base } from '#tests/support/browser.ts';
import { ADDRESS, startRoad } from '#tests/support/tailscale.ts';
import { pairedDevice } from '#tests/support/tls-proxy.ts';

const test = base.extend({
  road: async ({}, use) => {
    await using road = await startRoad({ backend: 'NeedsLogin', capabilities: [] });
    await use(road);
  },
  company: ({ road }, use) => use(road.company),
});

test('an owner goes from no Tailscale to a tested address, and switches it off again', async ({ road, openAs }) => {
  const { tailscale, outside } = road;
  tailscale.uninstall();
  const page = await openAs('admin', { path: '/phones' });
  const card = page.getByRole('region', { name: 'Phones on the road' });
  const dialog = page.getByRole('dialog');
  const expectLink = (name, href) => expect(card.getByRole('link', { name })).toHaveAttribute('href', href);

  await expect(card).toBeInViewport();
  await card.getByRole('button', { name: 'Set Up' }).click();
  await expect(dialog).toContainText(/free plan is not for business.*\$8 a month.*second-hand/);
  await dialog.getByRole('button', { name: 'Start' }).click();
  await expectLink('Download Tailscale', 'https://tailscale.com/download');

  // The owner does each step in another window, and the card follows.
  tailscale.install();
  await expectLink('Sign In to Tailscale', tailscale.state().signInLink);
  await expectAccessible(page);
  tailscale.set({ backend: 'Running', keyExpiry: '2099-06-15T18:00:00Z' });
  await expectLink('Approve in Tailscale', tailscale.state().approvalLink);
  await expect(page.getByText('wait before you pair a phone')).toBeVisible();
  outside.dns = 'unknown';
  tailscale.set({ capabilities: ['https', 'funnel'] });
  await expect(card).toContainText('up to 10 minutes');

  outside.dns = 'known';
  await card.getByRole('button', { name: 'Test Now' }).click();
  await expect(card).toContainText('Phones can reach the office from anywhere');
  await expect(page.getByText('wait before you pair a phone')).toBeHidden();
  await expect(card).toContainText('expires on 06/15/2099');
  await expectAccessible(page);

  await pairedDevice(road.company, road.proxy, road.company.admin);
  await card.getByRole('button', { name: 'Switch Off' }).click();
  await expect(dialog).toContainText(`A phone that uses ${ADDRESS} stops syncing`);
  await dialog.getByRole('button', { name: 'Switch Off' }).click();
  await expect(card.getByRole('button', { name: 'Set Up' })).toBeVisible();
  // It would get in again once the road is back on.
  await expect(page.getByRole('button', { name: 'Revoke: Ada Admin' })).toBeVisible();
  expect(tailscale.state().config).toEqual({});
  expect(await road.settings()).toEqual({ publicUrl: null, publicAccess: 'open' });
});
