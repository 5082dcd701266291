/** Reads ZIP codes as they are pasted: parted by commas, semicolons, spaces or lines. A ZIP+4 counts as its ZIP. */
export function readZipList(typed: string): { zips: string[]; wrong?: string } {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const wrong = words.find((word) => !/^\d{5}(-\d{4})?$/.test(word));
  if (wrong) return { zips: [], wrong };
  return { zips: [...new Set(words.map((word) => word.slice(0, 5)))].toSorted() };
}

export const formatZipList = (zips: string[] | null | undefined) => zips?.join(', ') ?? '';
