/** An upright sRGB JPEG without metadata: the only form in which a picture is stored or sent to a model. */
export interface Picture {
  jpeg: Uint8Array;
  width: number;
  height: number;
}

export const IMAGE_LIMITS = { bytes: 25 * 1024 * 1024, pixels: 100_000_000 } as const;

/**
 * Decodes a file by its content and shrinks it to at most `longestSide` pixels.
 * Rejects with `image-too-large`, `unsupported-image` or `broken-image`.
 */
export type PictureReader = (file: Uint8Array, options: { longestSide: number }) => Promise<Picture>;
