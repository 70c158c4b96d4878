import type { Allowance } from '../../files/allowance.ts';
import { spendBytes } from '../../files/spend.ts';

// [MS-OVBA].

const chunkSize = 4096;

/**
 * Applies a copy token, and returns the new length. The token's split between offset and length
 * moves as the chunk fills.
 */
function copyEarlier(output: Buffer, filled: number, token: number): number {
  const lengthBits = 16 - Math.max(4, Math.ceil(Math.log2(filled)));
  const offset = (token >> lengthBits) + 1;
  const end = filled + (token & ((1 << lengthBits) - 1)) + 3;
  if (offset > filled || end > chunkSize) throw new Error('A token points outside its chunk');
  // The ranges may overlap, and then the earlier bytes repeat.
  output.fill(
    Buffer.from(output.subarray(filled - offset, Math.min(filled, end - offset))),
    filled,
    end,
  );
  return end;
}

function expandChunk(chunk: Buffer): Buffer {
  const output = Buffer.alloc(chunkSize);
  let filled = 0;
  for (let at = 0; at < chunk.length; ) {
    const flags = chunk.readUInt8(at++);
    for (let bit = 0; bit < 8 && at < chunk.length; bit++) {
      const isToken = (flags >> bit) & 1;
      filled = isToken
        ? copyEarlier(output, filled, chunk.readUInt16LE(at))
        : output.writeUInt8(chunk.readUInt8(at), filled);
      at += 1 + isToken;
    }
  }
  return output.subarray(0, filled);
}

export function decompressVba(container: Buffer, left: Allowance): Buffer {
  if (container[0] !== 1) throw new Error('This is not compressed VBA');
  const chunks: Buffer[] = [];
  for (let at = 1; at + 2 < container.length; ) {
    const header = container.readUInt16LE(at);
    const end = at + (header & 0x0fff) + 3;
    const chunk = container.subarray(at + 2, end);
    spendBytes(left, chunkSize);
    chunks.push(header & 0x8000 ? expandChunk(chunk) : chunk);
    at = end;
  }
  return Buffer.concat(chunks);
}
