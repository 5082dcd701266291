// What must hold on any screen, whatever it shows.
import { expect } from '@playwright/test';
import { en } from '#shared/locales/en/index.ts';
import { es } from '#shared/locales/es/index.ts';

const textsOf = (tree) => Object.values(tree).flatMap((value) => (typeof value === 'string' ? value : textsOf(value)));
const spanishTexts = new Set(textsOf(es));
const onlyEnglish = new Set(textsOf(en).filter((text) => text.includes(' ') && !spanishTexts.has(text)));
const RAW_KEY = new RegExp(`^(${Object.keys(en).join('|')})\\.[\\w.-]+$|\\bNaN\\b|\\bundefined\\b`);

/** Runs in the page. */
function findFaults(screenWidth) {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const controls = 'a[href], button, input, select, summary, label, [tabindex], [role=option]';
  const faults = [];
  const report = (kind, elements) =>
    faults.push(...elements.map(({ outerHTML }) => `${kind}: ${outerHTML.slice(0, 200)}`));
  const isCutOff = (element) => element.scrollWidth > element.clientWidth + 1;
  // Text meant only for screen readers sits in a box one pixel wide.
  const hidesTextSilently = (element) => {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const showsText = element.clientWidth > 1 && element.textContent.trim() !== '';
    return showsText && /hidden|clip/.test(overflowX) && textOverflow !== 'ellipsis';
  };

  if (document.documentElement.scrollWidth > screenWidth) faults.push('wider than the screen');
  report('typed markup', shown('#injected'));
  report('label cut off', shown('.mantine-Button-label, .button, nav a, [role=tab]').filter(isCutOff));
  report('text cut off', shown('body :not(.leaflet-container)').filter(hidesTextSilently).filter(isCutOff));
  report('scrolls sideways', shown('[role=dialog], .sheet-body').filter(isCutOff));
  report(
    'only for a mouse',
    shown('body *').filter(
      (element) =>
        element.hasChildNodes() &&
        getComputedStyle(element).cursor === 'pointer' &&
        getComputedStyle(element.parentElement).cursor !== 'pointer' &&
        !element.closest(controls) &&
        !element.querySelector(controls),
    ),
  );
  return faults;
}

/** Soft, so that one run lists the faults of every screen. */
export async function expectWhole(page, name, language) {
  const { width } = page.viewportSize();
  const lines = (await page.locator('body').innerText()).split(/[\n\t]/).map((line) => line.trim());
  const faults = [
    ...lines.filter((line) => RAW_KEY.test(line)).map((line) => `key or broken value: ${line}`),
    ...lines.filter((line) => language === 'es' && onlyEnglish.has(line)).map((line) => `English: ${line}`),
    ...(await page.evaluate(findFaults, width)),
  ];
  expect.soft(faults, `${name} at ${width} px`).toEqual([]);
}
