/** H.264 at a constant frame rate with its index at the front, which slide programs and browsers all play. */
import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
} from 'mediabunny';
import type { Encoder } from './encoder';
import type { Sheet } from './sheet';
import { COLOUR_SPACE, yuvOf } from './yuv';

/** The bitrate holds where an encoder takes no quantizer. Text needs more of it than a room does. */
const QUALITY = new Quality({ quantizer: 22, bitrate: 5_000_000 });
const SECONDS_BETWEEN_KEY_FRAMES = 5;

export async function mp4Encoder({ canvas, context }: Sheet, rate: number): Promise<Encoder> {
  const { width, height } = canvas;
  if (!(await canEncodeVideo('avc', { width, height, quality: QUALITY })))
    throw new Error('This browser has no H.264 encoder, which MP4 needs. Save a GIF instead.');
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target });
  const source = new VideoSampleSource({
    codec: 'avc',
    quality: QUALITY,
    keyFrameInterval: SECONDS_BETWEEN_KEY_FRAMES,
  });
  output.addVideoTrack(source, { frameRate: rate });
  await output.start();

  let written = 0;
  return {
    async add(length) {
      const planes = yuvOf(context.getImageData(0, 0, width, height).data, width, height);
      for (const end = written + length; written < end; written++) {
        const sample = new VideoSample(planes, {
          format: 'I420',
          codedWidth: width,
          codedHeight: height,
          colorSpace: COLOUR_SPACE,
          timestamp: written / rate,
          duration: 1 / rate,
        });
        await source.add(sample).finally(() => sample.close());
      }
    },
    async finish() {
      await output.finalize();
      if (!target.buffer) throw new Error('The encoder gave no file.');
      return new Blob([target.buffer], { type: 'video/mp4' });
    },
    cancel: () => output.cancel(),
  };
}
