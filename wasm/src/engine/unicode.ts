// The platform knows Unicode's cases and normal forms, whose tables would double the size of the download.

// Only the accents of Latin, Greek and Cyrillic come off: in other scripts, a mark makes another word.
const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} \0]/gu, ' ');

/** In the order of `TextForm` in core/base/unicode.hpp. */
const forms: ((text: string) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
  (text) => text.normalize('NFC'),
  fold,
];

export function convertText(utf8: Uint8Array, form: number): Uint8Array {
  // A decoder takes no view of shared memory, hence the copy.
  return new TextEncoder().encode(forms[form](new TextDecoder('utf-8', { ignoreBOM: true }).decode(utf8.slice())));
}
