import { crc32, deflateSync } from 'node:zlib';

/** The signature and the IHDR chunk, which have a fixed length. */
const HEADER_BYTES = 33;

/** Declares the colour profile that a PNG's pixels are already in. sharp can only convert to a profile. */
export function tagProfile(png: Buffer, profile: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}
