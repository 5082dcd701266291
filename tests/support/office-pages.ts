import { globSync, readFileSync } from 'node:fs';
import { fromRoot, projectRoot } from '../../build/paths.mjs';

// Read as text, because a feature's file loads only in a browser.
const declarations = globSync('renderer/office/features/*/*/feature.{ts,tsx}', { cwd: projectRoot })
  .toSorted()
  .map((file) => readFileSync(fromRoot(file), 'utf8'))
  .join('\n');

const found = (pattern) => [...declarations.matchAll(pattern)].map(([, name]) => name);

/** Every signed-in page and settings section that the features declare, but those whose address has a parameter. */
export const officePaths = [
  ...found(/\bpath: '([^':]+)',\s+permission:/g),
  ...found(/\bid: '([^']+)',\s+label:/g).map((id) => `/settings/${id}`),
];
