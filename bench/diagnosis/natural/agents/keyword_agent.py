"""A model-written agent that splits the instruction into steps by keywords, then searches rooms."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass

from prism_workbench import Action, GiveUp, Observation

Moves = Generator[tuple[str, str], None, str]  # Yields actions; returns an id, or "" on failure.

SYNONYMS = """sofa=couch, fridge=refrigerator, television=tv, (?:eye|reading )glasses=spectacles,
    cupboards?=cabinet_door, bin=trash_can, tap=faucet, mug=cup, front door=apartment_door,
    remote(?! control)=remote_control, wine(?! bottle)=wine_bottle, lounge=living_room"""
NEEDS = """teeth|mouth|breath=pick_up toothbrush, wash my hair=pick_up shampoo,
    dripping|splashed|soaked=pick_up towel, knots|tangle=pick_up hairbrush, hands=pick_up soap,
    head to toe|sweaty=turn_on shower, blur|small print=pick_up spectacles, lock=pick_up keys,
    temperature|fever|headache=pick_up medicine, pouring|rain=pick_up umbrella,
    chapter|novel=pick_up book, spread over|wrap=pick_up blanket, paid|pay=pick_up wallet,
    tissue=pick_up toilet_paper, throat|thirst=fill glass, caffeine=turn_on coffee_maker,
    fruit|nibble|hungry|snack=pick_up apple, crisp|toast=turn_on toaster, tea\\b=turn_on kettle,
    chop|divide|cut=pick_up knife, soup|cereal=pick_up bowl, sandwich=pick_up bread,
    full power|reheat=run microwave, greasy|dishes=run dishwasher, lighten=pick_up milk,
    dog|cat\\b=fill bowl, too warm|chill\\b=put wine_bottle refrigerator, tulip|flower=pick_up vase,
    scrub|wipe=pick_up sponge, gloomy|dark|dim\\b=turn_on ceiling_lamp, spoil=close refrigerator,
    racket|noise|silence=turn_off speaker radio tv, electricity|power cut=pick_up candle,
    water running|gushing=turn_off faucet shower, melting|hot\\b=turn_on air_conditioner,
    stink|smell=close trash_can, programme|channel=pick_up remote_control, call=pick_up phone,
    cold air=turn_off air_conditioner, freezing|cold=turn_on heater, fog|steam=turn_on range_hood"""
VERBS = r"""\bfill\b|some water in=fill, \bpour\b=pour, \b(?:close|closed|shut)\b|cover down=close,
    \boff\b|\b(?:kill|stop(?!:)|put out|power down)\b=turn_off, ^open\b=open,
    ^(?:turn|switch|light|start(?! by)|run(?! your)|wake|power)|(?:running|going|\bon)\W*$=turn_on,
    look|inspect|examine|visit|check|walk|stand by|step up|your (?:way|eye)|stop:|locate=move_to,
    ^(?:pick|fetch|get|grab|collect|take|bring|carry|hold|hand)=pick_up"""
STARTS = """put|bring|take|carry|move|set|fill|pour|open(?= the)|close|shut|turn|switch|switching
    |start|stop(?!:)|get|light|leave|inspect|throw|stand(?= it| by)|sit|add|then|with its"""
BREAK = re.compile(rf"[.;!?]|(?=\b(?:{STARTS})\b)|,(?=[^,.]*\b(?:closed|shut)\b)", re.VERBOSE)
OWNER = r"(?:the|an?|its|one\ of\ the)\ (?:\w+'s\ |kitchen\ |top\ of\ the\ )?(\w+)"
SOURCE = re.compile(rf"\b(?:from|out of|(?:is|are|left|\w+ is an? \w+) in(?:side)?) {OWNER}")
PLACE = re.compile(rf"\b(on|onto|to|in|into|inside|on top of) (?={OWNER})")
DOOR = re.compile(r"drawer|(?!apartment).*_door|.*_lid|.*_cover")
INTERIOR = re.compile(r".*_(?:shelf|interior|tray|drum)|(?:oven|dishwasher)_rack")
SURFACE = re.compile(r".*table|desk|counter|.*stand|dresser|sideboard|bookshelf|bed|couch|bench")
TOPS = {"dining_table": "dining_table_top", "bookshelf": "shelf"}


@dataclass
class Step:
    verb: str
    thing: str
    room: str = ""
    place: str = ""
    inside: bool = False
    every: bool = False


def table(text: str) -> list[list[str]]:
    return [entry.strip().rsplit("=", 1) for entry in text.split(",")]


def normalise(text: str, names: list[str]) -> str:
    """Spell things as their classes, and put 'before A, B' in the order of doing."""
    for pattern, name in table(SYNONYMS):
        text = re.sub(rf"\b{pattern}\b", name, text)
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"\b{name.replace('_', ' ')}s?\b", name, text)
    text = re.sub(r"once it [\w ]+,|once it is running|when both are off", "", text)
    return re.sub(r"^before you ([^,]+), ([^.]+)", r"\2. \1", text).replace("before you", ".")


def parse(text: str, rooms: list[str], classes: list[str]) -> tuple[list[Step], dict[str, str]]:
    """Give the instruction's steps, and the furniture that each thing is said to be in."""
    steps: list[Step] = []
    hints: dict[str, str] = {}
    last: list[str] = []
    verb = place = ""
    for clause in BREAK.split(text):
        words = re.findall(r"\w+", clause)
        room = next((word for word in words if word in rooms), "")
        source = next((name for name in SOURCE.findall(clause) if name in classes), "")
        places = [(p, n) for p, n in PLACE.findall(clause) if n in classes and n != source]
        things = [word for word in words if word in classes and word not in (source, "drawer")]
        found = next((v for pattern, v in table(VERBS) if re.search(pattern, clause.strip())), "")
        again = place and things and re.search(r"\bthere\b(?! is)|that table|^add", clause)
        if found in ("", "pick_up") and (places or again):
            found, place = "put", places[-1][1] if places else place
            things = [thing for thing in things if thing != place]
        elif not found and things and not source and verb in ("move_to", "turn_on", "close"):
            found = verb
        if found == "close" and not things and steps and steps[-1].inside:
            things = [] if "both" in words else [place]
            last = [step.place for step in steps if step.inside]
        if found == "pour":
            steps.append(Step("pour", (last or things or [""])[0], place=(things or ["sink"])[-1]))
            continue
        if found and not things and re.search(r"something|anything|\bwhat\b|\bme\b", clause):
            return [], hints
        last, verb = things or last, found or verb
        hints.update({thing: source for thing in last if source})
        inside = found == "put" and bool(places) and places[-1][0].startswith("in")
        for thing in dict.fromkeys(last if found else []):
            every = bool(re.search(rf"\b(?:both|all|every) (?:the )?{thing}\b", clause))
            steps.append(Step(found, thing, room, place if found == "put" else "", inside, every))
    put = [step.thing for step in steps if step.verb == "put"]
    return [step for step in steps if step.verb != "pick_up" or step.thing not in put], hints


