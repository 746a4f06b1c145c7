/** Offers a file. The desktop app asks where to put it, and a browser downloads it. */
export function save(name: string, extension: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  const stem = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  Object.assign(document.createElement('a'), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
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
