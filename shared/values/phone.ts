/** The digits of a US number however it is typed, without the country code. */
export function phoneDigits(typed: string) {
  const digits = typed.replace(/\D/g, '');
  return digits.length === 11 && digits.startsWith('1') ? digits.slice(1) : digits;
}

/** True for text made only of what people type in a phone number. */
export const looksLikePhone = (typed: string) => /^[\d\s()+.\-–]+$/.test(typed) && /\d/.test(typed);

/** `(555) 123-4567`. Anything but a ten-digit number, such as one with an extension, is left as typed. */
export function formatPhone(typed: string) {
  return looksLikePhone(typed) && phoneDigits(typed).length === 10 ? maskPhone(typed) : typed;
}

/** Formats a number while it is being typed. */
export function maskPhone(typed: string) {
  const digits = phoneDigits(typed).slice(0, 10);
  if (digits.length <= 3) return digits;
  const start = `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}`;
  return digits.length <= 6 ? start : `${start}-${digits.slice(6)}`;
}

/** Dials the first number, without an extension or a remark after it. */
export const callUrl = (typed: string) => `tel:${typed.replace(/[a-z#,;/].*$/i, '').replace(/[^\d+]/g, '')}`;
