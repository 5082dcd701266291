import { AppError } from '#shared/errors.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { disputesPdfQuery } from '#shared/schemas/views/papers.ts';
import { disputesOf } from '#server/features/money/landfill-statements/index.ts';
import { route } from '#server/http/route.ts';
import { disputesPaper } from './disputes-paper.ts';
import { pdfOf } from './print.ts';

export const disputesRoute = route({
  method: 'get',
  path: '/landfill-statements/:id/disputes.pdf',
  summary: "The disputed tickets of a landfill's statement, as a PDF to send to it",
  permission: 'billing.manage',
  params: idParams,
  query: disputesPdfQuery,
  reply: 'application/pdf',
  perform({ context, services, params, query }) {
    const disputes = disputesOf(context.db, params.id);
    if (disputes.entries.length === 0)
      throw new AppError('not_found', { reason: 'landfillStatements.problems.noDisputes' });
    const paper = disputesPaper(context, query.language, disputes);
    return pdfOf(services, `${paper.title} ${disputes.to}`, [paper]);
  },
});
