/** Without the keys whose value is undefined, so that spreading it overrides nothing. */
export function givenIn<Given extends object>(fields: Given): Given {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Given;
}
