/** A source's address comes from an imported document, so anything but absolute http(s) is dropped. */
export function webLink(address: string | null): URL | null {
  try {
    const url = new URL(address ?? '');
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : null;
  } catch {
    return null;
  }
}
