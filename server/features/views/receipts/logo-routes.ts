import { AppError, invalidField } from '#shared/errors.ts';
import { logoRecord } from '#shared/schemas/views/receipts.ts';
import { download } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { acceptUpload } from '#server/http/stored-files.ts';
import { logoJpeg, setLogo, showLogo } from './logo.ts';

export const logoRoutes = [
  route({
    method: 'get',
    path: '/receipts/logo',
    summary: "Where the company's logo is, if it has one",
    permission: 'desk.read',
    reply: logoRecord,
    handle: ({ context }) => showLogo(context.db),
  }),
  route({
    method: 'get',
    path: '/receipts/logo.jpg',
    summary: 'The logo as a PDF receipt shows it',
    permission: 'desk.read',
    reply: 'image/jpeg',
    async perform({ services }) {
      const content = await logoJpeg(services.db, services.folder);
      if (!content) throw new AppError('not_found');
      return download({ fileName: 'logo.jpg', contentType: 'image/jpeg', content, inline: true });
    },
  }),
  route({
    method: 'put',
    path: '/receipts/logo',
    summary: 'Set the logo',
    permission: 'admin.manage',
    upload: { field: 'logo' },
    reply: logoRecord,
    changes: ['settings'],
    async prepare({ services, uploads: [upload] }) {
      if (!upload) throw invalidField('logo', 'receipts.logo.missing');
      return acceptUpload(services.folder, upload, 'photo');
    },
    handle: ({ context }, file) => setLogo(context, file),
  }),
  route({
    method: 'delete',
    path: '/receipts/logo',
    summary: 'Remove the logo',
    permission: 'admin.manage',
    reply: logoRecord,
    changes: ['settings'],
    handle: ({ context }) => setLogo(context, null),
  }),
];
