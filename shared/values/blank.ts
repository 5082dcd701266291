/** True for text that shows nothing: spaces, and what is pasted unseen, such as a zero-width space. */
export const isBlank = (text: string) => /^[\s\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]*$/u.test(text);
