import { prettifyError } from 'zod';
import { routes } from '#server/app.ts';

const matchers = routes
  .map((route) => ({ route, pattern: new RegExp(`^/api${route.path.replace(/:\w+/g, '[^/]+')}(\\?|$)`) }))
  .toSorted((first, second) => first.route.path.split(':').length - second.route.path.split(':').length);

/** Every success that any test receives must be what its route publishes in the OpenAPI document. */
export function checkAgainstContract(method, path, { status, body }) {
  const route = matchers.find(
    ({ route, pattern }) => route.method === method.toLowerCase() && pattern.test(path),
  )?.route;
  if (!route || typeof route.reply === 'string' || status !== (route.status ?? 200)) return;

  const { error } = route.reply.safeParse(body);
  if (error) throw new Error(`${method} ${path} does not answer as it declares:\n${prettifyError(error)}`);
}
