package d20

import (
	"fmt"
	"os" //nolint:depguard // Only for os.Expand, which touches no file.
	"slices"
	"strconv"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// Wordings gives the words for each kind of event, for the GM's log and for the players alike. A kind with none is never told.
//
// In a wording, $actor, $target, $what and the name of a figure stand for those parts of the event. A part in [square brackets]
// is left out if the event lacks what it needs. One in <angle brackets> is told only to a reader who knows the figures of
// everyone in the event; any other is told what follows a | in it.
// A wording that opens with a comma or a colon carries on the sentence before it.
type Wordings map[event.Kind]string

// Reader is whom a fight is told to.
type Reader interface {
	// Name is what the reader calls a fighter.
	Name(entity.ID) string
	// Sees reports whether the reader may know that a fighter is there.
	Sees(entity.ID) bool
	// KnowsFigures reports whether the reader may know what is on a fighter's sheet.
	KnowsFigures(entity.ID) bool
}

// GM is the Reader who knows everything. It gives a fighter's name.
type GM func(entity.ID) string

// Name implements Reader.
func (g GM) Name(id entity.ID) string { return g(id) }

// Sees implements Reader.
func (GM) Sees(entity.ID) bool { return true }

// KnowsFigures implements Reader.
func (GM) KnowsFigures(entity.ID) bool { return true }

// NamedSides is the GM as a Reader who has names for whole sides.
type NamedSides struct {
	GM
	// SideCalled is the name of the side that is just these fighters, or empty.
	SideCalled func([]entity.ID) string
}

// GroupName implements GroupNamer.
func (n NamedSides) GroupName(ids []entity.ID) string { return n.SideCalled(ids) }

// GroupNamer is a Reader with their own names for some groups of fighters. For any other group, GroupName is empty.
type GroupNamer interface{ GroupName([]entity.ID) string }

// Entry is an entry for the log that tells of some events, which anyone watching may know.
func (w Wordings) Entry(gm Reader, events ...event.Event) combat.LogEntry {
	entry := combat.LogEntry{Text: w.Tell(gm, events...)}
	for _, e := range events {
		entry.Events = append(entry.Events, e.Public())
	}
	return entry
}

// Tell puts events in words. It leaves out any that concern only fighters whom the reader does not see.
func (w Wordings) Tell(r Reader, events ...event.Event) string {
	var text string
	// last is the event that the text ends with. It has no kind if the one before this was left out.
	var last event.Event
	for _, e := range events {
		words := w.words(r, e)
		carriesOn := strings.HasPrefix(words, ",") || strings.HasPrefix(words, ":")
		sentence := strings.TrimSuffix(text, ".")
		follows := isFate(e) && last.Kind != "" && !isFate(last)
		switch {
		case words == "" || carriesOn && last.Kind == "":
			last = event.Event{}
			continue
		case carriesOn:
			text = sentence + words
		case follows && last.Target == e.Actor:
			text = sentence + ": " + words
		case follows && last.Actor == e.Actor && last.Target == 0 && strings.HasPrefix(w[last.Kind], "$actor "):
			text = sentence + ", and " + w.Predicate(r, e) + "."
		case strings.HasPrefix(w[e.Kind], "$") && !r.Sees(e.Actor):
			text = strings.TrimSpace(text + " " + explain.Capital(words))
		default:
			text = strings.TrimSpace(text + " " + words)
		}
		last = e
	}
	return text
}

// isFate reports whether an event is one that ends the sentence about the blow that caused it.
func isFate(e event.Event) bool {
	return e.Kind == Killed || e.Kind == KnockedOut || e.Kind == CameRound
}

// Predicate tells an event without its actor's name, as "hits Rook for 3". It is empty unless the wording opens with that name.
func (w Wordings) Predicate(r Reader, e event.Event) string {
	wording, opensWithActor := strings.CutPrefix(w[e.Kind], "$actor ")
	if !opensWithActor {
		return ""
	}
	return strings.TrimSuffix(fillIn(wording, r, e), ".")
}

func (w Wordings) words(r Reader, e event.Event) string {
	fighters := slices.Concat(e.Actors(), e.Targets())
	if len(fighters) > 0 && !slices.ContainsFunc(fighters, r.Sees) {
		return ""
	}
	return fillIn(w[e.Kind], r, e)
}

func fillIn(wording string, r Reader, e event.Event) string {
	isSecret := func(id entity.ID) bool { return !r.KnowsFigures(id) }
	wording = resolveBrackets(wording, "<", ">", func(string) bool {
		return !slices.ContainsFunc(slices.Concat(e.Actors(), e.Targets()), isSecret)
	})
	value := func(name string) string { return partOf(e, name, r) }
	wording = resolveBrackets(wording, "[", "]", func(part string) bool {
		return os.Expand(part, value) != os.Expand(part, func(string) string { return "" })
	})
	return os.Expand(wording, value)
}

// resolveBrackets takes the brackets out of a wording, and what is between them too unless it is to be kept.
func resolveBrackets(wording, opening, closing string, keep func(part string) bool) string {
	before, rest, found := strings.Cut(wording, opening)
	if !found {
		return wording
	}
	part, after, _ := strings.Cut(rest, closing)
	part, otherwise, _ := strings.Cut(part, "|")
	if !keep(part) {
		part = otherwise
	}
	return before + part + resolveBrackets(after, opening, closing, keep)
}

// partOf puts one part of an event in words, or gives nothing if the event lacks it.
func partOf(e event.Event, name string, r Reader) string {
	switch name {
	case "actor":
		return NameGroup(r, e.Actors())
	case "target":
		return NameGroup(r, e.Targets())
	case "what":
		return e.What
	}
	figure := event.Figure(name)
	n, has := e.Figures[figure]
	switch {
	case !has:
		return ""
	case figure == Feet:
		return explain.Count(n, "foot", "feet")
	case figure == Turns:
		return explain.Count(n, "turn", "turns")
	case figure == ToHit:
		return explain.Signed(n)
	case figure == Direction && n >= 1 && n <= len(Directions):
		return Directions[n-1]
	}
	return strconv.Itoa(n)
}

// Directions are the ways in which a throw can miss its target, clockwise from straight on.
var Directions = []string{
	"beyond", "beyond and to the right of", "to the right of", "short and to the right of",
	"short of", "short and to the left of", "to the left of", "beyond and to the left of",
}

// NameGroup names some fighters. Those whom the reader does not see are not counted.
// If that is all of them, they pass for one.
func NameGroup(r Reader, ids []entity.ID) string {
	if namer, is := r.(GroupNamer); is && len(ids) > 1 {
		if name := namer.GroupName(ids); name != "" {
			return name
		}
	}
	var names []string
	for _, id := range ids {
		if r.Sees(id) {
			names = append(names, r.Name(id))
		}
	}
	switch {
	case len(names) == 0 && len(ids) > 0:
		return r.Name(ids[0])
	case len(names) <= 2:
		return explain.List(names, "and")
	}
	kinds := foldNumbered(names)
	if len(kinds) <= 2 {
		return explain.List(kinds, "and")
	}
	ofFirstKind := 1
	for _, name := range names[1:] {
		if len(foldNumbered([]string{names[0], name})) == 1 {
			ofFirstKind++
		}
	}
	return fmt.Sprintf("%s and %d others", kinds[0], len(names)-ofFirstKind)
}

// foldNumbered makes one name, such as "Orc 1–4, 6", of those that differ only by a number.
func foldNumbered(names []string) []string {
	var kinds []string
	numbers := map[string][]int{}
	for _, name := range names {
		stem, digits := SplitNumber(name)
		number, err := strconv.Atoi(digits)
		if err != nil {
			kinds = append(kinds, name)
			continue
		}
		stem += " "
		if numbers[stem] == nil {
			kinds = append(kinds, stem)
		}
		numbers[stem] = append(numbers[stem], number)
	}
	for i, kind := range kinds {
		kinds[i] += explain.Runs(numbers[kind])
	}
	return kinds
}
