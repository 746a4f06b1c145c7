import { expect, it } from 'vitest';
import { profileOf } from './profiles';

it.each([
  [{}, 'openrouter'],
  [{ baseUrl: 'https://api.openai.com/v1' }, 'openai'],
  [{ baseUrl: 'http://127.0.0.1:8080/v1' }, 'generic'],
  [{ baseUrl: 'http:/' }, 'generic'],
  [{ baseUrl: 'https://api.openai.com/v1', profile: 'vllm' }, 'vllm'],
] as const)('gives %j the profile %s', (choice, profile) => {
  expect(profileOf(choice)).toBe(profile);
});
