/** Why a file, or a part of it, went unread. */
export type Obstacle =
  | 'encrypted'
  | 'damaged'
  /** It is whole, but in a format or with a compression method that no reader here opens. */
  | 'unsupported'
  /** In bytes, once unpacked. */
  | 'tooLarge'
  /** Files in an archive, parts of an Office file or objects of a PDF. */
  | 'tooManyParts'
  | 'tooDeep'
  | 'tooManyLinks'
  | 'tooMuchText'
  | 'tooMuchCode'
  | 'tooManyImages'
  | 'imageTooLarge';
