/** The most invoices or statements that one PDF holds. More are printed in parts. */
export const papersPerFile = ({ tickets = false } = {}) => (tickets ? 100 : 500);

export const printParts = (papers: number, options?: { tickets?: boolean }) =>
  Math.ceil(papers / papersPerFile(options));
