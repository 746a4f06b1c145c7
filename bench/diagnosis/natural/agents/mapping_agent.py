"""A model-written agent that maps what it sees, parses goals and meets them by generator skills."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from prism_workbench import GiveUp, Observation

Step = tuple[str, str]
Skill = Generator[Step, None, str]  # Yields actions; returns the id it worked on, or "" on failure.

PORTABLE = """(?x)apple|banana|.*_(king|queen|bishop)|blanket|(note)?book|(wine_)?bottle|bowl|bread
|candle|cup|game_controller|glass|hairbrush|headphones|jug|keyboard|keys|knife|medicine|milk|mouse
|pan|pen|phone|pillow|pitcher|plate|remote_control|shampoo|shoes|soap|spectacles|sponge|towel
|teddy_bear|toilet_paper|toothbrush|toothpaste|umbrella|vase|wallet"""
DEVICE = """(?x)air_conditioner|alarm_clock|blender|.*_lamp|coffee_maker|computer|dishwasher|fan|tv
|faucet|game_console|heater|kettle|microwave|oven|printer|radio|range_hood|shower|speaker|stove
|toaster|washing_machine|.*[|].*"""
TOP = ".*_table|counter|desk|dresser|nightstand|tv_stand|sideboard|bookshelf|bed|couch|bench"
ENCLOSED = "refrigerator|dishwasher|microwave|oven|washing_machine|trash_can|wardrobe|wall_cabinet"
INTERIOR = ".*_(shelf|interior|tray|drum)|(oven|dishwasher)_rack"
OWNERS = {"drawer": "counter|dresser|nightstand|tv_stand", "cabinet_door": "counter|wall_cabinet"}
SYNONYMS = r"""fridge=refrigerator;sofa=couch;television=tv;tap=faucet;bin=trash_can;mug=cup
(reading )?glasses=spectacles;front door=apartment_door;remote=remote_control;cushion=pillow
teddy=teddy_bear;controller=game_controller;wine=wine_bottle;cupboards?=cabinet_door;loaf=bread
toilet (lid|seat)=toilet_cover;(tv_stand|nightstand|dresser)('s)? drawer=\1;lounge=living_room"""
SOURCE = r"\b(?:from|out of|(?:is|are|left) in(?:side)?|\w+ is a \w+ in) ([^.,:]*)"
VERBS = {
    "close": r"^(close|shut)\b|\b(closed|shut)$|toilet_cover down",
    "open": r"^(open|lift|raise)\b|toilet_cover up",
    "turn_off": r"^(turn|switch|power|shut)\b.* (off|down)\b|^(stop|kill|silence|put out)\b| off$",
    "turn_on": r"^(turn|switch|power|fire)\b|^(start|run|light)\b| (on|going|running)$",
    "pour": r"^(pour|empty|tip|drain)\b",
    "fill": r"^(re)?fill\b|^(put|run|get) (some )?water",
    "put": r"^(put|bring|move|set|carry|take|fetch|get|pick|collect|shift|stand|sit|rest|pop|throw"
    r"|keep|leave|add|place|lay|grab|store|stow|return|drop|spread|hand)\b|\b(go|goes|belongs?)\b",
}
VISIT = r"\b(inspect|examine|visit|check|look|looking|walk|step up|your way|your eye|stop:|go up)"
FILLER = r"^((first|second|next|last|finally|now|please|also|only|after (it|that)|afterwards) )+"
# What someone says they need, and the command that meets the need. The first match wins.
NEEDS = """teeth|mouth|breath=get toothbrush;wash my hair|greasy hair=get shampoo
knots|tangle|comb=get hairbrush;dripping|splashed|dry (my|off)|soaked=get towel
head to toe|muddy|sweaty=start shower;my hands=get soap;blur|small print|squint=get spectacles
a temperature|headache|fever|pain\\b=get medicine;pouring|\\brain=get umbrella
chapter|story|novel=get book;legs|spread over|wrap=get blanket;paid|\\bpay|cash=get wallet
tissue|my nose=get toilet_paper;throat|thirst|parched=fill glass;lap from|\\bdog\\b=fill bowl
lighten|cereal=get milk;caffeine|espresso=start coffee_maker;\\btea\\b=start kettle
fruit|nibble|snack|hungry=get apple|banana;crisp|toast=start toaster;smoothie=start blender
chop|divide|\\bcut\\b=get knife;ladle|soup=get bowl;sandwich=get bread;\\bfry=get pan
full power|reheat=close microwave. start microwave;bake|roast=close oven. start oven
racks|dishes=close dishwasher. start dishwasher;scrub|wipe|spill=get sponge
laundry|clothes=close washing_machine. start washing_machine;tulips|flowers|roses=get vase
wine.*(warm|chill)=put wine_bottle in refrigerator;leaking|spoil=close refrigerator
fuse|electricity|power cut=get candle;gloomy|dark|\\bdim\\b=start ceiling_lamp|floor_lamp|desk_lamp
racket|noise|silence|loud=stop all tv|radio|speaker;gushing|water running=stop all faucet|shower
stink|smell=close trash_can;programme|channel=get remote_control;fogged|smoke|steam=start range_hood
blowing cold=stop air_conditioner|fan;melting|\\bhot\\b|stuffy=start air_conditioner|fan
freezing|cold|chilly|shiver=start heater;\\block=get keys;\\bcall|\\bring=get phone
write|\\bsign\\b=get pen;music=start radio|speaker;draught|burglar=close apartment_door"""


@dataclass
class Goal:
    verb: str
    kind: str  # A pattern over classes, as is `place`.
    room: str = ""
    every: bool = False
    place: str = ""
    inside: bool = False


@dataclass
class Thing:
    kind: str
    rooms: list[str]  # Where it may be, the likeliest first.
    route: list[Step]  # The actions that brought it into view.
    state: dict[str, object] = field(default_factory=dict)
    owner: str = ""


def is_a(pattern: str, kind: str) -> bool:
    return re.fullmatch(pattern, kind) is not None


def normalise(text: str, names: list[str]) -> str:
    """Spell classes and rooms as the world does, and put clauses in the order of doing."""
    text = text.lower()
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"\b{name.replace('_', ' ')}(s?)\b", name, text)
    for entry in re.split("[;\n]", SYNONYMS):
        text = re.sub(r"\b(?:{})\b".format(entry.split("=")[0]), entry.split("=")[1], text)
    text = re.sub(r"^before you ([^,]*), (.*)", r"\2. \1", text)
    text = re.sub(r"\b(once|when) (it|both|they|that) \w+ \w+", ",", text)
    return re.sub(r"(after|by) (switch|turn|put|open)t?ing", r", \2", text)


