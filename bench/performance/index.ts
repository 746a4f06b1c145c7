import type { Parts } from '../suite';
import { callFigures } from './calls';
import { figuresText } from './figures';
import { findingFigures } from './findings';
import { growthFigures } from './growth';
import { launchFigures } from './launch';
import { loadFigures } from './load';
import { memoryFigures } from './memory';
import { replayFigures } from './replay';
import { solverFigures } from './solver';
import { stepFigures } from './steps';
import { storageFigures } from './storage';
import { trainingFigures } from './training';
import { viewportFigures } from './viewport';

export function open(): Promise<Parts> {
  return Promise.resolve({
    steps: () => stepFigures().then(figuresText),
    training: () => trainingFigures().then(figuresText),
    solver: () => solverFigures().then(figuresText),
    calls: () => callFigures().then(figuresText),
    storage: () => storageFigures().then(figuresText),
    growth: () => growthFigures().then(figuresText),
    load: () => loadFigures().then(figuresText),
    findings: () => findingFigures().then(figuresText),
    memory: () => memoryFigures().then(figuresText),
    launch: () => launchFigures().then(figuresText),
    viewport: () => viewportFigures().then(figuresText),
    replay: () => replayFigures().then(figuresText),
  });
}
