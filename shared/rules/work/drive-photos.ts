// Imported history keeps its photos in Google Drive, and has nothing but the link to say what each shows.
import type { JobType } from '../../values/job-kinds.ts';
import { parseUrl } from '../../values/parse-url.ts';
import { plainWords } from '../../values/plain-words.ts';
import { photoStepsOf, type PhotoStep } from './photo-steps.ts';

/** The page and the two picture sizes of a Drive file. Undefined for any other link. */
export function driveLinks(link: string) {
  // Most photos are stored here and have only a path, which is slow to fail at parsing.
  if (link.startsWith('/')) return undefined;
  const url = parseUrl(link);
  if (!url) return undefined;
  const { hostname, pathname, searchParams } = url;
  const fileId = /\/d\/([\w-]+)/.exec(pathname)?.[1] ?? searchParams.get('id');
  if (!/^(drive|docs)\.google\.com$/.test(hostname) || !fileId || !/^[\w-]+$/.test(fileId)) return undefined;
  const picture = `https://drive.google.com/thumbnail?id=${fileId}&sz=`;
  return {
    view: `https://drive.google.com/file/d/${fileId}/view`,
    thumbnail: `${picture}w400-h300`,
    large: `${picture}w800-h600`,
  };
}

/** The first match wins, so the longer phrases come first. */
const stepsByWords: [string, PhotoStep][] = [
  ['new container', 'new-container'],
  ['old container', 'old-container'],
  ['before loading', 'before-loading'],
  ['loading complete', 'loading-complete'],
  ['dump', 'dump-site'],
  ['before', 'before-pickup'],
  ['loading', 'loading'],
  ['complete', 'delivery-complete'],
  ['odometer', 'odometer'],
  ['def', 'def-gauge'],
  ['front', 'truck-front'],
  ['right', 'truck-right'],
  ['back', 'truck-back'],
  ['left', 'truck-left'],
  ['log', 'driver-log'],
];

/** From the words of the link or, failing that, from the photo's place among the job's photos. */
export function inferStep(link: string, type: JobType, position: number): PhotoStep {
  const words = ` ${plainWords(link.replaceAll(/%20|_/g, ' ')).join(' ')} `;
  const named = stepsByWords.find(([phrase]) => words.includes(` ${phrase} `));
  return named?.[1] ?? photoStepsOf(type)[position] ?? 'documentation';
}
