// Builds the addresses and requests of the API. Each remembers in its type what its route replies.
import type { Method, PartsArgument, PathOf, QueryOf, ReplyOf, RequestParts } from './api-types.ts';

declare const gives: unique symbol;
declare const isPaged: unique symbol;

export type ApiUrl<Reply> = string & { [gives]: Reply };
export type ListUrl<Row> = ApiUrl<Row[]> & { [isPaged]: true };
export type ApiRequest<Reply> = { method: string; url: string; body?: FormData | object; [gives]: Reply };

type Paging<Query> = [Query] extends [never] ? unknown : 'offset' extends keyof Query ? { [isPaged]: true } : unknown;
type UrlOf<Path extends PathOf<'get'>> = ApiUrl<ReplyOf<'get', Path>> & Paging<QueryOf<'get', Path>>;

type Query = Record<string, string | number | boolean | null | undefined>;

/** The parts of a request to any route, once their types have been checked. */
export type AnyParts = {
  params?: Record<string, string | number>;
  query?: Query;
  body?: object;
  /** With these, the body goes as a multipart form. */
  files?: Record<string, File | File[]>;
};

/** Blank values are left out, so a filter's state can be passed as it is. */
export function withQuery(url: string, query: Query = {}) {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') params.set(name, String(value));
  }
  const text = params.toString();
  if (!text) return url;
  return `${url}${url.includes('?') ? '&' : '?'}${text}`;
}

function urlOf(path: string, { params = {}, query }: AnyParts) {
  const filledPath = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return withQuery(filledPath, query);
}

/** A form carries only text, so anything else goes as JSON. */
function formOf(fields: object, files: Record<string, File | File[]>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  for (const [name, chosen] of Object.entries(files)) for (const file of [chosen].flat()) form.append(name, file);
  return form;
}

/** The address of a GET route: for a link, a list, a download or an event stream. */
export function apiUrl<Path extends PathOf<'get'>, Given extends RequestParts<'get', Path>>(
  path: Path,
  ...parts: PartsArgument<Given, RequestParts<'get', Path>>
): UrlOf<Path>;
export function apiUrl(path: string, parts: AnyParts = {}) {
  return urlOf(path, parts);
}

/** A request for `askServer` or `download` to send. */
export function apiRequest<Verb extends Method, Path extends PathOf<Verb>, Given extends RequestParts<Verb, Path>>(
  method: Verb,
  path: Path,
  ...parts: PartsArgument<Given, RequestParts<Verb, Path>>
): ApiRequest<ReplyOf<Verb, Path>>;
export function apiRequest(method: Method, path: string, parts?: AnyParts) {
  return uncheckedRequest(method, path, parts);
}

/** Only for the client itself, and for stored work. A test keeps it from the screens. */
export function uncheckedRequest(method: Method, path: string, parts: AnyParts = {}) {
  const body = parts.files ? formOf(parts.body ?? {}, parts.files) : parts.body;
  return { method: method.toUpperCase(), url: urlOf(path, parts), body } as ApiRequest<unknown>;
}
