/**
 * The oldest browsers that the office and the driver app run in, by MDN's names. Vite writes scripts and styles for
 * these, and `tests/structure/oldest-browsers.test.ts` holds the built scripts and the manual to them.
 */
export const oldestBrowsers = { chrome: '111', edge: '111', firefox: '128', safari: '16.4' };

/** The last edition of JavaScript whose whole syntax they read. */
export const newestSyntax = 2023;

export const browserTargets = [
  ...Object.entries(oldestBrowsers).map(([name, version]) => name + version),
  `ios${oldestBrowsers.safari}`,
];
