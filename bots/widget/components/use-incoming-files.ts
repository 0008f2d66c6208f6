import { useEffect, useState } from 'preact/hooks';

/** Takes files dropped or pasted anywhere on the page. Returns whether some are being dragged over it. */
export function useIncomingFiles(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // Enter and leave fire for every element crossed, so only their balance tells when the page is left.
    let depth = 0;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'dragenter') depth += 1;
      if (event.type === 'dragleave') depth = Math.max(0, depth - 1);
      if (event.type === 'drop') {
        depth = 0;
        onFiles([...event.dataTransfer.files]);
      }
      setDragging(depth > 0);
    };
    const onPaste = (event: ClipboardEvent) => {
      const data = event.clipboardData;
      // Office programs put a picture of the copied text beside the text itself.
      if (!data?.files.length || (data.types.includes('text/html') && data.getData('text/plain').trim())) return;
      event.preventDefault();
      onFiles([...data.files]);
    };
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, options);
    addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, [onFiles]);
  return dragging;
}
