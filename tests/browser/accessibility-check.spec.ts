import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test('the accessibility check names every fault, also on a page that it has seen before', async ({ openPage }) => {
  const page = await openPage();
  await page.setContent('<html lang="en"><title>Sample</title><main><h1>Sample</h1></main></html>');
  await expectAccessible(page);

  await page.locator('main').evaluate((main) => {
    main.insertAdjacentHTML('beforeend', '<p style="color: #ddd">Pale</p><input id="first"><input id="second">');
  });
  await expect(expectAccessible(page)).rejects.toThrow(/color-contrast: .*label: .*first.*label: .*second/s);
});
