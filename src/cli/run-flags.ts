/** The flags that several commands share. The service holds their defaults and checks their ranges. */
import { Option, type Command } from 'commander';
import { PROBE_NAMES } from '../models/call';
import { PROFILE_NAMES, REPLY_FORMATS } from '../models/endpoint';
import { decimal, list, price, SELECTION_HELP, wholeNumber } from './arguments';

/** `prefix` makes them one probe's own. */
export function endpointOptions(prefix = ''): Option[] {
  return [
    new Option(`--${prefix}model <model>`, "the model's name at the endpoint"),
    new Option(
      `--${prefix}profile <profile>`,
      'the kind of server (default: openrouter, or what the address shows)',
    ).choices(PROFILE_NAMES),
    new Option(
      `--${prefix}base-url <url>`,
      "an OpenAI-compatible endpoint (default: the profile's)",
    ),
    new Option(
      `--${prefix}api-key-env <variable>`,
      "the environment variable that holds the key (default: the hosted service's own, or else none)",
    ),
    new Option(`--${prefix}provider <names>`, 'OpenRouter: use only these providers').argParser(
      list,
    ),
    new Option(
      `--${prefix}price <in,out>`,
      'dollars for a million tokens, where the endpoint reports no cost',
    ).argParser(price),
  ];
}

/** Those that `resume` takes too. */
export function addAmendmentFlags(command: Command): Command {
  command
    .option(
      '--max-tokens <number>',
      "the allowance for one reply, with its reasoning (default: the profile's)",
      wholeNumber,
    )
    .option(
      '--attempts <number>',
      'requests for one answer, where a fault may pass (default: 6)',
      wholeNumber,
    )
    .option('--timeout <seconds>', 'for one request (default: 600)', decimal);
  return addCapFlags(command);
}

/** Commander cannot give null, so `none` is false here, and `capsIn` turns it. */
export function addCapFlags(command: Command): Command {
  const orNone = (parse: (text: string) => number) => (text: string) =>
    text !== 'none' && parse(text);
  return command
    .optionsGroup('Spending:')
    .option(
      '--max-total-tokens <number>',
      'pause once this many are paid for; "none" lifts the cap',
      orNone(wholeNumber),
    )
    .option(
      '--max-cost <dollars>',
      'pause once this much is spent; "none" lifts the cap',
      orNone(decimal),
    );
}

export function capsIn(flags: {
  maxTotalTokens?: number | false | null;
  maxCost?: number | false | null;
}): { maxTotalTokens?: number | null; maxCost?: number | null } {
  const { maxTotalTokens, maxCost } = flags;
  return {
    ...(maxTotalTokens !== undefined && {
      maxTotalTokens: maxTotalTokens === false ? null : maxTotalTokens,
    }),
    ...(maxCost !== undefined && { maxCost: maxCost === false ? null : maxCost }),
  };
}

export function addRunFlags(command: Command): Command {
  command
    .option(
      '--dry-run',
      'print the first prompts and an estimate of tokens and cost, and run nothing',
    )
    .optionsGroup('Episodes:')
    .option('--tasks <selection>', `${SELECTION_HELP} (default: all)`)
    .option('--repeats <number>', 'episodes of each task (default: 1)', wholeNumber)
    .option('--seed <number>', 'fixes every random choice (default: 0)', wholeNumber)
    .option(
      '--concurrency <number>',
      "a model's or a probe's episodes at once (default: 8)",
      wholeNumber,
    )
    .option('--max-steps <number>', 'the step limit (default: 60)', wholeNumber)
    .option('--range <metres>', 'how far the agent reaches (default: 1.5)', decimal);
  return addModelFlags(command);
}

export function addOwnProbeFlags(command: Command): Command {
  command.optionsGroup('Your own probes, for the llm and symbolic agents:');
  for (const probe of PROBE_NAMES)
    command.option(`--${probe}-probe <file>`, "a .js, .ts or .py file in this probe's place");
  return command;
}

export function addModelFlags(command: Command): Command {
  command.optionsGroup('Endpoint:');
  for (const option of endpointOptions()) command.addOption(option);
  command.optionsGroup('Probes:');
  for (const probe of PROBE_NAMES) {
    const [model, ...others] = endpointOptions(`${probe}-`);
    if (model)
      command.addOption(
        Object.assign(model, {
          description: `this probe's own model. Likewise --${probe}-profile, -base-url, -api-key-env, -provider and -price`,
        }),
      );
    for (const option of others) command.addOption(option.hideHelp());
    command.option(`--${probe}-prompt <file>`, "a template in the default's place");
  }
  command
    .option(
      '--window <number>',
      'the latest actions that Memory is shown (default: 10)',
      wholeNumber,
    )
    .optionsGroup('Requests:')
    .option('--temperature <number>', '(default: 0)', decimal)
    .option('--reasoning-effort <word>', 'such as none, low or high (default: not sent)')
    .addOption(
      new Option('--reply-format <format>', 'how JSON is asked for (default: json_schema)').choices(
        REPLY_FORMATS,
      ),
    )
    .option('--cache', 'reuse the answers that other runs with --cache got to the same requests');
  return addAmendmentFlags(command);
}
