// The one thing that the office and the driver app take from the server, and only as a type.
import type { DeclaredFeature } from './features/all.ts';

type Contract = NonNullable<Extract<DeclaredFeature, { routes: unknown }>['routes'][number]['contract']>;

type Json = string | number | boolean | null | undefined | Json[] | { [name: string]: Json };

type AsJson<Value> = Value extends Json
  ? Value
  : Value extends { toJSON(): infer Written }
    ? Written
    : { [Name in keyof Value]: AsJson<Value[Name]> };

/** By method and path, what each route takes and what arrives from it. A part that a route lacks is `never`. */
export type ApiRoutes = {
  [Method in Contract['method']]: {
    [Each in Extract<Contract, { method: Method }> as `/api${Each['path']}`]: {
      query: Each['query'];
      body: Each['body'];
      file: Each['file'];
      reply: [Each['reply']] extends [never] ? Blob : AsJson<Each['reply']>;
    };
  };
};