def parse(text: str, kinds: list[str], rooms: list[str]) -> list[Goal]:
    """Read commands clause by clause. Items wait in `loose` until a place is named."""
    goals: list[Goal] = []
    loose: list[Goal] = []
    last: list[str] = []
    place, inside, where = "", False, ""
    for sentence in re.split("[.!?;:]", text):
        verb = "put" if re.search(r"\b(go|goes) (on|in)", sentence) else ""
        for clause in re.split(r",|\b(?:and|then|before you)\b", sentence):
            clause = re.sub(r"\b(from|out of) the \w+|\bwhich .*", "", clause)
            clause = re.sub(FILLER, "", clause.strip())
            said = [v for v, pattern in VERBS.items() if re.search(pattern, clause)]
            words = re.findall(r"[\w|]+", clause)
            nouns = [w for w in words if w in kinds or "|" in w]
            items = [n for n in nouns if is_a(PORTABLE, n.split("|")[0])]
            fixed = [n for n in nouns if n not in items]
            if items and "put" in said and "fill" not in said:
                said = ["put"]
            verb = "turn_off" if "turn_off" in said else said[0] if said else verb
            room = next((w for w in words if w in rooms), "")
            every = bool({"all", "both", "every"} & set(words))
            if verb in ("open", "close"):
                goals += [Goal(verb, n, room) for n in fixed[:1] or (last if said else [])]
            elif verb.startswith("turn"):
                devices = fixed[:1] or (last if "it" in words else [])
                goals += [Goal(verb, n, room, every) for n in devices if is_a(DEVICE, n)]
            elif verb == "pour":
                held = loose.pop().kind if loose else (items or last or ["jug"])[0]
                goals.append(Goal("pour", held, place=nouns[-1] if set(nouns) - {held} else "sink"))
            elif verb:
                if said and not items and not loose and {"it", "them"} & set(words):
                    items = [n for n in last if is_a(PORTABLE, n)]
                if verb == "fill" or "filled" in words:
                    goals += [Goal("fill", n) for n in items[:1]]
                new = [Goal("hold", n, every=every) for n in items]
                goals, loose = goals + new, loose + new
                for noun in fixed if loose else []:
                    if to := re.search(rf".*\b(on|onto|to|in|into|inside)\b.* {noun}\b", clause):
                        place, inside, where = noun, to[1].startswith("in"), room
            last = nouns[:1] + fixed[-1:] if verb == "put" and nouns else nouns or last
            last = [n for n in dict.fromkeys(last) if not fixed or n in fixed or not verb]
            if place and verb in ("put", "fill") and (fixed or "there" in words or not said):
                for goal in loose:
                    goal.verb, goal.place, goal.inside, goal.room = "put", place, inside, where
                loose = []
    for goal in loose if place else []:
        goal.verb, goal.place, goal.inside, goal.room = "put", place, inside, where
    return goals


