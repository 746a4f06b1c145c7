export type Graphics = 'gpu' | 'software' | 'none';

let known: Graphics | undefined;

function probe(): Graphics {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return 'none';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  // A page may hold only a few contexts.
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name) ? 'software' : 'gpu';
}

/** What this machine draws 3D with. */
export function graphics(): Graphics {
  return (known ??= probe());
}
