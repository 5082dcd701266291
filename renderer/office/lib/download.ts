import type { ApiRequest, ApiUrl } from '#common/api-request.ts';
import { api, type RequestOptions } from '#common/api.ts';
import { saveFile } from '#common/save-file.ts';

/** Fetches first, so that a refusal is an ApiError and not a saved file. */
export async function download(
  source: ApiUrl<Blob> | ApiRequest<Blob>,
  { fileName, ...options }: { fileName?: string } & RequestOptions = {},
) {
  const { content, name } = await api.readFile(source, options);
  const url = typeof source === 'string' ? source : source.url;
  saveFile(content, fileName ?? name ?? url.split('?')[0]?.split('/').at(-1) ?? 'download');
}