def understand(text: str, kinds: list[str], rooms: list[str]) -> list[Goal]:
    """Take the text as a tour, as commands, or as a need to be met."""
    words = re.findall(r"\w+", text)
    room = next((w for w in words if w in rooms), "")
    goals = parse(text, kinds, rooms)
    if re.search(VISIT, text) and not goals and len(nouns := [w for w in words if w in kinds]) > 1:
        return [Goal("visit", n) for n in dict.fromkeys(nouns)]
    if not goals or "somewhere" in words:
        for cue, command in (entry.split("=") for entry in re.split("[;\n]", NEEDS)):
            if re.search(cue, text):
                return parse(command.replace(".", f" {room}.") + f" {room}", kinds, rooms)
    goals = goals or [Goal("visit", w) for w in words if w in kinds]
    places = [Goal("close", g.place, g.room) for g in goals if g.inside]
    return goals + places if "both doors" in text else goals


class MappingAgent:
    def __init__(self) -> None:
        self.things: dict[str, Thing] = {}
        self.route: list[Step] = []
        self.tried: set[Step] = set()
        self.placed: list[str] = []
        self.last: Step = ("", "")
        self.plan: Iterator[Step] = self.run()

    def act(self, observation: Observation) -> Step:
        self.remember(observation)
        self.last = next(self.plan, ("", ""))
        if not self.last[0]:
            raise GiveUp
        return self.last

    def remember(self, observation: Observation) -> None:
        self.now = observation
        self.ok = "feedback" not in observation or observation["feedback"]["ok"]
        (action, target), here = self.last, self.now["room"]
        if action in ("", "move_to_room"):
            self.route = [("move_to_room", here)]
        elif action == "move_to" and self.ok:
            self.route = [*self.things[target].route, self.last]
            self.things[target].rooms = [here]
        elif action in ("turn_left", "look_down"):
            self.route = [*self.route, self.last]
        self.view = {seen["id"]: seen["near"] for seen in self.now["visible"]}
        before: list[str] = []  # Parts are listed after the furniture that they belong to.
        for seen in self.now["visible"]:
            name, kind = seen["id"], seen["class"]
            rooms = [room for room, kinds in self.now["inventory"].items() if kind in kinds]
            thing = self.things.setdefault(name, Thing(kind, rooms, self.route))
            state: dict[str, object] = dict(seen["state"])
            moved = state.get("on_top_of") != thing.state.get("on_top_of")
            if moved or len(self.route) < len(thing.route):
                thing.route = self.route
            thing.state = state
            if here in thing.rooms and (seen["near"] or len(self.route) == 1):
                thing.rooms = [here] if seen["near"] else list(dict.fromkeys([here, *thing.rooms]))
            if "is_open" in state and (not thing.owner or seen["near"]):
                owner = OWNERS.get(kind, kind.rpartition("_")[0])
                owners = [n for n in before if is_a(owner, self.things[n].kind)]
                thing.owner = owners[-1] if owners else thing.owner
            before.append(name)

    def known(self, kind: str, room: str = "") -> list[str]:
        """Remembered objects of a kind, the easiest to get at first."""
        names = [n for n, t in self.things.items() if is_a(kind, t.kind) and n not in self.placed]
        names = [n for n in names if room in ("", self.things[n].rooms[0])]
        return sorted(names, key=lambda n: (n != self.now["holding"], not self.view.get(n)))

    def doors(self, owner: str) -> list[str]:
        return [n for n, t in self.things.items() if "is_open" in t.state and owner in (n, t.owner)]

    def reach(self, name: str, right_up: bool = False) -> Skill:
        """Get near an object, retracing the route that showed it if it is out of view."""
        route = self.things[name].route
        cuts = [i for i, (_, target) in enumerate(route) if target in self.view]
        for step in route[max(cuts, default=0) :]:
            if name not in self.view:
                yield step
        if name in self.view and (right_up or not self.view[name]):
            yield "move_to", name
        return name if self.view.get(name) else ""

    def do(self, action: str, name: str) -> Skill:
        """Act on an object, and once more from its own spot if that is refused."""
        for again in (False, True):
            if name and (yield from self.reach(name, again)):
                yield action, name
                if self.ok:
                    return name
        return ""

    def explore(self, kind: str, rooms: list[str]) -> Iterator[Step]:
        """Look ever harder: around each room, in named furniture, on surfaces, behind doors."""
        small = is_a(PORTABLE, kind.split("|")[0])
        for stage, room in product(("around", TOP, "doors"), rooms):
            if stage == "around" and (stage, room) not in self.tried:
                if self.route != [("move_to_room", room)]:
                    yield "move_to_room", room
                yield from [("look_down", "20")] + [("turn_left", "90")] * 3
                self.tried.add((stage, room))
            spots = self.known(self.hints if stage == "around" else TOP, room)
            if stage == "doors":
                spots = [n for n in self.known(".*", room) if small and self.doors(n) == [n]]
                spots.sort(key=lambda n: not is_a("refrig.*|.*cabinet.*|sideb.*|drawer.*", n))
            for spot in spots:
                if ("search", spot) not in self.tried:
                    yield from self.reach(spot, right_up=True)
                    self.tried.add(("search", spot))
                for door in self.doors(spot) if small and stage != TOP else []:
                    if not self.things[door].state["is_open"]:
                        yield from self.do("open", door)
                        yield from self.reach(door, right_up=True)

    def find(self, kind: str, room: str = "", skip: Sequence[str] = ()) -> Skill:
        stock, here = self.now["inventory"], self.now["room"]
        rooms = [r for r in stock if any(is_a(kind, k) for k in stock[r])]
        rooms.sort(key=lambda r: (not any(is_a(self.hints, k) for k in stock[r]), r != here))
        room = room if room in rooms else ""
        search = self.explore(kind, [room] if room else rooms)
        while not (names := [n for n in self.known(kind, room) if n not in skip]):
            if (step := next(search, None)) is None:
                return ""
            yield step
        return names[0]

    def fetch(self, kind: str) -> Skill:
        name = yield from self.find(kind)
        if name in ("", self.now["holding"]):
            return name
        if self.now["holding"]:
            yield "drop_held", ""
        return (yield from self.do("pick_up", name))

    def switch(self, action: str, name: str) -> Skill:
        flag = "is_open" if action in ("open", "close") else "is_on"
        if name and self.things[name].state.get(flag) != (action in ("open", "turn_on")):
            return (yield from self.do(action, name))
        return name

    def fill(self, kind: str) -> Skill:
        name = yield from self.fetch(kind)
        if name and not self.things[name].state.get("is_filled"):
            faucet = yield from self.find("faucet")
            if (yield from self.switch("turn_on", faucet)) and (yield from self.reach(faucet)):
                yield "fill", name
        return name

    def put(self, goal: Goal) -> Skill:
        name = yield from self.fetch(goal.kind)
        place = (yield from self.find(goal.place, goal.room)) if name else ""
        if not place or not (yield from self.reach(place, right_up=True)):
            return ""
        doors = self.doors(place) if goal.inside or is_a(ENCLOSED, goal.place) else []
        for door in doors or [""]:
            yield from self.switch("open", door)
            part = {"dining_table": "dining_table_top", "bookshelf": "shelf"}.get(goal.place, "")
            if door and not any(self.view.get(n) for n in self.known(INTERIOR)):
                yield from self.reach(door, right_up=True)
            order = list(self.view)
            after = order[order.index(door or place) :] if (door or place) in order else order
            spots = [n for n in after if is_a(INTERIOR if door else part, self.things[n].kind)]
            for spot in spots[:3] or [place]:
                if (yield from self.do("place_on", spot)):
                    self.placed.append(name)
                    return name
        return ""

    def achieve(self, goal: Goal, skip: Sequence[str]) -> Skill:
        if goal.verb == "put":
            return (yield from self.put(goal))
        if goal.verb in ("hold", "fill"):
            return (yield from (self.fetch if goal.verb == "hold" else self.fill)(goal.kind))
        if goal.verb == "pour":
            yield from self.fetch(goal.kind)
            return (yield from self.do("pour", (yield from self.find(goal.place))))
        name = yield from self.find(goal.kind, goal.room, skip)
        if goal.verb.startswith("turn"):
            return (yield from self.switch(goal.verb, name))
        if name and (yield from self.reach(name, right_up=True)):
            if goal.verb == "visit":
                yield "highlight", name
            for door in self.doors(name) if goal.verb != "visit" else []:
                yield from self.switch(goal.verb, door)
        return name

    def run(self) -> Iterator[Step]:
        """Meet the goals in order. If the episode goes on, plan again with other objects."""
        rooms = list(self.now["inventory"])
        kinds = sorted({kind for room in rooms for kind in self.now["inventory"][room]})
        text = normalise(self.now["instruction"], kinds + rooms)
        sources = [w for phrase in re.findall(SOURCE, text) for w in phrase.split()[:5]]
        self.hints = "|".join(w for w in sources if w in kinds)
        for goal, done in [(goal, list[str]()) for goal in understand(text, kinds, rooms)] * 4:
            for count in range((2 if "both" in text else 4) if goal.every else 1):
                others = [n for n in self.known(goal.kind, goal.room) if n not in done]
                if not (name := (yield from self.achieve(goal, done if others or count else ()))):
                    break
                done.append(name)
