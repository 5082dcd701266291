import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { importFile } from '#tests/support/imports.ts';
import { photoFile } from '#tests/support/records.ts';

test('imported Drive photos show as thumbnails, and one that does not load opens Drive', async ({
  company,
  openAs,
}) => {
  const [shared, hidden] = ['shared', 'hidden'].map((id) => `https://drive.google.com/file/d/${id}/view`);
  const history = `Date,Customer,Service,Size,Address,Photos\n3/3/2020,Quay,Pickup,20,1 Elm,${shared} ${hidden}`;
  await importFile(company.admin, 'jobs', history, { markBilled: true });
  const page = await openAs('office');
  await page.context().route('https://drive.google.com/**', (route) => {
    const isLoaded = route.request().url().includes('id=shared&sz=w400-h300');
    return route.fulfill(
      isLoaded ? { contentType: 'image/jpeg', body: photoFile().bytes } : { status: 403, body: 'No' },
    );
  });
  await page.goto('/history');
  await page.getByRole('button', { name: 'Photos (2)' }).click();

  const tiles = page.getByRole('dialog').getByRole('listitem');
  await expect(tiles.first().locator('img')).toHaveJSProperty('naturalWidth', 64);
  await expect(tiles.last().getByRole('link', { name: 'View in Google Drive' })).toHaveAttribute('href', hidden);
  await expectAccessible(page);
  const opening = page.context().waitForEvent('page');
  await tiles.last().getByText('Click to view in Google Drive').click();
  await expect(await opening).toHaveURL(hidden);

  await tiles.first().getByRole('button').click();
  const viewer = page.getByRole('dialog').last();
  await expect(viewer.getByRole('link', { name: 'Click to view in Google Drive' })).toHaveAttribute('href', shared);
  await expect(viewer.getByRole('link', { name: 'View in Drive' })).toHaveAttribute('href', shared);
});
