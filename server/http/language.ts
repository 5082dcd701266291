import type { Request } from 'express';
import { translator } from '#shared/i18n.ts';
import type { Language } from '#shared/texts.ts';

const languageOf = (req: Request): Language => (req.acceptsLanguages('en', 'es') === 'es' ? 'es' : 'en');

export const translatorFor = (req: Request) => translator(languageOf(req));
