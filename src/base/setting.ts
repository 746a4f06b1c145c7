/** A setting is one row. Its flag, form field, file key, JSON Schema and stored form all derive from that. */
import { z } from 'zod';

/** How a value is typed. A `prompt` is a file's path on the command line and in a file, and its text in the API. */
export type InputKind =
  | 'integer'
  | 'number'
  | 'text'
  | 'choice'
  | 'switch'
  | 'list'
  | 'price'
  | 'json'
  | 'prompt'
  | 'file';

export interface Setting {
  readonly schema: z.ZodType;
  readonly input: InputKind;
  /** Over its form field. */
  readonly label: string;
  /** For `--help` and the JSON Schema. It has no full stop. */
  readonly help: string;
  /** What its flag's value is called, where the kind of input does not say it. */
  readonly argument?: string;
  /** The values of a `choice`, each with its meaning. For `text` they are only suggestions. */
  readonly choices?: Readonly<Record<string, string>>;
  /** What is stored when it is not given. Without one nothing is, so a new setting changes no older fingerprint. */
  readonly default?: string | number | boolean | null;
  /** What holds when it is not given, in words, if `default` does not say. */
  readonly unset?: string;
  readonly storedAs?: string;
  /** `machine` may differ between the shards of one run. `none` cannot change a result at all. */
  readonly scope?: 'machine' | 'none';
}

export type SettingTable = Readonly<Record<string, Setting>>;

export type Given<Table extends SettingTable> = {
  -readonly [Name in keyof Table]?: z.output<Table[Name]['schema']> | undefined;
};

type StoredName<Name, Row> = Row extends { storedAs: infer Stored extends string } ? Stored : Name;

export type Stored<Table extends SettingTable> = {
  readonly [Name in keyof Table as StoredName<Name, Table[Name]>]:
    | z.output<Table[Name]['schema']>
    | (Table[Name] extends { default: infer Default } ? Default : undefined);
};

function mapTable<Table extends SettingTable, Value>(
  table: Table,
  change: (setting: Setting) => Value,
): Record<keyof Table, Value> {
  const entries = Object.entries(table).map(([name, setting]) => [name, change(setting)]);
  return Object.fromEntries(entries) as Record<keyof Table, Value>;
}

type OptionalShape<Table extends SettingTable> = {
  -readonly [Name in keyof Table]: z.ZodOptional<Table[Name]['schema']>;
};

export function optionalShape<Table extends SettingTable>(table: Table): OptionalShape<Table> {
  return mapTable<Table, z.ZodType>(table, ({ schema }) =>
    schema.optional(),
  ) as OptionalShape<Table>;
}

type DefaultedShape<Table extends SettingTable> = {
  -readonly [Name in keyof Table]: Table[Name] extends { default: unknown }
    ? z.ZodDefault<Table[Name]['schema']>
    : z.ZodOptional<Table[Name]['schema']>;
};

export function defaultedShape<Table extends SettingTable>(table: Table): DefaultedShape<Table> {
  return mapTable<Table, z.ZodType>(table, (setting) =>
    setting.default === undefined
      ? setting.schema.optional()
      : setting.schema.default(setting.default),
  ) as DefaultedShape<Table>;
}

/** For checking what `toStored` gave. */
export function storedSchema(table: SettingTable): z.ZodObject {
  const shape = Object.entries(table).map(([name, { schema, storedAs = name, default: usual }]) => {
    const stored = usual === null ? schema.nullable() : schema;
    return [storedAs, usual === undefined ? stored.optional() : stored] as const;
  });
  return z.object(Object.fromEntries(shape));
}

/** Of the given settings, those in the table. */
export function givenOf<Table extends SettingTable>(table: Table, given: object): Given<Table> {
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => name in table && value !== undefined),
  ) as Given<Table>;
}

/** A switch that is off counts as not given. */
export function toStored<Table extends SettingTable>(table: Table, given: object): Stored<Table> {
  const values = new Map<string, unknown>(Object.entries(given));
  const entries = Object.entries(table).map(([name, { storedAs = name, default: usual }]) => {
    const value = values.get(name);
    return [storedAs, value === undefined || value === false ? usual : value] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Stored<Table>;
}

export function fromStored<Table extends SettingTable>(table: Table, stored: object): Given<Table> {
  const values = new Map<string, unknown>(Object.entries(stored));
  const entries = Object.entries(table).map(
    ([name, { storedAs = name }]) => [name, values.get(storedAs)] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value != null)) as Given<Table>;
}

/** What holds when a setting is not given, or nothing if there is nothing to say. */
export function describeUnset({ unset, default: usual, input }: Setting): string | undefined {
  return unset ?? (usual == null || input === 'switch' ? undefined : String(usual));
}

/** Choices whose names need no explaining. */
export function plainChoices(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, '']));
}

/** The stored names of the settings with one of these scopes. */
export function storedNames(table: SettingTable, scopes: readonly Setting['scope'][]): string[] {
  return Object.entries(table)
    .filter(([, { scope }]) => scopes.includes(scope))
    .map(([name, { storedAs = name }]) => storedAs);
}
