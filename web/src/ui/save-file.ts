/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The browser may ask where to save before it reads the address.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

declare const showSaveFilePicker: ((options: { suggestedName: string }) => Promise<FileSystemFileHandle>) | undefined;

/** Asks where to save, in a browser that lets a page write to the disk. Fails with an `AbortError` if the user cancels. */
export async function chooseFileToWrite(suggestedName: string): Promise<FileSystemFileHandle | undefined> {
  if (typeof showSaveFilePicker === 'undefined') return undefined;
  return showSaveFilePicker({ suggestedName }).catch((error) => {
    // A frame or a company's policy can forbid it.
    if (error.name === 'AbortError') throw error;
    return undefined;
  });
}
