/** The words of a text without case, accents or punctuation. `O'Brien` is one word. */
export function plainWords(text: string) {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Equal for two spellings of one name, and the order names sort in. */
export const nameKey = (name: string) => plainWords(name).join(' ');
