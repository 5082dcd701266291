import { idParams } from '#shared/schemas/fields.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { requirePhotoFile } from './photos.ts';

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
];
