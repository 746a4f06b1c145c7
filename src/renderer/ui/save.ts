/** Offers a file. The desktop app asks where to put it, and a browser downloads it. */
export function saveAs(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** Names the file after any text. */
export function save(name: string, extension: string, content: Blob): void {
  const stem = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  saveAs(`${stem || 'prism'}.${extension}`, content);
}

export function saveCanvas(name: string, canvas: HTMLCanvasElement): void {
  canvas.toBlob((png) => png && save(name, 'png', png));
}

/** With a byte order mark, without which Excel misreads accents. */
export function saveCsv(name: string, csv: string): void {
  save(name, 'csv', new Blob(['\uFEFF', csv, '\n'], { type: 'text/csv' }));
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`,
  });
  await image.decode();
  return image;
}
