import type { TFunction } from 'i18next';
import type { Stop } from '#shared/schemas/dispatch/board.ts';

/** "Concrete", or for an exchange between two: "Hauls Concrete, leaves Roofing". */
export function materialWords(
  { type, material, loadMaterial }: Pick<Stop, 'type' | 'material' | 'loadMaterial'>,
  t: TFunction,
) {
  if (type !== 'exchange' || !loadMaterial) return loadMaterial ?? material;
  return t(material ? 'board.haulsAndLeaves' : 'board.hauls', { hauled: loadMaterial, left: material });
}
