// The platform knows Unicode's cases and normal forms, whose tables would double the size of the download.

// Only the accents of Latin, Greek and Cyrillic come off: in other scripts, a mark makes another word.
const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, ' ');

/** In the order of `TextForm` in core/base/unicode.hpp. */
const forms: ((text: string) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
  (text) => text.normalize('NFC'),
  fold,
];

/** From a JSON list of texts to another. */
export function convertTexts(json: Uint8Array, form: number): Uint8Array {
  const texts: string[] = JSON.parse(new TextDecoder().decode(json.slice()));
  return new TextEncoder().encode(JSON.stringify(texts.map(forms[form])));
}
