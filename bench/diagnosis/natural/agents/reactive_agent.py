"""A model-written agent that notes an instruction's things and verbs, then at each step fires the
first condition-action rule that fits what is in view and in hand, or else explores."""

import re
from dataclasses import dataclass

from prism_workbench import GiveUp, Observation
from prism_workbench.messages import VisibleObject

Move = tuple[str, str | None]
PORTABLE = (
    "apple|banana|blanket|book|.*bottle|bowl|bread|candle|cup|game_controller|glass|hairbrush|jug|"
    "headphones|key.*|knife|medicine|milk|mouse|notebook|pan|pen|phone|pillow|pitcher|plate|soap|"
    "remote_control|shampoo|shoes|spectacles|sponge|teddy_bear|toilet_paper|tooth.*|towel|vase|"
    "umbrella|wallet|white_.*|black_.*"
)
ENCLOSING = "refrigerator|microwave|oven|dishwasher|washing_machine|trash_can|wardrobe|.*_cabinet"
CUPBOARD = ENCLOSING + "|sideboard|dresser|nightstand|tv_stand|counter|toilet"
DOOR, INTERIOR = ".*_(door|lid|cover)|drawer", ".*_(shelf|interior|tray|drum)|(oven|dishw.*)_rack"
SYNONYMS = "fridge=refrigerator,sofa=couch,television=tv,tap=faucet,bin=trash can,cupboards=counter"
VERBS = {
    "turn_off": r"\boff\b|\bkill|\bstop (the|both)|put out|power down|shut down|silence the",
    "close": r"\bclose|\bshut|cover down|lower the",
    "open": r"(?<!standing )(?<!hanging )\bopen\b(?!$)|lift the|raise the|cover up",
    "visit": r"inspect|examine|\blook|visit|check|(walk|step|go) up|stand by|stop$|your (eye|way)"
    r"|locate|finish at|your round|(go|head|walk) (over )?to|approach",
    "take": r"\b(put|bring|move|carry|fetch|take|pick|set|place|collect|shift|rest|pop|throw|keep"
    r"|leave|go|goes|putting|fill|pour|grab|spread|stand|lay|store|return|hold)\b|get the \w+ out",
    "turn_on": r"\bon$|(turn|switch|power)\w* (on|up)|\bstart|running|going|^light|\brun\b|wake",
}
# What an instruction that names no action hints at. The first cue that fits is read in its place.
CUES = (
    "teeth|mouth|breath=take toothbrush;wash my hair=take shampoo;knots|tangle=take hairbrush;"
    "head to toe=start shower;dripping|splashed|soaked=take towel;hands are=take soap;"
    "blur|small print=take spectacles;temperature|headache|fever=take medicine;"
    r"pouring|\brain=take umbrella;chapter|novel=take book;legs|shiver=take blanket;"
    r"paid|\bpay=take wallet;nose|tissue=take toilet paper;throat|thirst=fill glass;"
    "caffeine=start coffee maker;fruit|nibble|hungry=take apple;crisp|toast=start toaster;"
    r"chop|divide|\bcut=take knife;soup|cereal=take bowl;sandwich=take bread;\bdog=fill bowl;"
    "full power|reheat=close microwave, start microwave;coffee black=take milk;"
    "greasy|dishes=close dishwasher, start dishwasher;scrub|wipe=take sponge;"
    "wine.*warm=put wine bottle in refrigerator;gloomy|dark=start ceiling lamp;"
    "racket|noise|silence=tv off, speaker off, radio off;tulips|flowers=take vase;"
    "water running|gushing=all faucet off, shower off;leaking|spoil=close refrigerator;"
    "blowing=air conditioner off;melting|degrees|too hot=start air conditioner;"
    r"fuse|electricity=take candle;stink|smell=close trash can;\block=take keys;"
    "programme|channel=take remote control;fog|smoke|steam=start range hood;"
    r"freezing|cold|chilly=start heater;\btea\b|boil=start kettle;\bcall|\bring=take phone"
)


@dataclass
class Note:
    """A thing that the instruction mentions, and the verb that goes with it."""

    verb: str
    kind: str
    room: str = ""
    goal: str = ""  # Where a portable thing is to go.
    inside: bool = False
    fill: bool = False
    left: int = 1


def fits(pattern: str, kind: str) -> bool:
    return re.fullmatch(pattern, kind) is not None


