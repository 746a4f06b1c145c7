"""A model-written agent that takes the action scoring best on word match, novelty and refusals."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from prism_workbench import GiveUp, Observation
from prism_workbench.messages import VisibleObject

Move = tuple[str, str | None]

ALIASES = {"fridge": "refrigerator", "sofa": "couch", "cupboard": "cabinet", "tap": "faucet"}
CUES = {
    "fill": r"fill|some water",
    "pour": r"pour",
    "close": r"close[ds]?|shut|cover down",
    "open": r"open",
    "turn_off": r"off|kill|stop (?:the)|power down|put out",
    "turn_on": r"(?:turn|switch)\w* .*on|start the|run the|light the|running|going|wake|on$",
    "pick_up": r"put|bring|move|carry|take (?!a look)\w+|fetch|pick|throw|get|set|leave|keep|pop",
    "move_to": r"inspect|examine|look\w*|visit|check|walk|step|stop|locate|eye|way|stand by",
}
ASSOCIATIONS = """
    pick_up toothbrush teeth mouth breath; turn_on shower muddy sweaty; pick_up hairbrush knots;
    pick_up towel dripping splashed wet wipe; pick_up shampoo wash hair; pick_up soap hands;
    pick_up spectacles blur print; pick_up medicine temperature headache fever; pick_up pen write;
    pick_up umbrella pouring rain; pick_up book chapter novel; pick_up blanket legs spread;
    pick_up wallet paid pay money; pick_up toilet_paper nose tissues; pick_up phone call ring;
    fill glass throat thirsty drink; fill bowl dog lap; turn_on coffee_maker caffeine brewing;
    pick_up apple fruit nibble hungry; turn_on toaster crisp toast; turn_on kettle tea boil;
    pick_up knife chopping cut divide; pick_up bowl soup ladle; turn_on microwave curry reheat;
    pick_up bread sandwich; turn_on dishwasher greasy racks dishes; pick_up milk coffee lighten;
    pick_up sponge scrub wipe juice; turn_on ceiling_lamp gloomy dark; pick_up vase tulips flowers;
    turn_off speaker,radio,tv racket silence noise; turn_off faucet,shower water gushing running;
    close refrigerator leaking spoil milk; turn_on air_conditioner melting degrees hot;
    pick_up candle fuse electricity; close trash_can rubbish stinking; pick_up keys lock;
    pick_up remote_control programme channel; turn_on heater freezing chilly; turn_on fan stuffy;
    turn_off air_conditioner blowing ice; turn_on range_hood fogged smoke boiling
