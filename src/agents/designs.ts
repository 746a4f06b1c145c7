/** The registry: a line for each design, whose name is what `--agent` takes. */
export { llm } from './llm/design';
export { react } from './react/design';
export { tools } from './tools/design';
export { symbolic } from './symbolic/design';
export { random } from './random/design';
export { sweep } from './sweep/design';
export { oracle } from './oracle/design';
export {
  expert,
  alwaysAct as always_act,
  alwaysStop as always_stop,
  alwaysAsk as always_ask,
} from './expert/design';
export { external, human } from './outside/design';