def read(text: str, inventory: dict[str, list[str]], room: str = "") -> list[Note]:
    """Pairs each thing mentioned with the verb of its clause, or else the last verb heard."""
    kinds = sorted({k for ks in inventory.values() for k in ks} - {"drawer", "shelf"})
    for word, meaning in (pair.split("=") for pair in SYNONYMS.split(",")):
        text = re.sub(rf"\b{word}\b", meaning, text)
    for name in [*kinds, *inventory]:
        text = text.replace(name.replace("_", " "), name)
    text = re.sub(r"^before you (.*?), (.*)", r"\2, \1", text)
    notes: list[Note] = []
    verb = goal = ""
    cupboards: list[str] = []
    for clause in re.split(r"\s*(?:[.,;:!?]|\b(?:and|then|before)\b)\s*", text):
        heard = next((v for v, cue in VERBS.items() if re.search(cue, clause)), "")
        verb, before = heard or verb, len(notes)
        where = next((r for r in inventory if r in clause), room)
        for match in re.finditer(rf"\b({'|'.join(kinds)})(?:e?s)?\b", clause):
            kind, lead = match[1], clause[: match.start()]
            many = 2 if "both" in lead else 9 if re.search(r"\b(all|every) ", lead) else 1
            if fits(CUPBOARD, kind):
                cupboards.append(kind)
            if verb == "visit":
                notes.append(Note(verb, kind, where))
            elif fits(PORTABLE, kind):
                if "pour" in lead and notes:
                    notes[-1].verb, notes[-1].goal = "pour", kind
                elif all(n.kind != kind for n in notes):
                    fill = bool(re.search(rf"(fill|water in a).*{kind}|{kind} filled", text))
                    notes.append(Note("take", kind, fill=fill, left=many))
            elif re.search(r"\b(from|out of|(is|are|left) in\w*) [\w' ]{0,22}$", lead) and not (
                re.search(r" (to|onto) ", lead)
            ):
                continue
            elif verb in ("take", "") or (not heard and verb == "close"):
                if verb == "close" and not any(n.verb == "take" for n in notes):
                    notes.append(Note(verb, kind, where))
                    continue
                goal = kind
                inside = fits(CUPBOARD, kind) and bool(re.search(r"\bin(to|side)? ", lead))
                for note in notes:
                    if note.verb == "take" and not note.goal:
                        note.goal, note.inside = kind, inside
            elif all((n.verb, n.kind) != (verb, kind) for n in notes):
                notes.append(Note(verb, kind, where, left=many))
        if len(notes) == before and heard in ("close", "turn_on") and "once" not in clause:
            meant = cupboards[-2:] if "both" in clause else cupboards[-1:]
            notes += [Note(heard, kind) for kind in meant if re.search("close|shut| it ", clause)]
    for note in notes:
        if note.verb == "take" and re.search(r"pour (it|them) (away|out)|empty the", text):
            note.verb, note.goal = "pour", "sink"
        elif note.verb == "take" and not note.goal:
            note.goal = goal
    if re.search(VERBS["visit"], text) and verb == "visit":
        return [Note("visit", n.kind, n.room) for n in notes]
    return notes


