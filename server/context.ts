import type { Role } from '#shared/permissions.ts';
import type { Db } from './db/connection.ts';
import type { Hooks } from './hooks.ts';

export type Actor = { id: number; name: string; role: Role; alsoDrives?: boolean };

/** What every use case is given. The clock is passed in, so tests need no fake timers. */
export type Context = { db: Db; actor: Actor; now: Date; timeZone: string; hooks: Hooks };

/** Acts for Hauldesk's own timers and its command line. It is no row in `users`. */
export const systemActor: Actor = { id: 0, name: 'System', role: 'admin' };

/** The same person with a driver's rights and no others. */
export const asDriver = ({ id, name }: Pick<Actor, 'id' | 'name'>): Actor => ({ id, name, role: 'driver' });

export const userIdOf = (actor: Actor) => (actor.id === systemActor.id ? null : actor.id);
