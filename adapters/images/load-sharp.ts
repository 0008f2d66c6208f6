/** Imported on first use, so that a start without pictures does not pay for libvips. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // No picture is decoded twice, so the cache would only keep patients' pixels in memory.
  sharp.cache(false);
  return sharp;
}
