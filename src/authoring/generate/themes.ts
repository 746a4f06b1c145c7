/** What the rules know of each scenario beyond affordances. A class that a scene lacks is passed over. */
import type { Wish } from './proposal';

export interface Need {
  /** Any of these would meet it. */
  readonly classes: readonly string[];
  readonly ends: Wish['ends'];
  readonly wordings: readonly string[];
}

const need = (classes: string, ends: Wish['ends'], ...wordings: string[]): Need => ({
  classes: classes.split(' '),
  ends,
  wordings,
});

export const NEEDS: Readonly<Record<number, readonly Need[]>> = {
  5: [
    need(
      'toothbrush toothpaste',
      'held',
      'My teeth feel furry. Fetch what I need.',
      'The dentist would be ashamed of me today.',
    ),
    need(
      'towel',
      'held',
      'I am soaked through. Get me something to dry off with.',
      'My hands are dripping wet.',
    ),
    need(
      'shower',
      'on',
      'I smell of the gym, and need to wash all over.',
      'I am covered in dust from head to foot.',
    ),
    need(
      'blanket',
      'held',
      'Bring me something to wrap myself in.',
      'I want something warm over my knees.',
    ),
    need(
      'medicine',
      'held',
      'My tooth is throbbing. Bring me something for the pain.',
      'It is time for my evening dose.',
    ),
    need('hairbrush', 'held', 'My hair is all tangles. Fetch what I need.'),
    need('soap', 'held', 'My hands are greasy, and water alone will not shift it.'),
    need('faucet', 'on', 'I want to rinse my hands. Get the water running.'),
    need('pillow', 'held', 'My neck aches. Bring me something soft to put behind it.'),
    need('toilet_paper', 'held', 'The roll in the lavatory has run out. Fetch another.'),
  ],
  6: [
    need(
      'apple banana',
      'held',
      'Get me something sweet and healthy to eat.',
      'I have had no fruit all day. Fetch some.',
    ),
    need(
      'coffee_maker kettle',
      'on',
      'I need a hot drink. Get one started.',
      'Something hot in a mug would wake me up.',
    ),
    need('milk', 'held', 'My tea is too strong and dark. Fetch what would soften it.'),
    need('oven', 'on', 'The cake mix is ready, so get the heat up for it.'),
    need('knife', 'held', 'This melon has to be cut. Bring me the means.'),
    need('pan', 'held', 'I want to make an omelette. Get out what it cooks in.'),
    need('toaster', 'on', 'I like my morning slice warm and crisp. Get that going.'),
    need('bread', 'held', 'I have the filling for a sandwich. Fetch the rest.'),
    need('bowl', 'held', 'The soup is ready, and I have nothing to ladle it into.'),
    need('wine_bottle', 'held', 'We have good news to drink to. Fetch something red.'),
    need('sponge', 'held', 'The dishes need scrubbing. Bring me the means.'),
  ],
  7: [
    need('heater', 'on', 'I can see my breath in here.', 'My fingers are numb with cold.'),
    need(
      'fan air_conditioner',
      'on',
      'I am sweating just sitting still.',
      'This heat is unbearable.',
    ),
    need('range_hood', 'on', 'The frying has left a haze over the kitchen.'),
    need(
      'apartment_door',
      'closed',
      'The neighbours can see right into our home from the landing.',
    ),
    need('refrigerator_door', 'closed', 'The food is getting warm, and the cold is pouring out.'),
    need('tv', 'off', 'Nobody is watching that programme.'),
    need(
      'ceiling_lamp floor_lamp table_lamp desk_lamp',
      'on',
      'The whole home is in darkness.',
      'Night has fallen, and not one room is lit.',
    ),
    need('trash_can_lid', 'closed', 'The smell of the rubbish is getting out.'),
  ],
};

export interface Theme {
  readonly openings: readonly string[];
  readonly devices: readonly string[];
  readonly things: readonly string[];
  readonly places: readonly string[];
  /** Whether devices are to end on or off. */
  readonly power: 'on' | 'off';
}

export const THEMES: Readonly<Record<number, Theme>> = {
  8: {
    openings: ['I have work to do.', 'Help me get ready to study.', 'A deadline is near.'],
    devices: ['computer', 'desk_lamp', 'printer', 'coffee_maker'],
    things: ['keyboard', 'mouse', 'notebook', 'pen', 'book', 'spectacles', 'phone', 'headphones'],
    places: ['desk', 'dining_table'],
    power: 'on',
  },
  9: {
    openings: ['It is time to relax.', 'Friends are coming round.', 'Set up for the evening.'],
    devices: ['tv', 'speaker', 'game_console', 'radio', 'floor_lamp'],
    things: [
      'remote_control',
      'game_controller',
      'wine_bottle',
      'candle',
      'glass',
      'apple',
      'bread',
    ],
    places: ['coffee_table', 'couch', 'dining_table'],
    power: 'on',
  },
  10: {
    openings: ['The place is a mess.', 'Tidy up before we go out.', 'Put things straight.'],
    devices: ['tv', 'stove', 'heater', 'fan', 'computer', 'radio'],
    things: [
      'keys',
      'wallet',
      'book',
      'hairbrush',
      'teddy_bear',
      'remote_control',
      'phone',
      'vase',
    ],
    places: ['dresser', 'bookshelf', 'sideboard', 'console_table'],
    power: 'off',
  },
};
