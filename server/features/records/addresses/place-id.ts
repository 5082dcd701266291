// Photon cannot look a place up by id, so the id carries the answer. The company's own places do the same.
import { z } from 'zod';
import { note, point } from '#shared/schemas/fields.ts';
import { isOnEarth } from '#shared/values/coordinates.ts';

const knownPlace = z.object({ address: note.min(1), point: point.refine(isOnEarth).nullable() });
type KnownPlace = z.infer<typeof knownPlace>;

export const placeIdFor = (prefix: 'own' | 'ph', place: KnownPlace) =>
  `${prefix}:${Buffer.from(JSON.stringify(place)).toString('base64url')}`;

/** Undefined for an id that was not made here. */
export function placeIn(placeId: string): KnownPlace | undefined {
  const encoded = /^(?:own|ph):(.+)$/.exec(placeId)?.[1] ?? '';
  try {
    return knownPlace.parse(JSON.parse(Buffer.from(encoded, 'base64url').toString()));
  } catch {
    return undefined;
  }
}
