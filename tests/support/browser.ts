import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { startTestCompany } from './company.ts';
import { slowRepliesIfAsked } from './slow-replies.ts';

export { expect };

slowRepliesIfAsked();

const phoneScreen = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

// The browser logs every refusal and dropped connection itself, and many stories are about just those.
const EXPECTED_NOISE = /^Failed to load resource: (net::|the server responded with a status of (?!500))/;
// Its words for a dropped connection that was fetching the service worker. A missing or broken script gets others.
const WORKER_CUT_OFF = 'An unknown error occurred when fetching the script.';
const isNoise = (text) => EXPECTED_NOISE.test(text) || text === WORKER_CUT_OFF;

/** Opens pages on a company, each in a context of its own, and keeps the errors of their consoles. */
export function pageOpener(browser, company) {
  const contexts = [];
  const errors = [];

  async function openPage({ phone = false, language = '', expectedErrors = [], ...contextOptions } = {}) {
    const context = await browser.newContext({ baseURL: company.url, ...(phone && phoneScreen), ...contextOptions });
    contexts.push(context);
    const note = (text) => expectedErrors.some((pattern) => pattern.test(text)) || errors.push(text);
    context.on('weberror', (problem) => note(problem.error().stack));
    context.on('console', (message) => {
      if (message.type() === 'error' && !isNoise(message.text())) note(message.text());
    });
    if (language) {
      await context.addInitScript((chosen) => {
        if (location.protocol.startsWith('http')) localStorage['hauldesk.language'] ??= chosen;
      }, language);
    }
    return context.newPage();
  }

  async function openAs(role, { name, path = '', ...options } = {}) {
    const [cookieName, value] = (await company.signIn(role, name)).cookie().split('=');
    const page = await openPage(options);
    await page.context().addCookies([{ name: cookieName, value, url: options.baseURL ?? company.url, httpOnly: true }]);
    if (path) await page.goto(path);
    return page;
  }

  const expectNoErrors = () => expect(errors.splice(0), 'errors in the browser console').toEqual([]);

  async function close() {
    await Promise.all(contexts.map((context) => context.close()));
    expectNoErrors();
  }
  return { openPage, openAs, expectNoErrors, close };
}

export const test = base.extend({
  /** `test.use({ companyOptions: { … } })` passes these to `startTestCompany`. */
  companyOptions: [{}, { option: true }],

  company: async ({ companyOptions }, use) => {
    const company = await startTestCompany(companyOptions);
    await use(company);
    await company.close();
  },

  opener: async ({ browser, company }, use) => {
    const opener = pageOpener(browser, company);
    await use(opener);
    await opener.close();
  },

  /** A blank, signed-out page in a context of its own. A console error in it fails the test. */
  openPage: ({ opener }, use) => use(opener.openPage),

  /** Like `openPage`, signed in as `company.signIn(role, name)`, and at `path` when one is given. */
  openAs: ({ opener }, use) => use(opener.openAs),
});

/** Clicks `control`, and resolves to the file that the browser saves. */
export async function savedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

const axeSource = await readFile(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs in the page. Only the faults come back, since describing all that passes takes longer than the scan. */
async function findViolations() {
  // Fading text would be measured at the wrong contrast, and a toast can start to fade in mid-scan.
  const stillness = new CSSStyleSheet();
  stillness.replaceSync('* { transition: none !important; animation: none !important }');
  document.adoptedStyleSheets.push(stillness);
  // A tooltip floats outside every landmark, and opens whenever a closed dialog gives the focus back.
  const checks = {
    region: { options: { regionMatcher: 'dialog, [role=dialog], [role=alertdialog], svg, [role=tooltip]' } },
  };
  const { violations } = await window.axe.run({ resultTypes: ['violations'], checks });
  document.adoptedStyleSheets.pop();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

export async function expectAccessible(page) {
  // A menu stays on the page for a moment after an item is chosen.
  await expect(page.getByRole('menu')).toHaveCount(0);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  expect(await page.evaluate(findViolations)).toEqual([]);
}
