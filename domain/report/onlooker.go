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
	wordings d20.Wordings
	fighters map[entity.ID]*d20.Fighter
}

func (r redactor) watchDuel(d *duel.Duel) onlooker {
	o := onlooker{r, duel.Wordings, map[entity.ID]*d20.Fighter{}}
	for _, s := range duel.Sides() {
		o.fighters[d.Fighter(s).ID] = &d.Fighter(s).Fighter
	}
	return o
}

func (r redactor) watchMelee(m *melee.Melee) onlooker {
	o := onlooker{r, melee.Wordings, map[entity.ID]*d20.Fighter{}}
	for i := range m.State.Fighters {
		f := &m.State.Fighters[i].Fighter
		o.fighters[f.ID] = f
	}
	return o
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
	return strings.Join(nonEmpty(append(lines, o.wordings.Tell(o, typed...))), " ")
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

// publicLog is a log as the players may read it.
func (o onlooker) publicLog(log []*combat.LogEntry) []*combat.LogEntry {
	var public []*combat.LogEntry
	for _, e := range log {
		if entry := o.publicEntry(e); entry.Text != "" {
			public = append(public, entry)
		}
	}
	return public
}

// latest tells the last things to have happened, newest first.
func (o onlooker) latest(log []*combat.LogEntry) []string {
	var texts []string
	for _, e := range slices.Backward(log) {
		if len(texts) == sceneEvents {
			break
		}
		if text := o.publicEntry(e).Text; text != "" {
			texts = append(texts, text)
		}
	}
	return texts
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
