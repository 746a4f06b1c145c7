import { expect, it } from 'vitest';
import { endpointFrom } from './endpoint';
import { listSchema } from './json-question';

it("bounds a list for one's own server, and not for a hosted service, which may refuse that", () => {
  const [own, hosted] = (['vllm', 'openrouter'] as const).map((profile) =>
    listSchema(endpointFrom({ profile }), {}, 3),
  );
  expect(own).toHaveProperty('maxItems', 3);
  expect(hosted).not.toHaveProperty('maxItems');
});
