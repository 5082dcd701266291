import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import {
  assignmentRecord,
  refreshQuery,
  samsaraDriverRecord,
  vehicleLocationRecord,
  vehicleRecord,
} from '#shared/schemas/dispatch/tracking.ts';
import { pageQuery } from '#shared/schemas/fields.ts';
import { connectionTest } from '#shared/schemas/platform/settings.ts';
import { translate } from '#shared/texts.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { problemText } from '#server/integrations/call-outside.ts';
import { findSamsara, requireSamsara } from './samsara-cache.ts';

type List = 'vehicles' | 'drivers' | 'locations' | 'assignments';

function listRoute<Name extends List, Row>(list: Name, summary: string, record: z.ZodType<Row>) {
  return route({
    method: 'get',
    path: `/samsara/${list}`,
    summary: `${summary}. In an outage, as last read`,
    permission: 'admin.manage',
    query: pageQuery.extend(refreshQuery.shape),
    reply: z.array(record),
    async perform(call) {
      const { value, failure } = await requireSamsara(call.services)[list].read(call.query.refresh);
      if (!value) throw new AppError('service_failed', { reason: failure && problemText('Samsara', failure) });
      return paged(call, wholeList(z.array(record).parse(value)));
    },
  });
}

export const samsaraRoutes = [
  route({
    method: 'get',
    path: '/samsara/test',
    summary: 'Whether Samsara accepts the saved token',
    permission: 'admin.manage',
    query: refreshQuery,
    reply: connectionTest,
    async perform({ services, query, t }) {
      const samsara = findSamsara(services);
      if (!samsara) return { success: false, error: t('tracking.noToken') };
      const { failure } = await samsara.test.read(query.refresh);
      return failure ? { success: false, error: translate(t, problemText('Samsara', failure)) } : { success: true };
    },
  }),
  listRoute('vehicles', "Samsara's vehicles", vehicleRecord),
  listRoute('drivers', "Samsara's active drivers", samsaraDriverRecord),
  listRoute('locations', 'The last position of each vehicle that has one', vehicleLocationRecord),
  listRoute('assignments', 'Who drove which vehicle in the last 24 hours', assignmentRecord),
];
