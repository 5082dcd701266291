import { invalidField } from '#shared/errors.ts';
import { papersPerFile, printParts } from '#shared/rules/views/print-parts.ts';
import type { Call } from '#server/http/route.ts';
import { gently, inSlices } from '#server/in-slices.ts';
import type { Paper } from './paper.ts';
import { pdfOf } from './print.ts';

type PartCall = Pick<Call, 'services' | 't'> & { query: { part?: number | null; tickets?: boolean } };

/** Many papers as one PDF. With more than it holds, the caller must say which part they want. */
export async function pdfOfMany<Source>(
  { services, t, query }: PartCall,
  name: string,
  sources: Source[],
  paperOf: (source: Source) => Paper,
) {
  const [limit, parts] = [papersPerFile(query), printParts(sources.length, query)];
  if (parts > 1 && !query.part) {
    throw invalidField('part', { key: 'papers.problems.inParts', values: { limit, total: sources.length, parts } });
  }
  const part = query.part ?? 1;
  if (part > parts) throw invalidField('part', { key: 'papers.problems.noSuchPart', values: { parts } });

  const papers: Paper[] = [];
  const chosen = sources.slice((part - 1) * limit, part * limit);
  await inSlices(services, chosen, (source) => papers.push(paperOf(source)), undefined, gently);
  return pdfOf(services, parts > 1 ? t('papers.files.part', { name, part, parts }) : name, papers);
}
