package school

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
)

// Act is something that a pupil can do.
type Act string

// The acts.
const (
	// Join enrols in School, after a Test if one is named.
	Join Act = "join"
	// Promote gives a member a Rank.
	Promote Act = "promote"
	// Begin starts a course in Subject or, with none, the pass of Tier that
	// the master rolls. It also retrains a lapsed technique and learns a style.
	Begin Act = "begin"
	// Start takes a full member's first pass or a monk's first technique.
	Start Act = "start"
	// Grant is "already knows this".
	Grant Act = "grant"
	// Witness rolls to understand a pass that Teacher was seen to use.
	Witness Act = "witness"
	// Widen spends a slot to use a pass with any sword.
	Widen   Act = "widen"
	Pause   Act = "pause"
	Resume  Act = "resume"
	Lapse   Act = "lapse"
	Forget  Act = "forget"
	LevelUp Act = "level-up"
	// CatchUp rolls for stolen passes after a level that was typed on the sheet.
	CatchUp Act = "catch-up"
	// Advance lets time pass for everyone, Until a day.
	Advance Act = "advance"
)

// Request is an act with its particulars, of which most acts use few.
type Request struct {
	Act       Act       `json:"act,omitzero"`
	Character entity.ID `json:"character,omitzero"`
	Subject   string    `json:"subject,omitzero"`
	School    string    `json:"school,omitzero"`
	Weapon    string    `json:"weapon,omitzero"`
	Tier      int       `json:"tier,omitzero"`
	Rank      Rank      `json:"rank,omitzero"`
	// Test is the ability that a school's entry test checks.
	Test string `json:"test,omitzero"`
	// Veteran joins as a member of long standing, with this year's dues paid.
	Veteran bool   `json:"veteran,omitzero"`
	Source  Source `json:"source,omitzero"`
	// Teacher is the other character concerned, if on the roster. TeacherName names one who is not.
	Teacher     entity.ID `json:"teacher,omitzero"`
	TeacherName string    `json:"teacher_name,omitzero"`
	// Duel is the duel in which a pass was seen.
	Duel entity.ID `json:"duel,omitzero"`
	// Fee and HP, if set, replace the school's fee and the hit die.
	Fee   *int         `json:"fee,omitzero"`
	HP    *int         `json:"hp,omitzero"`
	Until calendar.Day `json:"until,omitzero"`
	// Overrule, if set, is the GM's note on setting every bar aside.
	Overrule *string `json:"overrule,omitzero"`
}

// PendingRequest is a request that waits for the GM's dice.
type PendingRequest struct {
	Request Request `json:"request"`
	ask.Pending
}

// Do carries out a request. teacher is the pupil that r.Teacher names, or nil.
func (p *Pupil) Do(r Request, teacher *Pupil, t *ask.Transcript) (err error) {
	var s Subject
	if r.Subject != "" {
		if s, err = FindSubject(p.Rules, r.Subject); err != nil {
			return err
		}
	}
	if teacher != nil && teacher.Character == p.Character {
		return fmt.Errorf("%s cannot learn from themselves", p.Sheet.Name)
	}
	act, known := map[Act]func() error{
		Join:    func() error { return p.join(r, t) },
		Promote: func() error { return p.promote(r.Rank) },
		Begin:   func() error { return p.begin(s, r, teacher, t) },
		Start:   func() error { return p.start(s, r, t) },
		Grant:   func() error { return p.grant(s, r) },
		Witness: func() error { return p.witness(s, r, teacher, t) },
		Widen:   func() error { return p.widen(s, r) },
		Pause:   p.pause,
		Resume:  func() error { return p.resume(s, r) },
		Lapse:   func() error { return p.lapse(s) },
		Forget:  func() error { return p.forget(s, r) },
		LevelUp: func() error { return p.levelUp(r, t) },
		CatchUp: func() error { return p.practise(t) },
	}[r.Act]
	if !known {
		return fmt.Errorf("a pupil cannot %q", r.Act)
	}
	if err := entity.FirstError(entity.CheckText("the teacher's name", r.TeacherName), act()); err != nil {
		return err
	}
	p.Settle()
	return nil
}

// Label names the request as an undo step, for a character called who.
func (r Request) Label(who string) string {
	return map[Act]string{
		Join: "Enrol " + who, Promote: "Change the rank of " + who, Begin: "Start a study for " + who, Start: "Give a first secret to " + who,
		Grant: "Record what " + who + " knows", Witness: "Show a pass to " + who, Widen: "Widen a pass for " + who,
		Pause: "Pause the course of " + who, Resume: "Resume the course of " + who, Lapse: "Lapse a technique of " + who,
		Forget: "Strike out a study of " + who, LevelUp: "Level up " + who, CatchUp: "Roll the stolen passes of " + who, Advance: "Let time pass",
	}[r.Act]
}
