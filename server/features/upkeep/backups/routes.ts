import { backupOverview, backupRecord, secondPlaceInput, secondPlaceReply } from '#shared/schemas/upkeep/backups.ts';
import { inTransaction } from '#server/db/connection.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { route } from '#server/http/route.ts';
import { diskRoom } from './disk.ts';
import { recoveryCodeMadeAt } from './recovery-code.ts';
import { backUpIfDue } from './schedule.ts';
import { readyPlace, trySecondPlace } from './second-place.ts';
import { backupState, backupStatus, currentProgress } from './status.ts';
import { takeBackup } from './take-backup.ts';

export const backupRoutes = [
  route({
    method: 'get',
    path: '/backups/status',
    summary: 'How the last backups went, and the room on the disk',
    permission: 'admin.manage',
    reply: backupOverview,
    perform: async ({ services }) => ({
      ...backupStatus(services),
      progress: currentProgress(services),
      recoveryCodeMadeAt: recoveryCodeMadeAt(services.db),
      disk: await diskRoom(services.folder.root),
    }),
  }),
  route({
    method: 'post',
    path: '/backups',
    summary: 'Back up now, to this PC and the second place',
    permission: 'admin.manage',
    reply: backupRecord,
    status: 201,
    perform: ({ services }) => takeBackup(services, 'manual'),
  }),
  route({
    method: 'put',
    path: '/backups/second-place',
    summary: 'Choose the second place, and start a backup to it',
    permission: 'admin.manage',
    body: secondPlaceInput,
    reply: secondPlaceReply,
    changes: ['settings'],
    async perform({ context, services, body }) {
      const { folder, isOnSameDisk, isOnOwnDisk } = await trySecondPlace(services.folder, body.folder);
      inTransaction(context.db, () => {
        updateSettings(context, { backup: { folder } });
        readyPlace.write(context.db, { folder, isOnOwnDisk });
      });
      // It may be another disk under the same name, or one that has just failed.
      delete backupState(services).history.second;
      void backUpIfDue(services);
      return { folder, isOnSameDisk };
    },
  }),
];
