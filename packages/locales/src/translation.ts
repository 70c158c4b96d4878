/** The shape of the English texts: a translation that lacks a key, or adds one, does not compile. */
export type Translation<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends string ? string : Translation<Texts[Key]>;
};
