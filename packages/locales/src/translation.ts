type Translated<Text> = Text extends string ? string : Translation<Text>;
type Singular = `${string}_one`;

/**
 * The shape of the English texts: a translation that lacks a key, or adds one, does not compile.
 * Languages differ in their plural forms, so a test checks those.
 */
export type Translation<Texts> = {
  [Key in Exclude<keyof Texts, Singular>]: Translated<Texts[Key]>;
} & {
  [Key in keyof Texts as Key extends `${infer Name}_one` ? Key | `${Name}_many` : never]?: string;
};
