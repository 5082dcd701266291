import type { TFunction } from 'i18next';
import { translate, translateKey, type Text, type TextValues } from './texts.ts';

/** Every error's code and HTTP status. Its text is `errors.<code>`. */
export const errorCatalogue = {
  invalid_input: 400,
  malformed_body: 400,
  host_not_allowed: 400,
  invalid_file: 400,
  import_refused: 400,
  backup_refused: 400,

  not_signed_in: 401,
  wrong_credentials: 401,
  not_paired: 401,

  not_allowed: 403,
  foreign_origin: 403,
  setup_closed: 403,
  wrong_setup_token: 403,

  not_found: 404,
  job_not_found: 404, // Also for another driver's job, so that the answer reveals nothing about it.
  customer_not_found: 404,
  site_not_found: 404,
  user_not_found: 404,
  fee_not_found: 404,
  dump_site_not_found: 404,
  size_not_found: 404,
  material_not_found: 404,
  entry_not_found: 404,
  rent_not_found: 404,

  conflict: 409,
  idempotency_conflict: 409,
  stale_version: 409,
  quote_changed: 409,
  job_locked: 409,
  job_not_open: 409,
  job_not_billable: 409,
  already_reconciled: 409,
  already_exported: 409,
  already_settled: 409,
  phone_taken: 409,
  size_taken: 409,
  last_admin: 409,
  cannot_delete_self: 409,
  customer_has_open_jobs: 409,
  customer_has_boxes: 409,
  customer_has_unbilled_work: 409,
  customer_on_hold: 409,
  customer_has_balance: 409,
  customer_has_rent: 409,
  already_void: 409,
  issuing_paused: 409,
  site_in_use: 409,
  folder_has_jobs: 409,
  not_configured: 409,
  busy: 409,

  body_too_large: 413,
  file_too_large: 413,
  image_too_large: 413,
  too_many_files: 413,
  import_too_large: 413,

  wrong_file_type: 415,
  too_many_attempts: 429,

  internal_error: 500,
  backup_failed: 500,
  port_in_use: 500,
  cannot_listen: 500,
  data_locked: 500,
  data_unwritable: 500,
  data_too_new: 500,
  data_damaged: 500,

  service_failed: 502,
  printer_failed: 502,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof errorCatalogue;

/** What the API answers for any failure. */
export type ErrorBody = { code: ErrorCode; message: string; fields?: Record<string, string>; current?: object | null };

type ErrorDetails = {
  /** Fills the placeholders of the code's text. */
  values?: TextValues;
  /** A more exact text than the code's own. */
  reason?: Text;
  fields?: Record<string, Text>;
  /** With a clash: the record as it is now, or null when it is gone. */
  current?: object | null;
  retryAfterSeconds?: number;
  cause?: unknown;
};

export class AppError extends Error {
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, details: ErrorDetails = {}) {
    super(code, { cause: details.cause });
    this.code = code;
    this.details = details;
  }
}

export function invalidField(field: string, problem: Text) {
  return new AppError('invalid_input', { reason: problem, fields: { [field]: problem } });
}

export function errorText({ code, details }: AppError, t: TFunction) {
  return details.reason ? translate(t, details.reason) : translateKey(t, `errors.${code}`, details.values);
}
