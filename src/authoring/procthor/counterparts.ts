/** What each ProcTHOR type becomes. */
import { hashOf } from '../../base/hash';
import { ASSETS } from '../../sim/catalogue/assets';
import { isClassName, type ClassName } from '../../sim/catalogue/classes';
import type { MaterialName } from '../../sim/catalogue/materials';
import type { SceneryStyle } from '../../sim/catalogue/scenery';
import type { Appearance } from '../../sim/scene/model-of';
import type { Item } from './items';
import { snakeCase } from './names';

/** A class, and those of its styles that suit. */
type Counterpart = readonly [name: ClassName, ...styles: string[]];

/** A type that is spelt like a class, such as `Apple`, needs a row only to narrow its styles. */
const COUNTERPARTS = new Map<string, Counterpart | ((item: Item, room: string) => Counterpart)>(
  Object.entries({
    ArmChair: ['armchair', 'plain', 'rolled', 'framed'],
    Bed: ['bed', 'panelled', 'platform'],
    Book: ['book', 'closed'],
    Boots: ['shoes', 'boots'],
    Bread: ['bread', 'cob'],
    ButterKnife: ['knife'],
    CellPhone: ['phone'],
    Chair: ['dining_chair', 'spindle', 'ladder', 'shell'],
    Cloth: ['towel', 'folded'],
    CoffeeMachine: ['coffee_maker', 'filter', 'espresso'],
    CoffeeTable: ['coffee_table', 'slatted', 'slab'],
    CounterTop: ['counter', 'untiled'],
    Cup: ['cup', 'tapered'],
    Desk: ['desk', 'standing', 'writing'],
    DeskLamp: ['desk_lamp', 'jointed', 'banker'],
    Desktop: ['computer', 'desktop'],
    DiningTable: ['dining_table', 'plain', 'trestle'],
    DishSponge: ['sponge'],
    Dresser: ({ size }) => ['dresser', size[0] > 1 ? 'low' : 'tall'],
    FloorLamp: ['floor_lamp', 'pole', 'tripod'],
    Footstool: ['ottoman'],
    Fridge: ['refrigerator', 'tall'],
    GarbageCan: ['trash_can'],
    HandTowel: ['towel', 'folded'],
    HousePlant: ['plant', 'fig', 'spiky', 'tree'],
    KeyChain: ['keys'],
    Laptop: ['computer', 'laptop'],
    LaundryHamper: ['laundry_basket'],
    Mug: ['cup', 'mug'],
    Painting: ({ size }) => ['picture', size[0] >= size[1] ? 'landscape' : 'portrait'],
    Pencil: ['pen'],
    Pot: ['pan', 'sauce'],
    ShelvingUnit: ['bookshelf', 'tall', 'open'],
    SideTable: ({ size }, room) => {
      if (size[0] > 0.9) return ['console_table', 'slim', 'turned'];
      return room.startsWith('bedroom')
        ? ['nightstand', 'legged', 'block']
        : ['end_table', 'tiered'];
    },
    Sink: ['sink', 'ledged'],
    SoapBar: ['soap', 'bar'],
    SoapBottle: ['soap', 'pump'],
    Sofa: ['couch', 'plain', 'sectional', 'rolled'],
    Television: ({ parent, underside }) => ['tv', !parent && underside > 0.3 ? 'hung' : 'plain'],
    Toilet: ['toilet', 'ledged'],
    TVStand: ['tv_stand', 'legged', 'plinth'],
    Vase: ['vase', 'amphora', 'flowers'],
    WateringCan: ['jug', 'enamel'],
  } satisfies Record<string, Counterpart | ((item: Item, room: string) => Counterpart)>),
);

/** Any other type is a grey block. */
const STAND_INS = new Map<string, readonly [SceneryStyle, MaterialName]>(
  Object.entries({
    AluminumFoil: ['block', 'steel'],
    BaseballBat: ['tool', 'oak'],
    BasketBall: ['ball', 'terracotta'],
    Box: ['block', 'crust'],
    Cart: ['trolley', 'steel'],
    CD: ['drum', 'chrome'],
    ClothesDryer: ['cabinet', 'white_paint'],
    CreditCard: ['block', 'navy_paint'],
    DogBed: ['cushion', 'rust_wool'],
    Dumbbell: ['tool', 'iron'],
    Egg: ['ball', 'paper'],
    Fork: ['tool', 'steel'],
    GarbageBag: ['sack', 'black_plastic'],
    Ladle: ['tool', 'steel'],
    Lettuce: ['ball', 'leaf'],
    Newspaper: ['block', 'paper'],
    PaperTowelRoll: ['drum', 'paper'],
    PepperShaker: ['flask', 'iron'],
    Plunger: ['tool', 'red_paint'],
    Potato: ['ball', 'crust'],
    RoomDecor: ['figure', 'terracotta'],
    Safe: ['cabinet', 'iron'],
    SaltShaker: ['flask', 'porcelain'],
    ScrubBrush: ['tool', 'white_paint'],
    Spatula: ['tool', 'black_plastic'],
    Spoon: ['tool', 'steel'],
    SprayBottle: ['flask', 'blue_glaze'],
    Statue: ['figure', 'brass'],
    TableTopDecor: ['figure', 'marble'],
    TennisRacket: ['tool', 'navy_paint'],
    TissueBox: ['block', 'mint_paint'],
    Tomato: ['ball', 'red_glaze'],
    VacuumCleaner: ['tool', 'red_paint'],
    Watch: ['drum', 'brass'],
  } as const),
);

export type Kind = { readonly name: string } & Pick<Appearance, 'style' | 'finish' | 'scenery'>;

/** One asset always gets the same style, so that a set of chairs matches. */
export function kindOf(item: Item, room: string): Kind {
  const listed = COUNTERPARTS.get(item.type);
  if (listed) {
    const [name, ...styles] = typeof listed === 'function' ? listed(item, room) : listed;
    const style = styles[Number.parseInt(hashOf(item.assetId).slice(0, 6), 16) % styles.length];
    return { name, ...(style && { style }) };
  }
  const name = snakeCase(item.type, 'thing');
  if (isClassName(name) && ASSETS[name]) return { name };
  const [style, finish] = STAND_INS.get(item.type) ?? ['block', 'grey_plastic'];
  return { name: isClassName(name) ? `fixed_${name}` : name, style, finish, scenery: true };
}
