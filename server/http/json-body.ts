import express, { type Request, type Response } from 'express';
import { AppError } from '#shared/errors.ts';
import { inMegabytes, limits } from '#shared/limits.ts';

export const MAX_NESTING = 16;

const parseJson = express.json({ limit: limits.jsonBodyBytes });

export async function readJson(req: Request, res: Response) {
  const failure = await new Promise<unknown>((resolve) => parseJson(req, res, resolve));
  if (failure instanceof Error && 'type' in failure && failure.type === 'entity.too.large') {
    throw new AppError('body_too_large', { values: { limit: inMegabytes(limits.jsonBodyBytes) } });
  }
  if (failure || nestsDeeperThan(req.body, MAX_NESTING)) throw new AppError('malformed_body');

  // Otherwise an update sent with the wrong Content-Type would succeed and change nothing.
  const hasContent = Number(req.get('Content-Length')) > 0 || req.get('Transfer-Encoding') !== undefined;
  if (hasContent && !req.is(['json', 'multipart/form-data']))
    throw new AppError('malformed_body', { reason: 'errors.reasons.notJson' });
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}
