import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { claimPdfQuery, claimQuery, claimSummary } from '#shared/schemas/dispatch/proof.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { route } from '#server/http/route.ts';
import type { Services } from '#server/services.ts';
import { pdfDownload, readPictures, renderInTurn } from '../print.ts';
import { renderClaim } from './claim-pages.ts';
import { claimPaper, type ClaimPaper } from './claim-paper.ts';
import { readClaim, summarize } from './read-claim.ts';

const MAX_BLOCKS_WITHOUT_WORKER = 4;

async function pdfOf(services: Services, paper: ClaimPaper, fileName: string) {
  const blocks = paper.parts.flatMap((part) => part.blocks);
  const photos = blocks.flatMap((block) => ('frames' in block ? block.frames.map(({ picture }) => picture) : []));
  const gather = async () => ({ paper, pictures: await readPictures(services, { photos, logos: [paper.logo] }) });
  const content =
    blocks.length <= MAX_BLOCKS_WITHOUT_WORKER
      ? await renderClaim(await gather())
      : await renderInTurn(services, import.meta.url, 'claim', gather);
  return pdfDownload(fileName, content);
}

export const claimRoutes = [
  route({
    method: 'get',
    path: '/sites/:id/claim',
    summary: "The period of a site's PDF for a damage claim, and how much it would hold",
    permission: 'desk.read',
    params: idParams,
    query: claimQuery,
    reply: claimSummary,
    handle: ({ context, params, query }) => summarize(readClaim(context, params.id, query)),
  }),
  route({
    method: 'get',
    path: '/sites/:id/claim.pdf',
    summary: "For a damage claim: a site's photos before and after, with times, places and signatures",
    permission: 'desk.read',
    params: idParams,
    query: claimPdfQuery,
    reply: 'application/pdf',
    perform({ context, services, params, query }) {
      const { site, days, entries } = readClaim(context, params.id, query);
      if (!entries)
        throw invalidField('from', { key: 'proof.problems.tooLong', values: { limit: limits.claimEntries } });
      if (!days || entries.length === 0) throw new AppError('not_found', { reason: 'proof.problems.nothing' });
      const paper = claimPaper(context, query.lang, site, days, entries);
      return pdfOf(services, paper, `${paper.title} ${site.id} ${days.from} ${days.to}`);
    },
  }),
];
