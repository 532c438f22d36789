package report

import (
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/event"
)

// unnamedPass stands for the name of a pass that no PC knows.
const unnamedPass = "a secret pass"

// onlooker is the players as they watch a duel or a melee. It is the d20.Reader to whom its public events are told.
type onlooker struct {
	redactor
	fighters map[entity.ID]*d20.Fighter
	// sides has the side of each fighter.
	sides map[entity.ID]int
	// onPlot is true while they watch a duel, whose events have their own wordings.
	onPlot bool
}

func (r redactor) watchDuel(d *duel.Duel) onlooker {
	o := onlooker{redactor: r, fighters: map[entity.ID]*d20.Fighter{}, sides: map[entity.ID]int{}, onPlot: true}
	for _, f := range d.Everyone() {
		o.fighters[f.ID] = f
	}
	for _, id := range d.IDsOn(1) {
		o.sides[id] = 1
	}
	return o
}

func (r redactor) watchMelee(m *melee.Melee) onlooker {
	o := onlooker{redactor: r, fighters: map[entity.ID]*d20.Fighter{}, sides: map[entity.ID]int{}}
	for i := range m.State.Fighters {
		f := &m.State.Fighters[i]
		o.fighters[f.ID] = &f.Fighter
		o.sides[f.ID] = int(f.Side)
	}
	return o
}

// during is the onlooker as they watched one stretch of the fight.
func (o onlooker) during(s stretch) onlooker {
	o.onPlot = s.onPlot
	return o
}

func (o onlooker) wordings() d20.Wordings {
	if o.onPlot {
		return duel.Wordings
	}
	return melee.Wordings
}

// Name implements d20.Reader.
func (o onlooker) Name(id entity.ID) string {
	if !o.Sees(id) {
		return hiddenName
	}
	return o.name(id, o.fighters[id].Name)
}

// Sees implements d20.Reader.
func (o onlooker) Sees(id entity.ID) bool { return o.fighters[id] != nil && !o.isHidden(id) }

// KnowsFigures implements d20.Reader. The players know only their own.
func (o onlooker) KnowsFigures(id entity.ID) bool { return o.Sees(id) && o.fighters[id].Player }

func (o onlooker) knowsEveryonesFigures() bool {
	for id := range o.fighters {
		if !o.KnowsFigures(id) {
			return false
		}
	}
	return true
}

// knowsPass reports whether the players can put a name to a pass that someone has made.
func (o onlooker) knowsPass(pass string, by entity.ID) bool {
	return o.knownPasses[pass] || o.KnowsFigures(by)
}

// tell puts in words those of some events that the players may know.
func (o onlooker) tell(events ...event.Event) string {
	var lines []string
	var typed []event.Event
	for _, e := range event.OnlyPublic(events) {
		switch {
		case e.Kind == event.Untyped:
			lines = append(lines, o.oldLine(e))
		case e.Kind == d20.MadePass && !o.knowsPass(e.What, e.Actor):
			typed = append(typed, e.About(unnamedPass))
		default:
			typed = append(typed, e)
		}
	}
	return strings.Join(nonEmpty(append(lines, o.wordings().Tell(o, typed...))), " ")
}

// oldLine is a line from a log of format 1. One that tells of a pass has its name in What.
func (o onlooker) oldLine(e event.Event) string {
	text := o.text(e.Text)
	if o.knownPasses[e.What] {
		return strings.Replace(text, unnamedPass, e.What, 1)
	}
	return text
}

// publicEntry is an entry as the players may read it. Its lines are any plots that it reveals.
// It has no text if there is nothing to tell them.
func (o onlooker) publicEntry(e *combat.LogEntry) *combat.LogEntry {
	plots, rest := splitPlots(e.Events)
	entry := &combat.LogEntry{Round: e.Round, Text: o.tell(rest...)}
	for _, plot := range plots {
		entry.Lines = append(entry.Lines, o.tell(plot...))
	}
	entry.Lines = nonEmpty(entry.Lines)
	return entry
}

// publicLog is a whole log as the players may read it.
func (o onlooker) publicLog(log []*combat.LogEntry) []*combat.LogEntry {
	var public []*combat.LogEntry
	for _, s := range splitStretches(log, o.onPlot) {
		public = append(public, o.during(s).publicEntries(s.log)...)
	}
	return public
}

// publicEntries is some entries of one stretch as the players may read them.
func (o onlooker) publicEntries(log []*combat.LogEntry) []*combat.LogEntry {
	var public []*combat.LogEntry
	for _, e := range log {
		if entry := o.publicEntry(e); entry.Text != "" {
			public = append(public, entry)
		}
	}
	return public
}

// splitPlots parts the events of each plot that an entry reveals from the rest.
func splitPlots(events []event.Event) (plots [][]event.Event, rest []event.Event) {
	if !slices.ContainsFunc(events, isReveal) {
		return nil, events
	}
	for _, e := range events {
		switch {
		case e.Kind == duel.Plotted || e.Kind == event.Untyped:
			plots = append(plots, []event.Event{e})
		case e.Kind == duel.Declared && plots != nil:
			plots[len(plots)-1] = append(plots[len(plots)-1], e)
		default:
			rest = append(rest, e)
		}
	}
	return plots, rest
}

func isReveal(e event.Event) bool { return e.Kind == duel.PlotsRevealed }
