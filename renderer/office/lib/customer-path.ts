export const customerPath = (id: number) => `/customers/${id}`;
