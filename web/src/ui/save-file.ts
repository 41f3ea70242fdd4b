/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The browser may ask where to save before it reads the address.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
