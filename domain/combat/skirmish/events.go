package skirmish

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/saga"
)

// kind is a kind of event in a skirmish. Each is declared, with its wording, beside the rule that gives rise to it.
type kind event.Kind

// wording tells a kind of event. Its blanks, such as {actor}, are those that phrase fills.
type wording struct {
	text string
	// plural, if set, tells of several to whom the same thing happens one after another.
	plural string
	// isTitle marks what a step is, as against what comes of it.
	isTitle bool
}

// wordings has every kind that has been declared. Any other is never told.
var wordings = map[event.Kind]wording{}

func declare(name event.Kind, w wording) kind {
	wordings[name] = w
	return kind(name)
}

// title declares a kind of event that heads a step.
func title(name event.Kind, text string) kind {
	return declare(name, wording{text: text, isTitle: true})
}

// result declares a kind of event that comes of a step.
func result(name event.Kind, text string) kind { return declare(name, wording{text: text}) }

// IsTitle reports whether an event says what a step is, as against what comes of it.
func IsTitle(e event.Event) bool { return wordings[e.Kind].isTitle }

// The figures of a skirmish's events. A group is given by its party's id, beside the ids of its members.
const (
	actorGroupFigure  event.Figure = "actor_group"
	targetGroupFigure event.Figure = "target_group"
	roundFigure       event.Figure = "round"
	roundsFigure      event.Figure = "rounds"
	feetFigure        event.Figure = "feet"
	bonusFigure       event.Figure = "bonus"
	levelFigure       event.Figure = "level"
	woundsFigure      event.Figure = "wounds"
	bruisesFigure     event.Figure = "bruises"
)

// subject is a party or a fighter, of whom an event may tell.
type subject interface {
	// identify gives the characters meant, and the party's id if they are a group.
	identify() (members []entity.ID, group int)
}

func (f *Fighter) identify() ([]entity.ID, int) { return []entity.ID{f.ID}, 0 }

func (p *Party) identify() ([]entity.ID, int) {
	if p.Group {
		return p.Members, p.ID
	}
	return p.Members, 0
}

// fact is an event as a rule states it.
type fact struct {
	event.Event
	actor, target subject
	// detail follows the event's words in the GM's headline only, as it may give an NPC's scores away.
	detail string
}

// of is the fact that something of this kind was done by, or befell, an actor. The actor may be nil.
func (k kind) of(actor subject) fact {
	return fact{Event: event.Event{Kind: event.Kind(k)}.Public(), actor: actor}
}

func (f fact) to(target subject) fact {
	f.target = target
	return f
}

func (f fact) about(what string) fact {
	f.What = what
	return f
}

func (f fact) with(figure event.Figure, n int) fact {
	f.Event = f.With(figure, n)
	return f
}

func (f fact) withDetail(detail string) fact {
	f.detail = detail
	return f
}

func (f fact) forGMOnly() fact {
	f.Audience = event.GMOnly
	return f
}

// identified is the fact with the ids of its subjects as they now stand.
func (f fact) identified() fact {
	identify := func(who subject, first *entity.ID, others *[]entity.ID, groupFigure event.Figure) {
		if who == nil {
			return
		}
		members, group := who.identify()
		if len(members) > 0 {
			*first = members[0]
		}
		if len(members) > 1 {
			*others = slices.Clone(members[1:])
		}
		if group != 0 {
			f.Event = f.With(groupFigure, group)
		}
	}
	identify(f.actor, &f.Actor, &f.OtherActors, actorGroupFigure)
	identify(f.target, &f.Target, &f.OtherTargets, targetGroupFigure)
	return f
}

// Namer says what a reader calls the characters whom the skirmish knows by one name: a fighter's, or a group's.
type Namer func(members []entity.ID, known string) string

func trueNames(_ []entity.ID, known string) string { return known }

func (s *Skirmish) nameOf(members []entity.ID, group int, name Namer) string {
	switch {
	case len(members) == 0:
		return ""
	case group != 0:
		return name(members, s.Party(group).Name)
	}
	return name(members, s.Fighter(members[0]).Name)
}

func (s *Skirmish) actorName(e event.Event, name Namer) string {
	return s.nameOf(e.Actors(), e.Figures[actorGroupFigure], name)
}

// phrase fills the blanks of a wording from an event. actor is who the event is told of.
func (s *Skirmish) phrase(text, actor string, e event.Event, name Namer) string {
	target := s.nameOf(e.Targets(), e.Figures[targetGroupFigure], name)
	level := saga.Level(e.Figures[levelFigure])
	wounds := slices.Concat(
		slices.Repeat([]saga.Wound{{Level: level}}, e.Figures[woundsFigure]),
		slices.Repeat([]saga.Wound{{Level: level, Bruise: true}}, e.Figures[bruisesFigure]))
	blanks := map[string]func() string{
		"actor":   func() string { return actor },
		"target":  func() string { return target },
		"what":    func() string { return e.What },
		"task":    func() string { return strings.TrimSpace(e.What + " " + target) },
		"round":   func() string { return strconv.Itoa(e.Figures[roundFigure]) },
		"rounds":  func() string { return explain.Count(e.Figures[roundsFigure], "round", "rounds") },
		"feet":    func() string { return strconv.Itoa(e.Figures[feetFigure]) },
		"bonus":   func() string { return explain.Signed(e.Figures[bonusFigure]) },
		"wounds":  func() string { return saga.CountWounds(wounds) },
		"verdict": s.Verdict,
	}
	return blank.ReplaceAllStringFunc(text, func(found string) string { return blanks[strings.Trim(found, "{}")]() })
}

var blank = regexp.MustCompile(`\{\w+\}`)
