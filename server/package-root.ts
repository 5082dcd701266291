import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';

// This code runs from source, from dist/server and from dist/electron, each at another depth.
function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(import.meta.dirname);

export const fromPackageRoot = (...parts: string[]) => join(packageRoot, ...parts);

export const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(fromPackageRoot('package.json'), 'utf8')));