class ReactiveAgent:
    """Remembers only its notes, the things it has finished with, and where it has just looked."""

    def __init__(self) -> None:
        self.notes: list[Note] = []
        self.done: set[tuple[str, str]] = set()  # Pairs of a verb and an id.
        self.tried: set[Move] = set()  # Refusals and walks since anything last changed.
        self.searched: set[str] = set()
        self.looks = 0
        self.last: Move = ("", None)
        self.serving: Note | None = None

    def act(self, observation: Observation) -> Move:
        self.now = observation
        if observation["step"] == 0:
            self.listen(observation["instruction"].lower())
        self.notice()
        while self.notes:
            for rule in (self.use_held, self.visit, self.operate, self.take, self.explore):
                for note in self.pressing():
                    if move := rule(note):
                        self.last, self.serving = move, note
                        return move
            self.notes.remove(self.pressing()[0])  # There is nowhere left to look for it.
            self.looks = 0
        raise GiveUp

    def listen(self, text: str) -> None:
        inventory = self.now["inventory"]
        self.notes = read(text, inventory)
        explicit = any(re.search(VERBS[v], text) for v in ("take", "visit"))
        if not self.notes or (not explicit and all(n.verb == "take" for n in self.notes)):
            room = next((r for r in inventory if r.replace("_", " ") in text), "")
            for cue, meaning in (entry.split("=") for entry in CUES.split(";")):
                if re.search(cue, text):
                    self.notes = read(meaning, inventory, room)
                    break

    def notice(self) -> None:
        """Ticks off what the last action achieved."""
        feedback, note, (action, target) = self.now.get("feedback"), self.serving, self.last
        if not feedback or not note or not target:
            return
        if not feedback["ok"] or action == "move_to":
            self.tried.add(self.last)
        if action == "move_to" and note.room not in ("", self.now["room"]):
            self.done.add((note.verb, target))  # It was seen through a doorway.
        elif feedback["ok"]:
            arrived = note.verb == "visit" and fits(rf"{note.kind}_\d+", target)
            kept = action == ("fill" if note.fill else "pick_up") and not note.goal
            if arrived or kept or action in (note.verb, "place_on"):
                moved = [c["object"] for c in feedback["delta"] if action == "place_on"]
                self.done.update((note.verb, name) for name in [target, *moved])
                note.left -= 1
                self.notes = [n for n in self.notes if n.left]
            if arrived or action in (note.verb, "place_on", "pick_up", "fill"):
                self.looks, self.tried = 0, set()

    def pressing(self) -> list[Note]:
        """The note on what is in hand, or else the first, along with any other thing to fetch."""
        held = [n for n in self.notes if fits(rf"{n.kind}_\d+", self.now["holding"] or "")]
        first = self.notes[0]
        return held[:1] or [n for n in self.notes if n is first or n.verb == first.verb == "take"]

    def see(self, pattern: str, owner: str = "") -> list[VisibleObject]:
        """What fits in view, near things first. A part is listed after its furniture."""
        found, furniture = [], ""
        for thing in self.now["visible"]:
            kind = thing["class"]
            if fits(CUPBOARD + "|desk", kind):
                furniture = kind
            mine = not owner or kind.startswith(owner)
            if fits(pattern, kind) and (mine or (furniture == owner and fits("(dr|cab).*", kind))):
                found.append(thing)
        return sorted(found, key=lambda thing: not thing["near"])

    def reach(self, action: str, things: list[VisibleObject]) -> Move | None:
        """Acts on the first thing that has not refused, or walks up to it."""
        for thing in things:
            move = (action if thing["near"] else "move_to", thing["id"])
            if move not in self.tried and (action, thing["id"]) not in self.tried:
                return move
        return None

    def wanted(self, note: Note, things: list[VisibleObject]) -> list[VisibleObject]:
        here = note.room in ("", self.now["room"])
        return [t for t in things if here and (note.verb, t["id"]) not in self.done]

    def thirsty(self, note: Note) -> bool:
        held = [t for t in self.now["visible"] if t["id"] == self.now["holding"]]
        return note.fill and any(t["state"].get("is_filled") is False for t in held)

    def use_held(self, note: Note) -> Move | None:
        held = self.now["holding"]
        if not held or note.verb not in ("take", "pour"):
            return None
        if not fits(rf"{note.kind}_\d+", held):
            return ("drop_held", None)
        if self.thirsty(note):
            taps = self.see("faucet")
            if any(t["near"] and t["state"]["is_on"] for t in taps):
                return None if ("fill", held) in self.tried else ("fill", held)
            return self.reach("turn_on", taps)
        if note.inside:
            shut = [t for t in self.see(DOOR, note.goal) if not t["state"].get("is_open")]
            return self.reach("place_on", self.see(INTERIOR, note.goal)) or self.reach("open", shut)
        surface = {"dining_table": "dining_table_top", "bookshelf": "shelf"}.get(note.goal)
        action = "pour" if note.verb == "pour" else "place_on"
        return self.reach(action, self.see(surface or note.goal))

    def visit(self, note: Note) -> Move | None:
        things = self.wanted(note, self.see(note.kind)) if note.verb == "visit" else []
        return ("move_to", things[0]["id"]) if things else None

    def operate(self, note: Note) -> Move | None:
        if note.verb in ("open", "close"):
            things, flag = self.see(DOOR, note.kind), "is_open"
        elif note.verb in ("turn_on", "turn_off"):
            things, flag = self.see(note.kind), "is_on"
        else:
            return None
        wrong = [t for t in things if t["state"].get(flag) is (note.verb in ("close", "turn_off"))]
        return self.reach(note.verb, self.wanted(note, wrong))

    def take(self, note: Note) -> Move | None:
        if self.now["holding"] or note.verb not in ("take", "pour"):
            return None
        return self.reach("pick_up", self.wanted(note, self.see(note.kind)))

    def explore(self, note: Note) -> Move | None:
        """Looks round each room that lists what is sought, then again, rummaging as it goes."""
        carrying = self.now["holding"] and note.goal
        sought = "faucet" if self.thirsty(note) else note.goal if carrying else note.kind
        inventory = self.now["inventory"]
        rooms = [r for r in inventory if sought in inventory[r] and note.room in ("", r)]
        if self.looks >= 12 * len(rooms):
            return None
        room, turn = rooms[self.looks // 4 % len(rooms)], self.looks % 4
        if self.looks > 4 * len(rooms) and turn and self.now["room"] == room:
            named = self.now["instruction"].lower().replace(" ", "_")
            hinted = [k for k in inventory[room] if fits(CUPBOARD, k) and k in named]
            doors = [t for k in hinted or [""] for t in self.see(DOOR, k)]
            shut = [t for t in doors if not t["state"].get("is_open")]
            if fits(PORTABLE, sought) and (move := self.reach("open", shut)):
                return move
            tops = self.see(".*table|desk|counter|bed|couch|bookshelf|" + CUPBOARD)
            if far := [t["id"] for t in tops if not t["near"] and t["id"] not in self.searched]:
                self.searched.add(far[0])
                return ("move_to", far[0])
        self.looks += 1
        return ("turn_right", None) if turn and self.now["room"] == room else ("move_to_room", room)
