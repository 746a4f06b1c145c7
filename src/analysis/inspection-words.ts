import { formatCost, plural } from '../base/format';

interface Served {
  readonly models: readonly string[];
  readonly contextTokens: number | null;
  readonly price: {
    readonly prompt: number;
    readonly reply: number;
    readonly cached?: number | undefined;
  } | null;
  readonly takesImages: boolean | null;
}

/** What a connection test found, in a sentence or two. */
export function describeInspection(
  { models, contextTokens, price, takesImages }: Served,
  model: string | undefined,
): string {
  const facts = [
    `context ${contextTokens === null ? 'unknown' : plural(contextTokens, 'token')}`,
    price &&
      `${formatCost(price.prompt)} in and ${formatCost(price.reply)} out for a million tokens`,
    price?.cached !== undefined && `${formatCost(price.cached)} for a million cached`,
    takesImages !== null && (takesImages ? 'takes pictures' : 'takes no pictures'),
  ];
  const listed = models.length > 0 ? plural(models.length, 'model') : 'no models';
  return `The endpoint lists ${listed}.${model ? ` ${model}: ${facts.filter(Boolean).join(', ')}.` : ''}`;
}
