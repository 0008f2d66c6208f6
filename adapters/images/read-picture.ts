import PQueue from 'p-queue';
import { CurbsideError } from '../../graph/error.js';
import { IMAGE_LIMITS, type Picture, type PictureReader } from '../../graph/picture.js';
import { decodeHeic } from './decode-heic.js';
import { type FileKind, fileKind } from './file-kind.js';
import { loadSharp } from './load-sharp.js';
import { tagProfile } from './tag-profile.js';

type Sharp = Awaited<ReturnType<typeof loadSharp>>;

const ACCEPTED: readonly FileKind[] = ['JPEG', 'PNG', 'WebP', 'HEIC'];
const SHRINK = { fit: 'inside', withoutEnlargement: true } as const;
/** The warnings after which libjpeg fills part of the picture with grey or noise. */
const LOST_PIXELS = /premature end|bad (huffman|arithmetic) code|instead of RST/i;

/** HEIC, progressive and interlaced files are held whole while they decode, so the process takes one at a time. */
const wholeFrames = new PQueue({ concurrency: 1 });

export const readPicture: PictureReader = async (file, { longestSide }) => {
  if (file.length > IMAGE_LIMITS.bytes) {
    const limit = IMAGE_LIMITS.bytes / 2 ** 20;
    throw new CurbsideError('image-too-large', `The picture is larger than ${limit} MB. Send a smaller copy.`);
  }
  const kind = fileKind(file);
  if (!kind || !ACCEPTED.includes(kind)) throw unsupported(file, kind);
  const sharp = await loadSharp();
  try {
    return await (kind === 'HEIC' ? readHeic : readCommon)(sharp, file, longestSide);
  } catch (cause) {
    if (cause instanceof CurbsideError) throw cause;
    throw new CurbsideError('broken-image', `The ${kind} file is damaged or incomplete. Send it again.`, { cause });
  }
};

async function readCommon(sharp: Sharp, file: Uint8Array, side: number): Promise<Picture> {
  const header = await sharp(file, { failOn: 'none', limitInputPixels: false }).metadata();
  checkPixels(header);
  const read = async () => {
    try {
      return await render(sharp, file, side, 'warning');
    } catch (error) {
      // Phones write JPEGs that draw warnings, such as stray bytes between segments, and lose nothing by them.
      if (header.format !== 'jpeg' || LOST_PIXELS.test(String(error))) throw error;
      return render(sharp, file, side, 'error');
    }
  };
  return header.isProgressive ? wholeFrames.add(read) : read();
}

async function readHeic(sharp: Sharp, file: Uint8Array, side: number): Promise<Picture> {
  // sharp reads a HEIC header but not its pixels. Where it balks at the header, the decoder checks the size.
  const header = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (header) checkPixels(header);
  return wholeFrames.add(async () => {
    const page = header?.pagePrimary ?? 0;
    const image = await decodeHeic(file, { page, side, maxPixels: IMAGE_LIMITS.pixels });
    if (image === 'too-large') throw tooManyPixels();
    const small = await sharp(image.pixels, { raw: image.raw })
      .resize(side, side, SHRINK)
      .png({ compressionLevel: 0 })
      .toBuffer();
    // iPhones record in Display P3. Read as sRGB, reddened skin would look paler than it is.
    return render(sharp, header?.icc ? tagProfile(small, header.icc) : small, side, 'error');
  });
}

async function render(sharp: Sharp, file: Uint8Array, side: number, failOn: 'warning' | 'error'): Promise<Picture> {
  const { data, info } = await sharp(file, { failOn, autoOrient: true, limitInputPixels: IMAGE_LIMITS.pixels })
    .resize(side, side, SHRINK)
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    // Full-resolution colour keeps small red and brown structures.
    .jpeg({ quality: 90, chromaSubsampling: '4:4:4' })
    .toBuffer({ resolveWithObject: true });
  return { jpeg: data, width: info.width, height: info.height };
}

function checkPixels({ width, height }: { width: number; height: number }): void {
  if (width * height > IMAGE_LIMITS.pixels) throw tooManyPixels();
}

function tooManyPixels(): CurbsideError {
  const limit = IMAGE_LIMITS.pixels / 1e6;
  return new CurbsideError('image-too-large', `The picture has more than ${limit} megapixels. Send a smaller copy.`);
}

function unsupported(file: Uint8Array, kind: FileKind | undefined): CurbsideError {
  const known = kind
    ? `This is a file of type ${kind}, which is not accepted.`
    : 'This file is not a known kind of picture.';
  const what = file.length === 0 ? 'The file is empty.' : known;
  return new CurbsideError('unsupported-image', `${what} Send a JPEG, PNG, WebP or HEIC picture.`);
}