"""
PLACES = re.compile(
    r"(table|desk|chair|couch|bed|bench|stool|ottoman|shelf|board|counter|dresser|stand|cabinet"
    r"|wardrobe|refrigerator|microwave|oven|dishwasher|machine|can|basket|sink|bathtub|drawer)$"
)
INSIDES = ("shelf", "interior", "rack", "tray", "drum")
WITH_DRAWERS = ("dresser", "nightstand", "tv_stand", "counter", "desk")
FLAGS = {"open": "is_open", "close": "is_open", "turn_on": "is_on", "turn_off": "is_on"}


@dataclass
class Wish:
    """Something that the instruction seems to ask for."""

    verb: str
    noun: str
    room: str = ""
    place: str = ""
    inside: bool = False
    effort: int = 0
    tried: Counter[Move] = field(default_factory=Counter)


def similarity(noun: str, kind: str) -> float:
    """Score the words shared by a noun and a class, which may be one of its parts."""
    ours, theirs = set(noun.split("_")), set(kind.split("_"))
    if noun in WITH_DRAWERS and kind in ("drawer", "drawer_interior"):
        return 0.4
    if noun.endswith("cabinet") and kind in ("cabinet_door", "cabinet_shelf"):
        return 0.4
    part = kind.endswith((*INSIDES, "door", "lid", "cover", "top"))
    return len(ours) / len(theirs) if ours == theirs or (ours < theirs and part) else 0.0


def associate(text: str, room: str) -> list[Wish]:
    """Guess the wishes behind an instruction that gives no direct order."""
    words = re.findall(r"\w+", text)
    rows = [row.split() for row in ASSOCIATIONS.split(";")]
    scored = [(sum(cue in words for cue in row[2:]), row) for row in rows]
    best = [row for hits, row in sorted(scored, key=lambda pair: -pair[0]) if hits]
    return [Wish(row[0], noun, room) for row in best for noun in row[1].split(",")]


def read(instruction: str, inventory: dict[str, list[str]]) -> list[Wish]:
    """Pair each class that is named with the verb of its clause."""
    text = re.sub(r"\w+", lambda word: ALIASES.get(word[0], word[0]), instruction.lower())
    text = re.sub(r"^before ([^,]*), (.*)", r"\2, \1", text)
    kinds = sorted({kind for found in inventory.values() for kind in found})
    for name in sorted([*kinds, *inventory], key=len, reverse=True):
        text = re.sub(rf"\b{name.replace('_', ' ')}(?=s?\b)", name, text)
    pattern = rf"\b({'|'.join(kinds)})(s?)\b"
    room = next((name for name in inventory if name in text), "")
    wishes: list[Wish] = []
    verb = "pick_up"
    for clause in re.split(r"\s*(?:[.,;:!?]|\b(?:and|then|before)\b)\s*", text):
        cued = next((v for v, cue in CUES.items() if re.search(rf"\b(?:{cue})\b", clause)), "")
        verb = cued or verb
        where = next((name for name in inventory if name in clause), "")
        mentions = list(re.finditer(pattern, clause))
        if not mentions and wishes and cued in ("close", "fill", "pour", "turn_on"):
            last = wishes[-1]
            wishes.append(Wish(cued, last.place or last.noun, last.room))
        for mention in mentions:
            noun, lead = mention[1], clause[: mention.start()]
            fixed = PLACES.search(noun)
            if fixed and re.search(r"\b(from|out of|is in\w*|are in|left in) (\S+ ){1,3}$", lead):
                continue
            link = re.search(r"\b(on|onto|to|in|into|inside|of) (\S+ ){1,2}$", lead)
            loose = [w for w in wishes if w.verb in ("pick_up", "fill") and not w.place]
            if fixed and link and loose and not re.search(r"(turn|switch) on", lead):
                for wish in loose:
                    wish.place = noun
                    wish.inside = link[1].startswith("in") and not noun.endswith(("chair", "bed"))
            elif not (fixed and verb == "pick_up"):
                copies = 3 if "all the" in lead else 2 if mention[2] else 1
                wishes += [Wish(verb, noun, where) for _ in range(copies)]
    guesses = associate(text, room)
    direct = any(wish.place or wish.verb != "pick_up" for wish in wishes)
    return wishes + guesses if direct else guesses + wishes


class ScoringAgent:
    """Lists the actions that an observation allows, and takes the one of highest utility."""

    def __init__(self) -> None:
        self.wishes: list[Wish] = []
        self.refusals: Counter[Move] = Counter()
        self.delivered: list[tuple[str, str]] = []
        self.last: Move = ("", None)
        self.held: VisibleObject | None = None
        self.turns = 0

    def act(self, observation: Observation) -> Move:
        if not self.last[0]:
            self.wishes = read(observation["instruction"], observation["inventory"])
        self.learn(observation)
        if not self.wishes:
            raise GiveUp
        wish = self.wishes[0]
        scored = [
            (value - 1.5 * wish.tried[move] - 3 * self.refusals[move], move)
            for value, move in self.candidates(wish, observation)
        ]
        self.last = max(scored, key=lambda pair: pair[0])[1]
        wish.effort += 1
        if self.last[1] is not None:
            wish.tried[self.last] += 1
        self.turns = self.turns + 1 if self.last[1] is None else 0
        return self.last

    def learn(self, observation: Observation) -> None:
        """Count a refusal, or strike off the wish that the last action met."""
        before = self.held
        seen = {thing["id"]: thing for thing in observation["visible"]}
        self.held = seen.get(observation["holding"] or "")
        if "feedback" not in observation or not self.wishes:
            return
        wish, (action, target) = self.wishes[0], self.last
        if not observation["feedback"]["ok"]:
            self.refusals[self.last] += 1
        elif action == "place_on" and before:
            self.delivered.append((wish.place, before["id"]))
            self.wishes.pop(0)
        elif action == wish.verb and not wish.place:
            match = similarity(wish.noun, (target or "").rpartition("_")[0])
            if action == "pour" or match >= (1 if action == "move_to" else 0.3):
                self.wishes.pop(0)
        if self.wishes and self.wishes[0].effort >= 22:
            self.wishes.pop(0)

    def need(self, wish: Wish) -> tuple[str, str]:
        """Give the verb and the noun that the wish calls for with what is now in hand."""
        if wish.verb in FLAGS or wish.verb == "move_to":
            return wish.verb, wish.noun
        if not self.held or (self.held["class"] != wish.noun and wish.verb != "pour"):
            return "pick_up", wish.noun
        if wish.verb == "pour":
            return "pour", "sink" if self.held["class"] == wish.noun else wish.noun
        if wish.verb == "fill" and not self.held["state"].get("is_filled"):
            return "fill", "faucet"
        return ("place_on", wish.place) if wish.place else ("pick_up", wish.noun)

    def candidates(self, wish: Wish, observation: Observation) -> Iterator[tuple[float, Move]]:
        """Give each available action with its utility."""
        verb, noun = self.need(wish)
        rooms = {
            room: 3.0 * (noun in kinds) + 1.0 * (noun in kinds and room == wish.room)
            for room, kinds in observation["inventory"].items()
        }
        here = rooms[observation["room"]]
        for room, value in rooms.items():
            if room != observation["room"]:
                yield (7.5 if value > here else value - 0.5), ("move_to_room", room)
        yield (4.5 if here and self.turns < 3 else -1), ("turn_right", None)
        if here and observation["pose"]["pitch"] < 15:
            yield 4.6, ("look_down", None)
        if observation["pose"]["pitch"] > (-15 if noun == "ceiling_lamp" else 45):
            yield 4.7, ("look_up", None)
        if self.held and verb == "pick_up":
            yield 12, ("drop_held", None)
        for thing in observation["visible"]:
            if thing["id"] == observation["holding"]:
                continue
            for value, move in self.uses(wish, thing, verb, noun):
                if value > 6 and wish.room and here < max(rooms.values()):
                    value = 6
                if value > 6 or here:
                    reach = thing["near"] and not self.refusals[move] % 2
                    move_value = value - self.refusals[move] + 0.2 * thing["near"]
                    yield move_value, move if reach else ("move_to", thing["id"])

    def uses(
        self, wish: Wish, thing: VisibleObject, verb: str, noun: str
    ) -> Iterator[tuple[float, Move]]:
        """Score what can be done with one visible thing."""
        kind, state, name = thing["class"], thing["state"], thing["id"]
        match = similarity(noun, kind)
        shut = state.get("is_open") is False
        if match and verb in FLAGS:
            if state.get(FLAGS[verb]) is (verb in ("close", "turn_off")):
                yield 8 + 2 * match, (verb, name)
            if verb == "turn_on" and state.get("is_open"):
                yield 11, ("close", name)
        elif match and verb == "place_on":
            if wish.inside and shut:
                yield 8 + match, ("open", name)
            elif not state and kind.endswith(INSIDES) and (wish.inside or match == 1):
                yield 10 + match, (verb, name)
            elif not state and not wish.inside and match > 0.4:
                yield 9 + 2 * kind.endswith("top"), (verb, name)
        elif match == 1 and verb == "fill" and self.held:
            yield 10, ("fill", self.held["id"]) if state.get("is_on") else ("turn_on", name)
        elif match == 1 and (wish.place, name) not in self.delivered:
            yield 10, (verb, name)
        if shut and verb in ("pick_up", "move_to") and kind != "apartment_door":
            yield 3.4, ("open", name)
        if PLACES.search(kind) and not state:
            yield 3 + 2 * match, ("move_to", name)
