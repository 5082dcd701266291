import { AS_DRIVER_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import type { Network } from '#common/ask-server.ts';

/** Long, because a browser counts what it has buffered as sent, and a weak signal may take this long to drain that. */
const STALL_MS = 3 * MINUTE_MS;

/** Only XMLHttpRequest reports an upload's progress, so only it can tell a slow one from one that has stalled. */
function upload(path: string, headers: Headers, body: FormData) {
  return new Promise<Response>((resolve, reject) => {
    const request = new XMLHttpRequest();
    let stall: ReturnType<typeof setTimeout> | undefined;
    function keepWaiting() {
      clearTimeout(stall);
      stall = setTimeout(() => request.abort(), STALL_MS);
    }
    const giveUp = () => request.abort();

    request.upload.addEventListener('progress', keepWaiting);
    request.addEventListener('loadend', () => {
      clearTimeout(stall);
      removeEventListener('offline', giveUp);
      if (request.status === 0 || !request.responseText) return reject(new TypeError('The upload got no answer.'));
      const epoch = request.getResponseHeader('X-Data-Epoch');
      resolve(
        new Response(request.responseText, { status: request.status, headers: epoch ? { 'X-Data-Epoch': epoch } : {} }),
      );
    });
    addEventListener('offline', giveUp);
    request.open('POST', path);
    headers.forEach((value, name) => request.setRequestHeader(name, value));
    request.send(body);
    keepWaiting();
  });
}

export const network: Network = (path, request) => {
  const headers = new Headers(request.headers);
  headers.set(AS_DRIVER_HEADER, '1');
  return request.body instanceof FormData ? upload(path, headers, request.body) : fetch(path, { ...request, headers });
};
