import { rm } from 'node:fs/promises';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import { AppError, invalidField } from '#shared/errors.ts';
import { inMegabytes, limits } from '#shared/limits.ts';
import type { DataFolder } from '../data-folder.ts';
import { systemCode } from '../system-errors.ts';
import { MAX_NESTING } from './json-body.ts';

/** The one form field in which a route takes files. By default, one file of up to `limits.fileBytes`. */
export type UploadRule = { field: string; maxFiles?: number; maxBytes?: number };

/** A received file. It waits in the temporary folder until the request ends. */
export type Upload = { field: string; name: string; path: string; bytes: number };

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
  folder: DataFolder,
): Promise<Upload[]> {
  if (!req.is('multipart/form-data')) return [];

  const { maxFiles = 1, maxBytes = limits.fileBytes } = rule ?? {};
  const form = multer({
    storage: multer.diskStorage({ destination: (_req, _file, done) => done(null, folder.temporary) }),
    defParamCharset: 'utf8',
    limits: { fileSize: maxBytes, files: maxFiles, ...fieldLimits },
  });
  const parse = rule ? form.array(rule.field) : form.none();
  const failure = await new Promise<unknown>((resolve) => parse(req, res, resolve));
  if (failure) throw explain(failure, maxFiles, maxBytes);

  const received = Array.isArray(req.files) ? req.files : [];
  const uploads = received.map((file) => ({
    field: file.fieldname,
    name: file.originalname.slice(-limits.nameLength),
    path: file.path,
    bytes: file.size,
  }));
  if (Buffer.byteLength(JSON.stringify(req.body ?? {})) <= limits.jsonBodyBytes) return uploads;
  await discardUploads(uploads);
  throw fieldsTooLarge();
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

export async function discardUploads(uploads: Upload[]) {
  await Promise.all(uploads.map((upload) => rm(upload.path, { force: true })));
}
