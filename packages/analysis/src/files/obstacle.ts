/** Why a file, or a part of it, went unread. */
export type Obstacle =
  | 'encrypted'
  | 'damaged'
  /** The file is intact, but its format or compression method is not supported. */
  | 'unsupported'
  /** The unpacked size exceeds the limit. */
  | 'tooLarge'
  /** Too many files in an archive, parts in an Office file or objects in a PDF. */
  | 'tooManyParts'
  | 'tooDeep'
  | 'tooManyLinks'
  | 'tooMuchText'
  | 'tooMuchCode'
  | 'tooManyImages'
  | 'imageTooLarge';
