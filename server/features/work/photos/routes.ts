import { idParams, okReply } from '#shared/schemas/fields.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { requirePhotoFile } from './photos.ts';
import { removePhotoById } from './remove-photo.ts';

const pictureRoute = <Path extends string>(path: Path, size: 'full' | 'thumbnail', summary: string) =>
  route({
    method: 'get',
    path,
    summary,
    permission: 'jobs.read',
    params: idParams,
    reply: 'image/*',
    perform: ({ context, params, services }) =>
      storedFileReply(services.folder, requirePhotoFile(context, params.id), size),
  });

export const photoRoutes = [
  pictureRoute('/photos/:id', 'full', 'A photo as it was sent; a HEIC one as JPEG'),
  pictureRoute('/photos/:id/thumbnail', 'thumbnail', "A photo's thumbnail"),
  route({
    method: 'delete',
    path: '/photos/:id',
    summary: 'Remove a photo from an unbilled job. A driver may remove only their own, until they finish the job',
    permission: 'jobs.work',
    params: idParams,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, params }) {
      removePhotoById(context, params.id);
      return success;
    },
  }),
];
