import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import { AppError, invalidField } from '#shared/errors.ts';
import { inMegabytes, limits } from '#shared/limits.ts';
import type { Db } from '../db/connection.ts';
import { remove } from '../files/held-files.ts';
import type { Services } from '../services.ts';
import { systemCode } from '../system-errors.ts';
import { MAX_NESTING } from './json-body.ts';

/** The one form field in which a route takes files. By default, one file of up to `limits.fileBytes`. */
export type UploadRule = { field: string; maxFiles?: number; maxBytes?: number };

/** A received file. It waits in the temporary folder until the request ends. */
export type Upload = {
  field: string;
  name: string;
  path: string;
  bytes: number;
  /** Set once it has been put in the store. */
  release?: (db: Db) => Promise<void>;
};

const MAX_FIELDS = 100;

// A field's name can describe a structure, as in `a[b][90000000]`, and walking a huge one would freeze the server.
const fieldLimits = {
  fields: MAX_FIELDS,
  fieldSize: limits.jsonBodyBytes,
  fieldNestingDepth: MAX_NESTING,
  fieldArrayIndexLimit: MAX_FIELDS,
};

const fieldsTooLarge = () => new AppError('body_too_large', { values: { limit: inMegabytes(limits.jsonBodyBytes) } });

/** Reads a multipart form: its fields into `req.body`, and its files onto the disk. */
export async function readUploads(
  req: Request,
  res: Response,
  rule: UploadRule | undefined,
  services: Services,
): Promise<Upload[]> {
  if (!req.is('multipart/form-data')) return [];

  const { maxFiles = 1, maxBytes = limits.fileBytes } = rule ?? {};
  const { temporary } = services.folder;
  // Multer leaves behind a file whose writing failed, as on a full disk.
  const begun: { path: string }[] = [];
  const form = multer({
    storage: multer.diskStorage({
      destination: (_req, _file, done) => done(null, temporary),
      filename(_req, _file, done) {
        const name = randomUUID();
        begun.push({ path: join(temporary, name) });
        done(null, name);
      },
    }),
    defParamCharset: 'utf8',
    limits: { fileSize: maxBytes, files: maxFiles, ...fieldLimits },
  });
  const parse = rule ? form.array(rule.field) : form.none();
  const failure = await new Promise<unknown>((resolve) => parse(req, res, resolve));
  if (failure || Buffer.byteLength(JSON.stringify(req.body ?? {})) > limits.jsonBodyBytes) {
    await discardUploads(services, begun);
    throw failure ? explain(failure, maxFiles, maxBytes) : fieldsTooLarge();
  }

  const received = Array.isArray(req.files) ? req.files : [];
  return received.map((file) => ({
    field: file.fieldname,
    name: file.originalname.slice(-limits.nameLength),
    path: file.path,
    bytes: file.size,
  }));
}

function explain(failure: unknown, maxFiles: number, maxBytes: number) {
  if (!(failure instanceof MulterError)) {
    // A disk error is ours, and worth a retry. Anything else is a broken form.
    return failure instanceof Error && 'syscall' in failure && systemCode(failure)
      ? failure
      : new AppError('malformed_body');
  }
  switch (failure.code) {
    case 'LIMIT_FILE_SIZE':
      return new AppError('file_too_large', { values: { limit: inMegabytes(maxBytes) } });
    case 'LIMIT_FILE_COUNT':
      return new AppError('too_many_files', { values: { limit: maxFiles } });
    case 'LIMIT_FIELD_VALUE':
      return fieldsTooLarge();
    case 'LIMIT_UNEXPECTED_FILE':
      return invalidField(failure.field ?? 'file', 'validation.unexpectedFile');
    default:
      return new AppError('malformed_body');
  }
}

export function requireUpload(uploads: Upload[], field: string) {
  const [upload] = uploads;
  if (!upload) throw invalidField(field, 'validation.fileRequired');
  return upload;
}

/** Never fails, so that it cannot take the place of the request's own answer. */
export async function discardUploads({ db, log }: Services, uploads: Pick<Upload, 'path' | 'release'>[]) {
  const warn = (error: unknown) => log.warn({ err: error }, 'An upload was not cleared away');
  for (const { path, release } of uploads) {
    await remove(path).catch(warn);
    await release?.(db).catch(warn);
  }
}
