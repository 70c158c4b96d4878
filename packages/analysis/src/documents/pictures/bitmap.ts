import { PNG } from 'pngjs';

/** One byte for each pixel, row by row, from black at 0 to white at 255. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Buffer;
}

const white = 255;

const greyscale = 0;

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: Buffer.alloc(width * height, white) };
}

export function greyOf(red = 0, green = 0, blue = 0): number {
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

/** From RGB or RGBA. What is transparent shows white paper. */
export function fromColours(width: number, height: number, data: ArrayLike<number>): Bitmap {
  const bitmap = blankBitmap(width, height);
  const channels = data.length >= 4 * width * height ? 4 : 3;
  for (let pixel = 0, at = 0; pixel < width * height; pixel++, at += channels) {
    const ink = white - greyOf(data[at], data[at + 1], data[at + 2]);
    bitmap.pixels[pixel] = white - (channels === 4 ? (ink * (data[at + 3] ?? 0)) / 255 : ink);
  }
  return bitmap;
}

/** From one bit for each pixel, where 0 is black and each row begins a new byte. */
export function fromBits(width: number, height: number, data: ArrayLike<number>): Bitmap {
  const bitmap = blankBitmap(width, height);
  const rowSize = Math.ceil(width / 8);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const byte = data[y * rowSize + (x >> 3)] ?? 0xff;
      if (!(byte & (0x80 >> (x & 7)))) bitmap.pixels[y * width + x] = 0;
    }
  }
  return bitmap;
}

/** Makes each pixel a square of `scale` pixels, and adds a white margin of `margin` such squares. */
export function enlarge({ width, height, pixels }: Bitmap, scale: number, margin: number): Bitmap {
  const large = blankBitmap((width + 2 * margin) * scale, (height + 2 * margin) * scale);
  for (let row = 0; row < height * scale; row++) {
    const from = Math.floor(row / scale) * width;
    const to = (row + margin * scale) * large.width + margin * scale;
    for (let column = 0; column < width * scale; column++) {
      large.pixels[to + column] = pixels[from + Math.floor(column / scale)] ?? white;
    }
  }
  return large;
}

/** Favours speed over size: the file lives only until it is scanned. */
export function toPng({ width, height, pixels }: Bitmap): Buffer {
  const image = Object.assign(new PNG(), { width, height, data: pixels });
  return PNG.sync.write(image, {
    colorType: greyscale,
    inputColorType: greyscale,
    inputHasAlpha: false,
    filterType: 0,
    deflateLevel: 1,
  });
}
