import { extractImages, extractText, getDocumentProxy } from 'unpdf';

/** A PDF's text on one line, its first page's size in points, and how many pictures each page has. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  const picturesByPage = [];
  for (let page = 1; page <= totalPages; page++) picturesByPage.push((await extractImages(pdf, page)).length);
  return { text: text.replace(/\s+/g, ' '), size: [Math.round(width), Math.round(height)], picturesByPage };
}

/** Each page's text on one line, and its pieces with their edges in points from the top left corner. */
export async function readPages(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim())
      .map(({ str: text, transform, width, height }) => {
        const [left, baseline] = [transform[4], page.view[3] - transform[5]];
        return { text, left, right: left + width, top: baseline - 0.8 * height, bottom: baseline + 0.25 * height };
      });
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join('');
    pages.push({ text: text.replace(/\s+/g, ' '), pieces });
  }
  return pages;
}
