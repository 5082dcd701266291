import type { Request, Response } from 'express';
import type { TFunction } from 'i18next';
import type { z } from 'zod';
import type { LiveTopic } from '#shared/live.ts';
import { can, type Permission } from '#shared/permissions.ts';
import type { Actor, Context } from '../context.ts';
import type { Db } from '../db/connection.ts';
import type { Services } from '../services.ts';
import type { Reply } from './reply.ts';
import type { Upload, UploadRule } from './uploads.ts';

type Access = Permission | 'public';

/** Those who may also call a route while a setting is on. `setting` names it in the OpenAPI document. */
type Opening = { permission: Permission; setting: string; isOn: (db: Db) => boolean };

export type RouteAccess = { permission: Permission; opensTo?: Opening };

export function mayCall(db: Db, user: Actor, { permission, opensTo }: RouteAccess) {
  return can(user, permission) || (opensTo !== undefined && can(user, opensTo.permission) && opensTo.isOn(db));
}

/** One parsed, permitted request. */
export type Call<Allowed extends Access = Permission, Params = unknown, Query = unknown, Body = unknown> = {
  context: Allowed extends 'public' ? Omit<Context, 'actor'> : Context;
  params: Params;
  query: Query;
  body: Body;
  uploads: Upload[];
  services: Services;
  /** Translates into the caller's language. */
  t: TFunction;
  req: Request;
  res: Response;
};

type Description<Allowed, Params, Query, Body, Result> = {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Below `/api`, in Express's syntax. */
  path: string;
  summary: string;
  permission: Allowed;
  opensTo?: Opening;
  /** Lets a permitted user act for someone else. That person then owns the change and its idempotency key. */
  actAs?: (services: Services, req: Request, user: Actor) => Actor;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** JSON, or the fields of a multipart form. */
  body?: z.ZodType<Body>;
  upload?: UploadRule;
  /** For a `handle` that removes or moves what a running import may be adding jobs to. It runs when the import ends. */
  waitsForImport?: boolean | ((body: Body) => boolean);
  /** For a POST that only asks a question. Like a GET, it opens no transaction and keeps no idempotency key. */
  onlyReads?: boolean;
  /** The schema of the JSON reply, or the media type of any other. */
  reply: z.ZodType<Result> | string;
  status?: 200 | 201 | 202;
  /** What open screens must refetch after a success. */
  changes?: LiveTopic[];
};

type Answer<Result> = NoInfer<Result> | Reply;

type Behaviour<Input, Prepared, Result> =
  | {
      /** Slow work that must come before the transaction, such as hashing a password or storing a file. */
      prepare?: (call: Input) => Promise<Prepared>;
      /** Synchronous. For a write it is one transaction, which also stores the idempotency key. */
      handle: (call: Input, prepared: Prepared) => Answer<Result>;
      /** The record that it changes or removes, as the API shows it now, for the clash check in `clashes.ts`. */
      edits?: (call: Input) => object | undefined;
      /** Turns the body that `handle` gave into a file. A repeat under the same idempotency key gets the file too. */
      deliver?: (call: Input, body: unknown) => Reply;
      perform?: never;
    }
  | {
      /** For work that is not one transaction: an outside call, a download, a long task. */
      perform: (call: Input) => Answer<Result> | Promise<Answer<Result>>;
      prepare?: never;
      handle?: never;
      edits?: never;
      deliver?: never;
    };

export type Route = Description<Access, unknown, unknown, unknown, unknown> & Behaviour<Call, unknown, unknown>;

/** A route that remembers, in its type alone, what it takes and gives. The apps' calls are checked against that. */
export type TypedRoute<Contract> = Route & { contract?: Contract };

/** Declares a route. The router, the OpenAPI document, the apps' types and the permission tests all read it. */
export function route<
  Method extends Route['method'],
  Path extends string,
  Allowed extends Access,
  Params,
  Query,
  Body,
  Prepared,
  Result = never,
  QueryInput = never,
  BodyInput = never,
  FileField extends string = never,
>(
  definition: Description<Allowed, Params, Query, Body, Result> &
    Behaviour<Call<Allowed, Params, Query, Body>, Prepared, Result> & {
      method: Method;
      path: Path;
      query?: z.ZodType<unknown, QueryInput>;
      body?: z.ZodType<unknown, BodyInput>;
      upload?: { field: FileField };
    },
) {
  type Contract = { method: Method; path: Path; query: QueryInput; body: BodyInput; file: FileField; reply: Result };
  // The router parses each part with the schema that gave it its type, so the handler's types can be forgotten here.
  return definition as unknown as TypedRoute<Contract>;
}
