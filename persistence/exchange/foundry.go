package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// actor is an actor of Foundry VTT, or one of its items.
type actor struct {
	id, name, kind string
	// system has the figures of its game.
	system  *tree
	items   []actor
	effects []*tree
}

func newActor(t *tree) actor {
	a := actor{
		id: t.text("_id"), name: t.text("name"), kind: strings.ToLower(t.text("type")),
		system: cmp.Or(t.branch("system"), t.branch("data"), new(tree)), effects: t.at("effects").all(),
	}
	for _, item := range t.at("items").all() {
		a.items = append(a.items, newActor(item))
	}
	return a
}

// itemsOf lists the actor's items of some kinds.
func (a actor) itemsOf(kinds ...string) []actor {
	return slices.DeleteFunc(slices.Clone(a.items), func(it actor) bool { return !slices.Contains(kinds, it.kind) })
}

// noteItems puts the names of the items of one kind in the notes.
func (a actor) noteItems(record *importplan.Record, heading, kind string) {
	var names []string
	for _, it := range a.itemsOf(kind) {
		names = append(names, it.name)
	}
	addRemark(record, heading, strings.Join(names, ", "))
}

// foundrySystem is a game that Foundry plays.
type foundrySystem struct {
	// ids are its names in Foundry. An old export has none, and is known by a path that only this system has.
	ids  []string
	sign string
	// kinds gives the kind of character for each type of actor.
	kinds map[string]roster.Kind
	read  func(actor, *rules.Set, *importplan.Record)
	// effects says which active effects matter.
	effects effectRules
}

// foundrySystems ends with the one that an actor with no mark is taken to be from.
var foundrySystems = []foundrySystem{
	{[]string{"ose", "ose-dev"}, "hp.hd", map[string]roster.Kind{"character": roster.PC, "monster": roster.Monster}, readOSE, oseEffects},
	{
		[]string{"arm5e"}, "characteristics.qik",
		map[string]roster.Kind{"player": roster.PC, "npc": roster.NPC, "beast": roster.Monster}, readArM5e, arm5eEffects,
	},
	{[]string{"ars", "osric"}, "attributes.thaco", map[string]roster.Kind{"character": roster.PC, "npc": roster.NPC}, readARS, arsEffects},
}

// findSystem gives the system that an actor is from, or else says why it is not read.
func findSystem(t *tree, a actor) (system foundrySystem, refusal string) {
	const only = ", and only the Advanced Roleplay System, Old-School Essentials and Ars Magica are read"
	id := strings.ToLower(t.text("_stats.systemId", "flags.exportSource.system"))
	for _, s := range foundrySystems {
		if slices.Contains(s.ids, id) || id == "" && a.system.at(s.sign) != nil {
			return s, ""
		}
	}
	switch {
	case id != "":
		return system, "it is from Foundry's " + importplan.Quote(id) + " system" + only
	// The systems for later editions keep their figures much as the Advanced Roleplay System does, and these besides.
	case cmp.Or(a.system.at("traits"), a.system.at("details.cr"), a.system.at("attributes.bab")) != nil:
		return system, "it is from a later edition" + only
	}
	return foundrySystems[len(foundrySystems)-1], ""
}

func isFoundryDocument(t *tree) bool {
	hasFigures := len(t.at("system").all())+len(t.at("data").all()) > 0
	hasOnlyItems := t.branch("items") != nil && !slices.ContainsFunc(t.all(), isSign) && t.branch("stats") == nil
	return t.branch("_stats") != nil || t.branch("type") != nil && (hasFigures || hasOnlyItems)
}

// foundryDocuments finds Foundry's documents among some values, or in their lists, as an adventure has its actors.
func foundryDocuments(values []*tree) []*tree {
	var within []*tree
	for _, t := range values {
		if actors := t.branch("actors"); actors != nil || !isFoundryDocument(t) {
			within = append(within, foundryDocuments(cmp.Or(actors, t).branches)...)
		}
	}
	if slices.ContainsFunc(within, func(t *tree) bool { return isFoundryDocument(t) && t.branch("items") != nil }) {
		return within
	}
	if slices.ContainsFunc(values, isFoundryDocument) {
		return values
	}
	return nil
}

func foundryEntries(documents []*tree) (entries []entry) {
	// An old compendium adds a line for each change to an actor, and the last one stands.
	latest := map[string]*tree{}
	for _, t := range documents {
		latest[t.text("_id")] = t
	}
	for i, t := range documents {
		if id := t.text("_id"); id != "" && latest[id] != t || t.branch("$$deleted") != nil {
			continue
		}
		e := foundryEntry(t)
		e.place = "actor " + strconv.Itoa(i+1)
		entries = append(entries, e)
	}
	return entries
}

func foundryEntry(t *tree) entry {
	a := newActor(t)
	e := entry{name: a.name}
	system, refusal := findSystem(t, a)
	kind, isCreature := system.kinds[a.kind]
	switch {
	case a.kind == "actor" || strings.HasPrefix(a.name, "#[CF_"):
		e.skip = "it is one of Foundry's folders, not an actor"
	case refusal != "":
		e.skip = refusal
	case a.name == "" && isCreature:
		e.skip = "the actor has no name"
	case a.name == "" || a.kind == "":
		e.skip = notCreatures
	case !isCreature:
		e.skip = fmt.Sprintf("%s is a Foundry %s, not a character or an NPC", importplan.Quote(a.name), importplan.Quote(a.kind))
	}
	if e.skip != "" {
		return e
	}
	uncounted := a.applyEffects(system.effects)
	e.read = func(r *rules.Set, record *importplan.Record) {
		record.Kind = kind
		record.Origin = importplan.FromActor
		system.read(a, r, record)
		if uncounted != nil {
			record.Warn("what %s does to its figures is not counted", importplan.Quote(strings.Join(uncounted, ", ")))
		}
	}
	return e
}

// addScores gives a record the six ability scores, which a monster has at 0.
func addScores(record *importplan.Record, scores *tree) {
	for _, f := range importplan.Abilities {
		record.Add(f, scores.unlessZero(string(f)))
	}
}

// addClassXP gives a record the XP of each class or, if the classes do not keep theirs, that of the whole sheet.
func addClassXP(record *importplan.Record, ofClasses []string, whole string) {
	isKept := slices.ContainsFunc(ofClasses, func(xp string) bool { return xp != "0" })
	if isKept && !slices.Contains(ofClasses, "") {
		whole = strings.Join(ofClasses, "/")
	}
	record.Add(importplan.XP, whole)
}
