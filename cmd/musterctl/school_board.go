package main

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
)

type schoolBoardCmd struct{}

func (*schoolBoardCmd) Show(s *session) error { return s.print(s.boardRows()) }

func (s *session) boardRows() list[boardRowView] {
	party := slices.DeleteFunc(s.Party(), func(p *school.Pupil) bool { return p.Sheet.Status != roster.Active })
	return listOf(party, newBoardRowView)
}

type boardRowView struct {
	Name   string `json:"name"`
	School string `json:"school"`
	// Doing is "idle", or the subject of the running course.
	Doing      string   `json:"doing"`
	Until      string   `json:"until,omitempty"`
	Away       bool     `json:"away"`
	Passes     []string `json:"passes"`
	Techniques []string `json:"techniques"`
	Waiting    []string `json:"waiting"`
	FreeSlots  int      `json:"free_slots"`

	course string
}

func newBoardRowView(p *school.Pupil) boardRowView {
	v := boardRowView{
		Name: p.Sheet.Name, School: p.School, Doing: "idle", Away: p.Away, FreeSlots: p.FreeSlots().Total(),
		Passes: p.KnownPasses(), Techniques: p.KnownTechniques(), Waiting: orEmpty(p.LooseEnds()),
	}
	switch course := p.PresentCourse(); {
	case course == nil:
	case course.Paused():
		v.Waiting = append([]string{course.Name + ": " + explain.Lower(p.ProgressText(course))}, v.Waiting...)
	default:
		v.Doing = course.Name
		v.Until = p.Calendar.Format(course.Due)
		v.course = course.Name + ": " + explain.Lower(p.CourseText(course))
	}
	return v
}

func (v boardRowView) row() string {
	doing := cmp.Or(v.course, v.Doing)
	if v.Away {
		doing = "away"
	}
	notes := v.Waiting
	if known := slices.Concat(v.Passes, v.Techniques); len(known) > 0 {
		notes = append([]string{"knows " + explain.List(known, "and")}, notes...)
	}
	slots := explain.Count(v.FreeSlots, "free slot", "free slots")
	return strings.Join([]string{v.Name, cmp.Or(v.School, "no school"), doing, slots, strings.Join(notes, "; ")}, "\t")
}

// travellers are the characters who go away or come back together.
type travellers struct {
	Characters []string `arg:"" name:"character"`
}

func (c *travellers) mark(s *session, act school.Act) error {
	return s.afterWaitingLessons(func() error {
		var requests []school.Request
		for _, name := range c.Characters {
			id, err := s.findCharacter(name)
			if err != nil {
				return err
			}
			requests = append(requests, school.Request{Act: act, Character: id})
		}
		return s.Learn(requests[0], requests[1:]...)
	})
}

func (*travellers) Show(s *session) error {
	return s.showWithChronicle(func() error { return s.print(travelView{Notes: orEmpty(s.notes), Board: s.boardRows()}) })
}

type travelView struct {
	Notes []string           `json:"notes"`
	Board list[boardRowView] `json:"board"`
}

func (v travelView) lines() []string { return slices.Concat(v.Notes, v.Board.lines()) }

type schoolAwayCmd struct{ travellers }

func (c *schoolAwayCmd) Change(s *session) error { return c.mark(s, school.GoAway) }

type schoolBackCmd struct{ travellers }

func (c *schoolBackCmd) Change(s *session) error { return c.mark(s, school.ComeBack) }
