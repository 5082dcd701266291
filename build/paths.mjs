import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} segments */
export function fromRoot(...segments) {
  return join(projectRoot, ...segments);
}
