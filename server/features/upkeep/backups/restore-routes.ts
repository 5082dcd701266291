import { z } from 'zod';
import {
  backupRecord,
  folderInput,
  folderListing,
  progressReply,
  restoreInput,
  setupAccess,
} from '#shared/schemas/upkeep/backups.ts';
import { requireSetupToken } from '#server/features/platform/auth/index.ts';
import { Reply } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import type { Services } from '#server/services.ts';
import { backupsAt, backupsIn, toBackupRecord } from './find-backups.ts';
import { fullPath, listFolders } from './folders.ts';
import { restoreRunningServer } from './restore.ts';
import { currentProgress, places } from './status.ts';
import { pathOf } from './take-backup.ts';

const MAX_LISTED = 1000;

/** The same four calls serve an admin, and whoever holds the set-up token of a new PC. POST keeps the token out of addresses. */
function routesFor<Base extends string>(base: Base, permission: 'admin.manage' | 'public') {
  const withAccess = <Input extends typeof setupAccess>(input: Input) =>
    permission === 'public'
      ? input.refine(({ setupToken }) => setupToken, { path: ['setupToken'], error: 'validation.required' })
      : input;
  function admit(services: Services, { setupToken }: { setupToken?: string }) {
    if (permission === 'public') requireSetupToken(services, setupToken);
  }
  const common = { method: 'post', permission } as const;

  return [
    route({
      ...common,
      path: `${base}/folders`,
      summary: "List a folder's folders on the office PC, or its disks",
      body: withAccess(folderInput),
      reply: folderListing,
      perform({ services, body }) {
        admit(services, body);
        return listFolders(body.path);
      },
    }),
    route({
      ...common,
      path: `${base}/find`,
      summary: 'List the backups in a folder, or in the usual places, newest first',
      body: withAccess(folderInput),
      reply: z.array(backupRecord),
      async perform({ services, body }) {
        admit(services, body);
        const found = body.path ? backupsAt(fullPath('path', body.path)) : backupsIn(...places(services).map(pathOf));
        return (await found).slice(0, MAX_LISTED).map(toBackupRecord);
      },
    }),
    route({
      ...common,
      path: `${base}/restore`,
      summary: 'Check a backup and restore it. The server then restarts, with a new data epoch',
      body: withAccess(restoreInput),
      reply: backupRecord,
      status: 202,
      async perform({ services, body }) {
        admit(services, body);
        const [backup] = await backupsAt(fullPath('path', body.path));
        await restoreRunningServer(services, backup, body.skipDamagedFiles);
        // The caller's next request must reach the restored data, not this server's last moments.
        return new Reply({ body: toBackupRecord(backup), headers: { Connection: 'close' } });
      },
    }),
    route({
      ...common,
      path: `${base}/progress`,
      summary: 'How far the running backup or restore has come',
      body: withAccess(setupAccess),
      reply: progressReply,
      perform({ services, body }) {
        admit(services, body);
        return { progress: currentProgress(services) };
      },
    }),
  ];
}

export const restoreRoutes = [...routesFor('/backups', 'admin.manage'), ...routesFor('/setup/backups', 'public')];
