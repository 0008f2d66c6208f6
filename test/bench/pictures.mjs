import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';

const LABELS = ['psoriasis', 'melanoma', 'impetigo', 'scabies'];

/** A drawn spot on grainy skin colour. The grain makes it about as costly to decode as a camera's JPEG. */
export function drawPicture(seed, width, height) {
  const spot = `<svg width="${width}" height="${height}"><ellipse cx="50%" cy="50%" rx="${12 + (seed % 17)}%"
    ry="${14 + (seed % 11)}%" fill="hsl(${seed % 30}, 50%, ${25 + (seed % 23)}%)" opacity="0.8"/></svg>`;
  const noise = { type: 'gaussian', mean: 128, sigma: 10 };
  return sharp({ create: { width, height, channels: 3, background: '#d9a58b' } })
    .composite([
      { input: Buffer.from(spot) },
      { input: { create: { width, height, channels: 3, noise } }, blend: 'overlay' },
    ])
    .jpeg({ quality: 88 })
    .toBuffer();
}

/** Returns the path of their manifest. The labels are arbitrary, so they serve for timing only. */
export async function writeReferenceImages(folder, count) {
  mkdirSync(folder);
  const rows = ['file,label'];
  for (let seed = 0; seed < count; seed++) {
    writeFileSync(join(folder, `${seed}.jpg`), await drawPicture(seed, 384, 384));
    rows.push(`${seed}.jpg,${LABELS[seed % LABELS.length]}`);
  }
  writeFileSync(join(folder, 'manifest.csv'), rows.join('\n'));
  return join(folder, 'manifest.csv');
}
