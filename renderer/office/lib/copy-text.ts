/** Answers whether it worked. Other office PCs connect over plain HTTP, where a browser has only the old way. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    function fill(event: ClipboardEvent) {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    }
    document.addEventListener('copy', fill);
    // oxlint-disable-next-line typescript/no-deprecated
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return isCopied;
  }
}
