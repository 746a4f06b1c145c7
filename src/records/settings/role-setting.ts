import { capitalised } from '../../base/format';

/** `model` for the role `memory` is `memoryModel`. */
export function roleSetting<Role extends string, Name extends string>(
  role: Role,
  name: Name,
): `${Role}${Capitalize<Name>}` {
  return `${role}${capitalised(name)}` as `${Role}${Capitalize<Name>}`;
}
