package school_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// The passes of Rhildric, by tier and in the order of the master's die, and one of Draysean.
const (
	handshake, reverence, slice, force = "Corsair's Handshake", "Paladin's Reverence", "Swordsman's Slice", "Show of Force"
	display, accolade, standoff        = "Royal Display", "Knight's Accolade", "Ediradonian Standoff"
	sundown, courtesy                  = "Malandran Sundown", "Honorbound's Courtesy"
	sentence                           = "Rhildric's Sentence"
	sting                              = "Swift Sting"
)

// pupil starts as Ann, a fighter of level 4 with INT 12, WIS 12, a rapier,
// 1,000 gp and 8 free slots. Every die rolled for her must be given.
type pupil struct {
	*school.Pupil
	t *testing.T
	// other is the teacher or victim in her requests, if any.
	other *pupil
}

func newPupil(t *testing.T) *pupil {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	c := roster.New("Ann", roster.PC)
	c.ID, c.Level, c.Int, c.Wis, c.Gold, c.HP, c.MaxHP = 1, 4, 12, 12, 1000, 30, 30
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	return &pupil{Pupil: school.NewPupil(school.World{Rules: set, Calendar: calendar.Standard()}, &c, nil, nil), t: t}
}

// member belongs to Rhildric with her dues paid.
func member(t *testing.T, knows ...string) *pupil {
	t.Helper()
	p := newPupil(t)
	p.do(school.Request{Act: school.Join, School: "Rhildric", Veteran: true})
	p.knows(knows...)
	return p
}

func classed(t *testing.T, class string, level int) *pupil {
	t.Helper()
	p := newPupil(t)
	p.Sheet.Class, p.Sheet.Level = class, level
	return p
}

// meets makes another pupil, renamed Bo, the other party to her requests.
func (p *pupil) meets(other *pupil) *pupil {
	other.Character, other.Sheet.ID, other.Sheet.Name = 2, 2, "Bo"
	p.other = other
	return other
}

func on(act school.Act, subject string) school.Request {
	return school.Request{Act: act, Subject: subject}
}

func overruled(r school.Request) school.Request {
	r.Overrule = new("a favour")
	return r
}

// throwing runs a procedure with exactly these faces.
func (p *pupil) throwing(faces []int, procedure func(*ask.Transcript) error) error {
	p.t.Helper()
	script, generator := new(ask.Script), dice.Seeded(0)
	for _, face := range faces {
		script.Faces = append(script.Faces, strconv.Itoa(face))
	}
	err := procedure(ask.Resume(nil, ask.Source{Dice: &generator, Script: script}))
	if generator != dice.Seeded(0) {
		p.t.Fatalf("more dice were asked for than %v", faces)
	}
	return errors.Join(err, script.Spent())
}

// try carries out a request and, as the desk does, keeps nothing of one that fails.
func (p *pupil) try(r school.Request, faces ...int) error {
	p.t.Helper()
	before := *p.Pupil
	before.Sheet, before.Studies = p.Sheet.Clone(), slices.Clone(p.Studies)
	var other *school.Pupil
	if p.other != nil {
		other = p.other.Pupil
	}
	err := p.throwing(faces, func(t *ask.Transcript) error { return p.Do(r, other, t) })
	if err != nil {
		*p.Pupil = before
	}
	return err
}

func (p *pupil) do(r school.Request, faces ...int) {
	p.t.Helper()
	must.Succeed(p.t, p.try(r, faces...))
}

func (p *pupil) knows(subjects ...string) {
	p.t.Helper()
	for _, s := range subjects {
		p.do(on(school.Grant, s))
	}
}

// barred wants a refusal that the GM could overrule, and refused one that the GM could not.
func (p *pupil) barred(r school.Request, cause string) {
	p.t.Helper()
	bars, _ := errors.AsType[school.Refusals](p.try(r))
	must.Contain(p.t, bars.Error(), cause)
}