def infer(text: str, rooms: list[str]) -> list[Step]:
    """Give the steps for an instruction that states only a need."""
    room = next((name for name in rooms if name in text), "")
    for pattern, remedy in table(NEEDS):
        if re.search(rf"\b(?:{pattern})", text):
            verb, *things = remedy.split()
            if verb == "put":
                return [Step(verb, things[0], place=things[1], inside=True)]
            verbs = ["close", "turn_on"] if verb == "run" else [verb]
            return [Step(v, t, room, every=v == "turn_off") for v in verbs for t in things]
    return []


class KeywordAgent:
    def __init__(self) -> None:
        self.moves: Iterator[tuple[str, str]] | None = None
        self.summary = ""
        self.hints: dict[str, str] = {}
        self.views: dict[str, tuple[str, int]] = {}  # id: (room, turn from its entry pose)
        self.used: list[str] = []

    def act(self, observation: Observation) -> Action:
        self.now = observation
        self.visible = {thing["id"]: thing for thing in observation["visible"]}
        self.moves = self.moves or self.play()
        for action, target in self.moves:
            return {"action": action, "target": target, "summary": self.summary}
        raise GiveUp

    def play(self) -> Iterator[tuple[str, str]]:
        rooms = list(self.now["inventory"])
        classes = sorted({name for names in self.now["inventory"].values() for name in names})
        text = normalise(self.now["instruction"].lower(), rooms + classes)
        steps, self.hints = parse(text, rooms, classes)
        for step in steps + infer(text, rooms):
            self.summary = f"{step.verb} {step.thing} {step.place}".strip().replace("_", " ")
            self.used = []
            while (done := (yield from self.perform(step))) and step.every:
                self.used.append(done)

    def perform(self, step: Step) -> Moves:
        if step.verb in ("put", "pick_up", "fill", "pour"):
            held = yield from self.take(step.thing)
            if held and step.verb == "put":
                yield from self.put(step)
            elif held and step.verb == "fill" and (tap := (yield from self.find("faucet"))):
                yield from self.apply("turn_on", tap)
                yield "fill", held
            elif held and step.verb == "pour" and (into := (yield from self.find(step.place))):
                yield "pour", into
            return held
        target = yield from self.find(step.thing, step.room)
        if target and step.verb != "move_to":
            door = self.part(target, DOOR) if step.verb in ("open", "close") else ""
            yield from self.apply(step.verb, door or target)
        return target

    def take(self, name: str) -> Moves:
        held = self.now["holding"]
        if held and self.visible[held]["class"] == name:
            return held
        if held:
            yield "drop_held", ""
        if target := (yield from self.find(name)):
            yield from self.apply("pick_up", target)
        return self.now["holding"] or ""

    def put(self, step: Step) -> Moves:
        target = yield from self.find(TOPS.get(step.place, step.place), step.room)
        if target and step.inside and (door := self.part(target, DOOR)):
            yield from self.apply("open", door)
            if not self.part(target, INTERIOR) and door in self.visible:
                yield "move_to", door
            target = self.part(target, INTERIOR) or self.part(door, INTERIOR) or target
        return (yield from self.apply("place_on", target))

    def part(self, whole: str, kind: re.Pattern[str]) -> str:
        """Name a door or interior of a piece of furniture, which is listed soon after it."""
        ids = list(self.visible)
        after = ids[ids.index(whole) :] if whole in ids else []
        parts = [i for i in after if kind.fullmatch(self.visible[i]["class"])]
        named = [i for i in parts if i.startswith(whole.rpartition("_")[0])]
        return next(iter(named + [i for i in parts if self.visible[i]["near"]]), "")

    def apply(self, verb: str, target: str) -> Moves:
        if target not in self.visible:
            return ""
        state = self.visible[target]["state"]
        if state.get("is_open" if verb in ("open", "close") else "is_on") is (
            verb in ("open", "turn_on")
        ):
            return target
        if not self.visible[target]["near"]:
            yield "move_to", target
        yield verb, target
        return target

    def find(self, name: str, named_room: str = "") -> Moves:
        """Walk up to a thing: look around each room that has one, then search the furniture."""
        inventory, hint = self.now["inventory"], self.hints.get(name, "")
        rooms = [room for room in inventory if name in inventory[room]]
        rooms.sort(key=lambda room: (hint not in inventory[room], room != self.now["room"]))
        rooms = [named_room] if named_room in rooms else rooms
        only = named_room if named_room in rooms else ""
        if self.now["room"] in rooms and (target := (yield from self.spot(name, only))):
            return target
        for room in rooms:
            yield "move_to_room", room
            for turn in range(0, 360, 90):
                if turn:
                    yield "turn_right", "90"
                for seen in self.visible:
                    if seen.rpartition("_")[0] in inventory[room]:
                        self.views[seen] = (room, turn)
                if target := (yield from self.spot(name, only)):
                    return target
        kinds = {i: i.rpartition("_")[0] for i, (room, _) in self.views.items() if room in rooms}
        spots = [i for i, kind in kinds.items() if kind == hint]
        for pattern in (SURFACE, DOOR):
            spots += [i for i, kind in kinds.items() if pattern.fullmatch(kind)]
        for spot in [] if self.used or only else spots:
            room, turn = self.views[spot]
            if spot not in self.visible:
                yield "move_to_room", room
                if turn:
                    yield "turn_right", str(turn)
            yield "move_to", spot
            if kinds[spot] == hint or DOOR.fullmatch(kinds[spot]):
                yield from self.apply("open", self.part(spot, DOOR))
            if target := (yield from self.spot(name, only)):
                return target
        return ""

    def spot(self, name: str, room: str) -> Moves:
        """Walk up to a thing of this class if one is in view, and in the room if one is named."""
        for thing in sorted(self.visible.values(), key=lambda thing: not thing["near"]):
            if thing["class"] == name and thing["id"] not in (*self.used, self.now["holding"]):
                yield "move_to", thing["id"]
                if room in ("", self.now["room"]):
                    return thing["id"]
                self.used.append(thing["id"])
                yield "move_to_room", room
                break
        return ""
