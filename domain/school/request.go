package school

import (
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
	// the master rolls, after joining School if one is named. It also retrains a lapsed technique and learns a style.
	Begin Act = "begin"
	// StartWith takes a full member's first pass or a monk's first technique.
	StartWith Act = "start"
	// RecordKnown records a subject that the character already knows.
	RecordKnown Act = "grant"
	// StealPass tries to steal a pass that Teacher was seen to use.
	StealPass Act = "witness"
	// UseAnySword spends a slot to use a pass with any sword.
	UseAnySword Act = "widen"
	Pause       Act = "pause"
	Resume      Act = "resume"
	Lapse       Act = "lapse"
	StrikeOut   Act = "forget"
	LevelUp     Act = "level-up"
	// GoAway interrupts a course until ComeBack.
	GoAway   Act = "away"
	ComeBack Act = "back"
	// RollStolenPasses makes the checks that are due after a level that was typed on the sheet.
	RollStolenPasses Act = "catch-up"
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
	// SpendSlots lets free slots go on what a school asks for entry, and on a sword to learn a pass with.
	SpendSlots bool `json:"spend_slots,omitzero"`
	// On and Level, if set, are the day and the level at which something already known was learned.
	On    *calendar.Day `json:"on,omitzero"`
	Level *int          `json:"level,omitzero"`
	// Teacher is the other character concerned, if on the roster. TeacherName names one who is not.
	Teacher     entity.ID `json:"teacher,omitzero"`
	TeacherName string    `json:"teacher_name,omitzero"`
	// Duel is the duel in which a pass was seen.
	Duel entity.ID `json:"duel,omitzero"`
	// Fee and HP, if set, replace the school's fee and the hit die.
	Fee   *int         `json:"fee,omitzero"`
	HP    *int         `json:"hp,omitzero"`
	Until calendar.Day `json:"until,omitzero"`
	// Pace is how the days of an advance are spent.
	Pace calendar.Pace `json:"pace,omitzero"`
	// Overrule, if set, sets every Refusal aside, and is the GM's note of why.
	Overrule *string `json:"overrule,omitzero"`
}

// PendingRequest is a request that waits for the GM's dice.
type PendingRequest struct {
	Request Request `json:"request"`
	// Others are requests for more characters, whose dice are asked for together with the first's.
	Others []Request `json:"others,omitempty"`
	ask.Pending
}

// Requests lists the first request and the others.
func (p *PendingRequest) Requests() []Request { return append([]Request{p.Request}, p.Others...) }

// Do carries out a request. teacher is the pupil that r.Teacher names, or nil.
func (p *Pupil) Do(r Request, teacher *Pupil, t *ask.Transcript) (err error) {
	var subject Subject
	if r.Subject != "" {
		subject, err = FindSubject(p.Rules, r.Subject)
		if err != nil {
			return err
		}
	}
	if teacher != nil && teacher.Character == p.Character {
		return entity.Refuse(ErrNotApplicable, "%s cannot learn from themselves", p.Sheet.Name)
	}
	if err := entity.CheckText("the teacher's name", r.TeacherName); err != nil {
		return err
	}
	if err := p.doAct(subject, r, teacher, t); err != nil {
		return err
	}
	p.UpdateStudies()
	return nil
}

func (p *Pupil) doAct(s Subject, r Request, teacher *Pupil, t *ask.Transcript) error {
	switch r.Act {
	case Join:
		return p.joinSchool(r, t)
	case Promote:
		return p.setRank(r.Rank)
	case Begin:
		return p.beginCourse(s, r, teacher, t)
	case StartWith:
		return p.takeStartingSubject(s, r, t)
	case RecordKnown:
		return p.recordKnown(s, r)
	case StealPass:
		return p.tryToStealPass(s, r, teacher, t)
	case UseAnySword:
		return p.openToAnySword(s, r)
	case Pause:
		return p.pauseCourse()
	case Resume:
		return p.resumeCourse(s, r)
	case GoAway:
		return p.goAway()
	case ComeBack:
		return p.comeBack()
	case Lapse:
		return p.lapseTechnique(s)
	case StrikeOut:
		return p.strikeOut(s, r)
	case LevelUp:
		return p.levelUp(r, t)
	case RollStolenPasses:
		return p.rollForStolenPasses(t)
	}
	return entity.Refuse(entity.ErrNotOneOf, "a pupil cannot %q", r.Act)
}

// Label names the request as an undo step, for a character called who.
func (r Request) Label(who string) string {
	return map[Act]string{
		Join:             "Enrol " + who,
		Promote:          "Change the rank of " + who,
		Begin:            "Start a course for " + who,
		StartWith:        "Give a first pass or technique to " + who,
		RecordKnown:      "Record what " + who + " knows",
		StealPass:        "Show a pass to " + who,
		UseAnySword:      "Widen a pass for " + who,
		Pause:            "Pause the course of " + who,
		Resume:           "Resume the course of " + who,
		GoAway:           "Mark " + who + " as away",
		ComeBack:         "Mark " + who + " as back",
		Lapse:            "Lapse a technique of " + who,
		StrikeOut:        "Strike out a study of " + who,
		LevelUp:          "Level up " + who,
		RollStolenPasses: "Roll the stolen passes of " + who,
		Advance:          "Let time pass",
	}[r.Act]
}
