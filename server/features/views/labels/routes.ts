import pLimit from 'p-limit';
import { labelsQuery } from '#shared/schemas/views/labels.ts';
import { readSettings } from '#server/db/settings.ts';
import { showContainer } from '#server/features/work/containers/index.ts';
import { download } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { runWorker } from '#server/workers.ts';
import type { LabelPrint } from './draw-labels.ts';

const inTurn = pLimit(1);

export const labelsRoute = route({
  method: 'get',
  path: '/container-labels.pdf',
  summary: "Labels on Avery sheets, each with a box's number in print and as a QR code",
  permission: 'dispatch.write',
  query: labelsQuery,
  reply: 'application/pdf',
  async perform({ context: { db }, query: { ids, sheet, copies, skip }, t }) {
    const { name, phone } = readSettings(db).company;
    const print: LabelPrint = {
      sheet,
      numbers: [...Array(skip).fill(null), ...ids.flatMap((id) => Array(copies).fill(showContainer(db, id).number))],
      owner: [name, phone].filter(Boolean).join(' · '),
    };
    const content = await inTurn(() => runWorker<Uint8Array>(import.meta.url, 'labels', print));
    return download({ fileName: `${t('labels.fileName')} ${sheet}.pdf`, contentType: 'application/pdf', content });
  },
});
