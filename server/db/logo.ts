import { z } from 'zod';
import { storedValue } from './stored-values.ts';

const logoFile = z.object({ hash: z.string(), mimeType: z.string() });

// Inside an object, because the table keeps no null.
export const storedLogo = storedValue('logo', z.object({ file: logoFile.nullable() }).default({ file: null }));
