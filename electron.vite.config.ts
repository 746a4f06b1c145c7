import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      // Bundled, since Node is slow to load their many small files at each start.
      externalizeDeps: {
        exclude: ['zod', '@orpc/server', '@orpc/client', '@orpc/contract', '@noble/hashes'],
      },
      // The command line is built with the main process, so that both run the same service.
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          worker: 'src/main/worker.ts',
          jobs: 'src/service/jobs.ts',
          stepper: 'src/service/training/stepper.ts',
          cli: 'src/cli/index.ts',
        },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: {
    plugins: [react()],
    build: {
      minify: true,
      // Screens that load apart share their styles.
      cssCodeSplit: false,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: ['src/renderer/index.html', 'src/renderer/camera.html'] },
    },
  },
});
