import { send } from '#common/api.ts';
import { saveFile } from '#common/save-file.ts';

/** Fetches first, so that a refusal is an ApiError and not a saved file. With a body it is a POST. */
export async function download(path: string, body?: unknown) {
  const response = await send(body === undefined ? 'GET' : 'POST', path, body);
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const fileName = /filename="?([^";]+)/.exec(disposition)?.[1] ?? path.split('?')[0]?.split('/').at(-1);
  saveFile(await response.blob(), fileName ?? 'download');
}
