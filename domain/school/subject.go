// Package school tracks what characters learn between game nights: the fighting
// schools, their secret passes and the stealing of them, styles, kung-fu
// techniques, and the rolls that time and new levels bring.
package school

import (
	"fmt"

	"muster/domain/entity"
	"muster/domain/rules"
)

// Kind is a kind of thing that can be learned.
type Kind string

// The kinds.
const (
	Pass      Kind = "pass"
	Technique Kind = "technique"
	Style     Kind = "style"
)

// Subject is anything that can be learned.
type Subject struct {
	Kind Kind
	Name string
	// School is a pass's school.
	School string
	// Tier is a pass's tier or a technique's chamber.
	Tier int
	// About places it in a few words, and Effect says what it does.
	About, Effect string
}

// Subjects lists the passes, then the techniques, then the styles.
func Subjects(r *rules.Set) []Subject {
	var all []Subject
	for _, p := range r.Fencing.Passes {
		all = append(all, passSubject(r, p))
	}
	for _, t := range r.KungFu.Techniques {
		all = append(all, techniqueSubject(t))
	}
	for _, s := range r.Fencing.Styles {
		all = append(all, styleSubject(s))
	}
	return all
}

func passSubject(r *rules.Set, p rules.Pass) Subject {
	about := p.School + " " + r.Fencing.Tier(p.Tier).Name
	return Subject{Kind: Pass, Name: p.Name, School: p.School, Tier: p.Tier, About: about, Effect: p.Effect}
}

func techniqueSubject(t rules.Technique) Subject {
	s := Subject{Kind: Technique, Name: t.Name, Tier: t.Chamber, About: fmt.Sprintf("Chamber %d", t.Chamber), Effect: t.Effect}
	if t.Needs != "" {
		s.Effect += " Needs " + t.Needs + "."
	}
	return s
}

func styleSubject(s rules.Style) Subject {
	effect := s.Effect + " Used with " + s.UsedWith + "."
	return Subject{Kind: Style, Name: s.Name, About: "Dueling style of " + s.Homeland, Effect: effect}
}

// FindSubject finds a pass, technique or style by name.
func FindSubject(r *rules.Set, name string) (Subject, error) {
	if p, err := r.Fencing.Pass(name); err == nil {
		return passSubject(r, p), nil
	}
	if t, err := r.KungFu.Technique(name); err == nil {
		return techniqueSubject(t), nil
	}
	if s, err := r.Fencing.Style(name); err == nil {
		return styleSubject(s), nil
	}
	return entity.Find("pass, technique or style", name, Subjects(r), func(s Subject) string { return s.Name })
}
