import { can } from '#shared/permissions.ts';
import { companyRecord, settingsChanges, settingsRecord } from '#shared/schemas/platform/settings.ts';
import { readSettings } from '#server/db/settings.ts';
import { onlyFields } from '#server/http/clashes.ts';
import { route } from '#server/http/route.ts';
import { showSettings, updateSettings } from './update-settings.ts';

export const settingsRoutes = [
  route({
    method: 'get',
    path: '/company',
    summary: "The company's name, contact details and time zone, and what its maps need",
    permission: 'signedIn',
    reply: companyRecord,
    handle({ context: { db, actor, timeZone } }) {
      const { company, yard, map } = readSettings(db);
      return { ...company, timeZone, hasYard: yard !== null, tileUrl: can(actor, 'desk.read') ? map.tileUrl : null };
    },
  }),
  route({
    method: 'get',
    path: '/settings',
    summary: 'The settings, without their secrets',
    permission: 'admin.manage',
    reply: settingsRecord,
    handle: ({ context }) => showSettings(context.db),
  }),
  route({
    method: 'patch',
    path: '/settings',
    summary: 'Change the settings that are sent, and keep the rest',
    permission: 'admin.manage',
    body: settingsChanges,
    reply: settingsRecord,
    changes: ['settings'],
    edits: ({ context, body }) => onlyFields(showSettings(context.db), Object.keys(body)),
    handle: ({ context, body }) => updateSettings(context, body),
  }),
];
