import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { optionalShape } from '../../base/setting';
import type { Wait } from '../../base/wait';
import type { Inspection } from '../../models/inspect';
import { addressSchema, TEST_SETTINGS } from '../../models/settings';
import type { KeysView } from './views';

export const endpointContract = {
  endpoints: {
    /** The connection test. Without a model, it lists them. */
    check: oc.input(z.strictObject(optionalShape(TEST_SETTINGS))).output(type<Inspection>()),
    /** Of the calls that belong to no run: tests, tried prompts, opinions and proposed tasks. */
    waits: oc.output(type<Wait[]>()),
  },
  keys: {
    /** No route ever answers with a key. */
    list: oc.output(type<KeysView>()),
    /** A null key forgets the one that the address has. */
    set: oc
      .input(
        z.strictObject({
          baseUrl: addressSchema,
          key: z
            .string()
            .trim()
            .regex(/^[!-~]{1,4000}$/, 'A key has no spaces or accents')
            .nullable(),
        }),
      )
      .output(type<KeysView>()),
  },
};
