// Short-sighted Perception: it reports what is near, and a far object only if the instruction names it.
//
//   prism run --agent symbolic --perception-probe examples/probes/perception.ts --name short-sighted

interface Input {
  readonly observation: {
    readonly instruction: string;
    readonly visible: readonly {
      readonly id: string;
      readonly class: string;
      readonly near: boolean;
    }[];
  };
}

export function perceive({ observation: { instruction, visible } }: Input): { objects: string[] } {
  const isNamed = (name: string): boolean =>
    instruction.toLowerCase().includes(name.replaceAll('_', ' '));
  return {
    objects: visible.filter((object) => object.near || isNamed(object.class)).map(({ id }) => id),
  };
}
