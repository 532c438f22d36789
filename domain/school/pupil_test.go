package school_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/entity"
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
	c := roster.New("Ann", roster.PC)
	c.ID = 1
	c.Level = 4
	c.Int, c.Wis = 12, 12
	c.Gold = 1000
	c.SetHP(30)
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	world := school.World{Rules: must.Have(rules.Standard()), Calendar: calendar.Standard()}
	return &pupil{Pupil: school.NewPupil(world, &c, nil, nil), t: t}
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
	p := newPupil(t)
	p.Sheet.Class, p.Sheet.Level = class, level
	return p
}

// meets makes another pupil, renamed Bo, the other party to her requests.
func (p *pupil) meets(other *pupil) *pupil {
	other.Character, other.Sheet.ID = 2, 2
	other.Sheet.Name = "Bo"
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

// reply gives a face to the question with some word in its title.
func reply(question string, face int) string { return fmt.Sprintf("%s=%d", question, face) }

// withDice runs a procedure with exactly these replies.
func (p *pupil) withDice(replies []string, procedure func(*ask.Transcript) error) error {
	p.t.Helper()
	script := asktest.Script(p.t, replies...)
	generator := dice.Seeded(0)
	err := procedure(ask.Resume(nil, ask.Source{Dice: &generator, Script: script}))
	must.Hold(p.t, "every die was scripted", generator == dice.Seeded(0))
	return errors.Join(err, script.Spent())
}

// snapshot copies all that a failed request may have changed.
func (p *pupil) snapshot() school.Pupil {
	before := *p.Pupil
	before.Sheet = p.Sheet.Clone()
	before.Studies = slices.Clone(p.Studies)
	before.Teachers = maps.Clone(p.Teachers)
	return before
}

// try carries out a request and, as the desk does, keeps nothing of one that fails.
func (p *pupil) try(r school.Request, replies ...string) error {
	p.t.Helper()
	before := p.snapshot()
	var other *school.Pupil
	if p.other != nil {
		other = p.other.Pupil
	}
	err := p.withDice(replies, func(t *ask.Transcript) error { return p.Do(r, other, t) })
	if err != nil {
		*p.Pupil = before
	}
	return err
}

func (p *pupil) do(r school.Request, replies ...string) {
	p.t.Helper()
	must.Succeed(p.t, p.try(r, replies...))
}

func (p *pupil) knows(subjects ...string) {
	p.t.Helper()
	for _, s := range subjects {
		p.do(on(school.RecordKnown, s))
	}
}

// barred wants a refusal that the GM could overrule, and that explains itself.
func (p *pupil) barred(r school.Request, why string) {
	p.t.Helper()
	refusals, _ := errors.AsType[school.Refusals](p.try(r))
	must.Contain(p.t, refusals.Error(), why)
}

// refused wants an error that no overrule lifts.
func (p *pupil) refused(r school.Request, kind error) {
	p.t.Helper()
	must.Fail(p.t, p.try(overruled(r)), kind)
}

func (p *pupil) wait(days int, replies ...string) {
	p.t.Helper()
	must.Succeed(p.t, p.withDice(replies, func(t *ask.Transcript) error {
		for range days {
			p.Today++
			if err := p.ResolveToday(t); err != nil {
				return err
			}
		}
		return nil
	}))
}

// levelUp gains a level with no hit die, so that the dice are all for stolen passes.
func (p *pupil) levelUp(replies ...string) {
	p.t.Helper()
	p.do(school.Request{Act: school.LevelUp, HP: new(1)}, replies...)
}

func (p *pupil) subject(name string) school.Subject {
	return must.Have(school.FindSubject(p.Rules, name))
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

func (p *pupil) wantStanding(name, want string) {
	p.t.Helper()
	must.Equal(p.t, name, p.ProgressText(p.Study(name)), want)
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
	for _, due := range p.Agenda() {
		if due.Now {
			shorts = append(shorts, due.Short)
		}
	}
	return shorts
}

func TestAnOverruleIsLoggedWithEveryBarAndOnlyWhenOneStood(t *testing.T) {
	p := member(t)
	p.do(overruled(on(school.RecordKnown, handshake)))
	must.Succeed(t, p.SetFreeSlots(0))
	p.do(overruled(on(school.RecordKnown, display)))
	p.want(display, school.Mastered)
	p.wantSlots(0)
	logged := slices.DeleteFunc(p.Logged, func(e chronicle.Entry) bool { return e.Kind != chronicle.Overrule })
	must.Equal(t, "the overrules", len(logged), 1)
	must.Equal(t, "the note", logged[0].Note, "a favour")
	must.Contain(t, strings.Join(logged[0].Lines, "\n"), "needs 2 Basic Passes", "no free proficiency slot")
}

func TestNonsenseIsRefusedEvenWithAnOverrule(t *testing.T) {
	p := member(t, handshake)
	must.Tell(t, p.try(overruled(on(school.Begin, "Swift Stung"))), `did you mean "Swift Sting"`)
	must.Tell(t, p.try(overruled(pick(5))), "the tier must be from 1 to 4")
	for kind, requests := range map[error][]school.Request{
		school.ErrAlreadyDone: {on(school.Begin, handshake), on(school.RecordKnown, handshake)},
		school.ErrNotApplicable: {
			on(school.StrikeOut, force), on(school.Pause, ""), on(school.Resume, handshake), on(school.Lapse, handshake),
			on(school.StealPass, shirt), on(school.StartWith, "Dwarven style"),
		},
		entity.ErrNoName:      {on(school.RecordKnown, "")},
		entity.ErrUnknownName: {{Act: school.Begin, Subject: force, Weapon: "spoon"}},
		entity.ErrOutOfRange:  {{Act: school.Begin, Subject: force, Fee: new(-1)}, {Act: school.LevelUp, HP: new(-1)}},
		entity.ErrNotOneOf: {
			on("dance", ""), {Act: school.Begin, Subject: shirt, Source: school.Stolen}, {Act: school.Promote, Rank: "king"},
		},
	} {
		for _, r := range requests {
			p.refused(r, kind)
		}
	}
	p.other = p
	p.refused(on(school.Begin, force), school.ErrNotApplicable)
}
