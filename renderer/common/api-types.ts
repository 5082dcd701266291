// What a call to each route must be given and what it gets back, worked out from the server's declarations.
import type { ApiRoutes } from '#server/api-routes.ts';

export type Method = keyof ApiRoutes;
export type PathOf<Verb extends Method> = keyof ApiRoutes[Verb] & string;

type Part<Verb extends Method, Path, Name extends string> = Path extends keyof ApiRoutes[Verb]
  ? ApiRoutes[Verb][Path] extends Record<Name, infer Declared>
    ? Declared
    : never
  : never;

export type ReplyOf<Verb extends Method, Path extends PathOf<Verb>> = Part<Verb, Path, 'reply'>;
export type BodyOf<Verb extends Method, Path extends PathOf<Verb>> = Part<Verb, Path, 'body'>;
export type QueryOf<Verb extends Method, Path extends PathOf<Verb>> = AsQuery<Part<Verb, Path, 'query'>>;

/** The paths whose reply is JSON. The others give a file or a stream. */
export type JsonPathOf<Verb extends Method> = {
  [Path in PathOf<Verb>]: ReplyOf<Verb, Path> extends Blob ? never : Path;
}[PathOf<Verb>];

/** Filters come as text from the page's own address, for the server to judge. Blank ones are left out. */
type AsQuery<Query> = {
  [Name in keyof Query]: Query[Name] | string | (undefined extends Query[Name] ? null : never);
};

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type Keyed<Names extends string, Value> = [Names] extends [never] ? never : Record<Names, Value>;

/** Left out if the route has no such part, and optional if all its fields are. */
type Slot<Name extends string, Fields> = [Fields] extends [never]
  ? unknown
  : {} extends Fields
    ? { [Key in Name]?: Fields }
    : { [Key in Name]: Fields };

export type RequestParts<Verb extends Method, Path extends PathOf<Verb>> = object &
  Slot<'params', Keyed<ParamNames<Path>, string | number>> &
  Slot<'query', QueryOf<Verb, Path>> &
  Slot<'body', BodyOf<Verb, Path>> &
  Slot<'files', Keyed<Part<Verb, Path, 'file'> & string, File | File[]>>;

type NamesIn<Wanted> = Wanted extends object ? keyof Wanted : never;
type FieldOf<Wanted, Name> = Wanted extends object ? Wanted[Name & keyof Wanted] : never;

/** The dotted name of each field, at any depth, that `Wanted` does not have. */
type UnknownFields<Given, Wanted> = Given extends Blob | AbortSignal
  ? never
  : Given extends readonly (infer Item)[]
    ? UnknownFields<Item, FieldOf<Wanted, number>>
    : Given extends object
      ? {
          [Name in Exclude<keyof Given, 'seen'> & string]: Name extends NamesIn<Wanted>
            ? `${Name}.${UnknownFields<Given[Name], FieldOf<Wanted, Name>>}`
            : Name;
        }[Exclude<keyof Given, 'seen'> & string]
      : never;

/** TypeScript refuses an unknown field only in a literal. This refuses it in a variable or a spread too. */
export type Exactly<Given, Wanted> = Given &
  ([UnknownFields<Given, Wanted>] extends [never] ? unknown : { noSuchField: UnknownFields<Given, Wanted> });

/** A call's last argument, which may be left out when nothing in it is required. */
export type PartsArgument<Given, Wanted> = {} extends Wanted
  ? [parts?: Exactly<Given, Wanted>]
  : [parts: Exactly<Given, Wanted>];
