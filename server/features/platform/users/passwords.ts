import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** Argon2id at the library's defaults: 19 MiB and two passes. */
export const hashPassword = (password: string) => hash(password.normalize('NFC'));

let decoyHash: Promise<string> | undefined;

/** With no hash it does the same work, so the time taken does not tell which phone numbers have an account. */
export async function isRightPassword(passwordHash: string | undefined, password: string) {
  return verify(passwordHash ?? (await (decoyHash ??= hashPassword(randomUUID()))), password.normalize('NFC'));
}
