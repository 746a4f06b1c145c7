// Runs in the page before its own scripts, and counts what it asks of WebGL. The product knows nothing of it.
(() => {
  const GL = WebGL2RenderingContext.prototype;
  const UNMASKED_RENDERER = 0x9246;
  const MAX_ANISOTROPY = 0x84ff;
  /** @type {{ at: number, calls: number }[]} */
  const frames = [];
  /** @type {Map<WebGL2RenderingContext, Map<unknown, string>>} */
  const contexts = new Map();
  let calls = 0;
  let renderer = '';

  /**
   * `after` sees each call, and may give another result.
   * @type {(owner: object, name: string, after: (self: WebGL2RenderingContext, args: unknown[], result: unknown) => unknown) => void}
   */
  const wrap = (owner, name, after) => {
    /** @type {unknown} */
    const original = Reflect.get(owner, name);
    if (typeof original !== 'function') return;
    /** @type {(this: WebGL2RenderingContext, ...args: unknown[]) => unknown} */
    const wrapped = function (...args) {
      /** @type {unknown} */
      const result = Reflect.apply(original, this, args);
      return after(this, args, result) ?? result;
    };
    Reflect.set(owner, name, wrapped);
  };

  for (const name of Object.keys(GL).filter((key) => /^draw(Arrays|Elements|Range)/.test(key)))
    wrap(GL, name, () => {
      calls++;
    });
  wrap(HTMLCanvasElement.prototype, 'getContext', (_, __, gl) => {
    if (gl instanceof WebGL2RenderingContext && !contexts.has(gl)) contexts.set(gl, new Map());
  });
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'VertexArray']) {
    wrap(GL, `create${kind}`, (gl, _, made) => void contexts.get(gl)?.set(made, kind));
    wrap(GL, `delete${kind}`, (gl, [gone]) => void contexts.get(gl)?.delete(gone));
  }
  // The product chooses its quality by the renderer's name.
  wrap(GL, 'getParameter', (_, [name], result) => {
    // A GPU's quality asks for anisotropic filtering, with which llvmpipe can take minutes over one frame.
    if (name === MAX_ANISOTROPY) return 1;
    if (name !== UNMASKED_RENDERER) return undefined;
    renderer = String(result);
    return sessionStorage.getItem('renderer');
  });

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((at) => {
      draw(at);
      const last = frames.at(-1);
      if (last?.at === at) last.calls += calls;
      else if (calls > 0) frames.push({ at, calls });
      calls = 0;
    });

  const counters = {
    renderer: () => renderer,
    /** Since it was last asked. Calls made outside any frame count as one more. */
    frames() {
      if (calls > 0) frames.push({ at: performance.now(), calls });
      calls = 0;
      return frames.splice(0);
    },
    live() {
      for (const gl of contexts.keys()) if (gl.isContextLost()) contexts.delete(gl);
      const kinds = [...contexts.values()].flatMap((objects) => [...objects.values()]);
      /** @type {(kind: string) => number} */
      const count = (kind) => kinds.filter((each) => each === kind).length;
      return {
        contexts: contexts.size,
        programs: count('Program'),
        textures: count('Texture'),
        framebuffers: count('Framebuffer'),
        buffers: count('Buffer'),
        'vertex arrays': count('VertexArray'),
      };
    },
  };
  Object.assign(window, { counters });
})();
