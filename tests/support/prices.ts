/** Previews a raise and makes it, as the price book's dialog does. */
export async function raisePrices(admin, raise) {
  const { token } = await admin.ok.post('/api/price-changes/raise/preview', raise);
  return admin.ok.post('/api/price-changes/raise', { ...raise, token });
}