func (p *pupil) refused(r school.Request, cause string) {
	p.t.Helper()
	if err := p.try(overruled(r)); err == nil || !strings.Contains(err.Error(), cause) {
		p.t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}

func (p *pupil) wait(days int, faces ...int) {
	p.t.Helper()
	must.Succeed(p.t, p.throwing(faces, func(t *ask.Transcript) error {
		for range days {
			p.Today++
			if err := p.LiveToday(t); err != nil {
				return err
			}
		}
		return nil
	}))
}

// levelUp gains a level with no hit die, so that the faces are all for stolen passes.
func (p *pupil) levelUp(faces ...int) {
	p.t.Helper()
	p.do(school.Request{Act: school.LevelUp, HP: new(1)}, faces...)
}

func (p *pupil) subject(name string) school.Subject {
	p.t.Helper()
	s, err := school.FindSubject(p.Rules, name)
	must.Succeed(p.t, err)
	return s
}

// want checks the state of a study; "" is none.
func (p *pupil) want(name string, want school.State) {
	p.t.Helper()
	var got school.State
	if s := p.Study(name); s != nil {
		got = s.State
	}
	must.Equal(p.t, name, got, want)
}

func (p *pupil) wantSlots(n int) {
	p.t.Helper()
	must.Equal(p.t, "free slots", p.FreeSlots().Total(), n)
}

func (p *pupil) wantGold(n int) {
	p.t.Helper()
	must.Equal(p.t, "gold", p.Sheet.Gold, n)
}

func (p *pupil) story() string {
	var lines []string
	for _, e := range p.Logged {
		lines = append(append(lines, e.Text), e.Lines...)
	}
	return strings.Join(lines, "\n")
}

// waiting lists what the pupil needs of the GM now.
func (p *pupil) waiting() (shorts []string) {
	for _, due := range p.Due() {
		if due.Now {
			shorts = append(shorts, due.Short)
		}
	}
	return shorts
}

func TestAnOverruleIsLoggedWithEveryBarAndOnlyWhenOneStood(t *testing.T) {
	p := member(t)
	p.do(overruled(on(school.Grant, handshake)))
	must.Succeed(t, p.SetFreeSlots(0))
	p.do(overruled(on(school.Grant, display)))
	p.want(display, school.Mastered)
	p.wantSlots(0)
	logged := slices.DeleteFunc(p.Logged, func(e chronicle.Entry) bool { return e.Kind != chronicle.Overrule })
	if len(logged) != 1 {
		t.Fatalf("the overrules are %v", logged)
	}
	must.Equal(t, "the note", logged[0].Note, "a favour")
	must.Contain(t, strings.Join(logged[0].Lines, "\n"), "needs 2 Basic Passes", "no free proficiency slot")
}

func TestNonsenseIsRefusedEvenWithAnOverrule(t *testing.T) {
	p := member(t, handshake)
	for cause, r := range map[string]school.Request{
		`did you mean "Swift Sting"`:   on(school.Begin, "Swift Stung"),
		"already has":                  on(school.Begin, handshake),
		"already knows":                on(school.Grant, handshake),
		"name the pass":                on(school.Grant, ""),
		"no such study":                on(school.Forget, force),
		"no course running":            on(school.Pause, ""),
		"not a paused course":          on(school.Resume, handshake),
		"only a kung-fu technique":     on(school.Lapse, handshake),
		"only a secret pass":           on(school.Witness, "Iron Shirt"),
		"homeland or a tutor":          on(school.Start, "Dwarven style"),
		`cannot "dance"`:               on("dance", ""),
		"the tier must be from 1 to 4": {Act: school.Begin, Tier: 5},
		"the fee must be":              {Act: school.Begin, Subject: force, Fee: new(-1)},
		"no weapon called":             {Act: school.Begin, Subject: force, Weapon: "spoon"},
		"the source must be":           {Act: school.Begin, Subject: "Iron Shirt", Source: school.Stolen},
		"a rank must be":               {Act: school.Promote, Rank: "king"},
		"hit points gained must be":    {Act: school.LevelUp, HP: new(-1)},
	} {
		p.refused(r, cause)
	}
	p.other = p
	p.refused(on(school.Begin, force), "cannot learn from themselves")
}
