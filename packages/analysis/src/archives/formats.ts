import { hasPrefix } from '../files/bytes.ts';

export interface ArchiveFormat {
  /** 7-Zip's name for the format. Null for a format that is recognised, but not opened. */
  type: string | null;
  /** The format holds one compressed file, and no list of names. */
  isStream?: boolean;
  /** One character for each byte. */
  signature: string;
  offset?: number;
}

/** The identifier of a disc image's nth volume descriptor lies here. */
const descriptor = (index: number): number => 0x8001 + 0x800 * index;

const formats: ArchiveFormat[] = [
  { type: 'zip', signature: 'PK\x03\x04' },
  { type: 'zip', signature: 'PK\x05\x06' },
  { type: '7z', signature: '7z\xbc\xaf\x27\x1c' },
  { type: 'rar', signature: 'Rar!\x1a\x07\0' },
  { type: 'rar5', signature: 'Rar!\x1a\x07\x01\0' },
  { type: 'cab', signature: 'MSCF\0\0\0\0' },
  { type: 'gzip', signature: '\x1f\x8b\x08', isStream: true },
  { type: 'xz', signature: '\xfd7zXZ\0', isStream: true },
  { type: 'zstd', signature: '\x28\xb5\x2f\xfd', isStream: true },
  { type: 'bzip2', signature: '1AY&SY', offset: 4, isStream: true },
  { type: 'tar', signature: 'ustar\0', offset: 257 },
  { type: 'tar', signature: 'ustar  \0', offset: 257 },
  // A disc image can have both an ISO 9660 and a UDF listing, and Windows then shows the UDF one.
  ...[0, 1, 2, 3, 4, 5].map((index) => ({
    type: 'udf',
    signature: 'BEA01',
    offset: descriptor(index),
  })),
  { type: 'iso', signature: 'CD001', offset: descriptor(0) },
  ...[...'0567'].map((method) => ({ type: null, signature: `-lh${method}-`, offset: 2 })), // LHA
  { type: null, signature: '\x60\xea' }, // ARJ
  { type: null, signature: '**ACE**', offset: 7 },
  { type: null, signature: '\x1f\x9d\x90' }, // compress
  { type: null, signature: 'LZIP\x01' },
  { type: null, signature: '\x04\x22\x4d\x18' }, // LZ4
  { type: null, signature: 'conectix\0' }, // VHD
  { type: null, signature: 'vhdxfile' },
  { type: null, signature: 'MSWIM\0' },
];

export function formatOf(content: Buffer): ArchiveFormat | undefined {
  return formats.find(({ signature, offset }) => hasPrefix(content, signature, offset));
}
