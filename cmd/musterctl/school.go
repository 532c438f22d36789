package main

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
)

type schoolCmd struct {
	Join     schoolJoinCmd     `cmd:"" help:"Join a school, for life, and pay the first year's dues."`
	Study    schoolStudyCmd    `cmd:"" help:"Begin or resume a course, retrain a lapsed technique, or learn a style."`
	Grant    schoolGrantCmd    `cmd:"" help:"Record something already known: no time, fee or roll."`
	Start    schoolStartCmd    `cmd:"" help:"Take a full member's first pass or a monk's first technique."`
	Witness  schoolWitnessCmd  `cmd:"" help:"Roll to understand a pass that was seen, to steal it."`
	Lapse    schoolLapseCmd    `cmd:"" help:"Lose a technique for want of practice."`
	AnySword schoolAnySwordCmd `cmd:"" help:"Spend a slot to make a pass with any sword."`
	Pause    schoolPauseCmd    `cmd:"" help:"Pause a character's course, keeping its days."`
	Away     schoolAwayCmd     `cmd:"" help:"Mark characters as away, which holds their courses."`
	Back     schoolBackCmd     `cmd:"" help:"Mark characters as back, which resumes their courses."`
	Board    schoolBoardCmd    `cmd:"" help:"Show what each active PC knows and is doing."`
	Plan     schoolPlanCmd     `cmd:"" help:"Show the way to a pass or technique, with its least and expected cost."`
	Show     schoolShowCmd     `cmd:"" help:"Show where a character's learning stands."`
}

// afterWaitingLessons finishes whatever the Schools tab left waiting, and then runs an action as an undo step of its own.
func (s *session) afterWaitingLessons(action func() error) error {
	if waiting := s.PendingLearning(); waiting != "" {
		s.note("Finished what the window left waiting: " + waiting + ".")
		if err := s.AnswerLearning(nil); err != nil {
			return err
		}
	}
	return s.Together(action)
}

// learn carries out a request for a pupil. The teacher need not be on the roster.
func (s *session) learn(pupil string, request school.Request, teacher string) error {
	return s.afterWaitingLessons(func() (err error) {
		request.Character, err = s.findCharacter(pupil)
		if err != nil {
			return err
		}
		request.Teacher, err = s.findOptionalCharacter(teacher)
		if err != nil {
			request.TeacherName = teacher
			s.note(teacher + " is not on the roster, so is only named.")
		}
		if err := s.refuseUnusedInRequest(request); err != nil {
			return err
		}
		if !s.gave("--teacher") {
			request = s.WithUsualTeacher(request)
		}
		if request.Act == school.RecordKnown {
			subject, err := school.FindSubject(s.Rules(), request.Subject)
			if err != nil {
				return err
			}
			return s.RecordKnown(request, subject)
		}
		if noSword := s.Pupil(request.Character).ClassRefusals(); noSword != nil && request.Act == school.Join {
			s.note(explain.Sentence(noSword.Error()))
		}
		return s.offerSlot(request, s.Learn(request))
	})
}

// offerSlot adds to a refusal that a free slot would meet it, if one would.
func (s *session) offerSlot(request school.Request, err error) error {
	if _, barred := errors.AsType[school.Refusals](err); !barred || request.SpendSlots || request.Act == school.StartWith {
		return err
	}
	request.SpendSlots = true
	if slots := s.Pupil(request.Character).PriceOf(request).Slots; len(slots) > 0 {
		return fmt.Errorf("%w; --spend-slot spends a free slot on %s", err, explain.List(slots, "and"))
	}
	return err
}

// refuseUnusedInRequest refuses the flags that count for nothing with a request's subject.
func (s *session) refuseUnusedInRequest(request school.Request) error {
	subject := school.Subject{Kind: school.Pass} // with none named, the master rolls for a pass
	if request.Subject != "" {
		var err error
		subject, err = school.FindSubject(s.Rules(), request.Subject)
		if err != nil {
			return err
		}
	}
	study := s.Pupil(request.Character).Study(subject.Name)
	begun := request.Act == school.Begin && study != nil
	return s.refuseUnused(
		unused{subject.Kind != school.Pass, "--weapon", "only a pass is made with a sword"},
		unused{subject.Kind != school.Pass, "--spend-slot", "only a pass needs a sword"},
		unused{subject.Kind != school.Technique, "--from", "it says how a technique is studied"},
		unused{subject.Kind == school.Style, "--fee", "a style costs a slot, and no gold"},
		unused{request.Subject != "", "--tier", "the master rolls only if no subject is named"},
		unused{begun && study.Paused(), "--weapon --teacher --from --fee --spend-slot", "a paused course is resumed as it was begun"},
		unused{begun && study.State == school.Lapsed, "--from --fee", "a lapsed technique is retrained on the usual terms"},
	)
}

// pupilFlags name the pupil, and are all that some commands need.
type pupilFlags struct {
	Character string  `arg:""`
	Overrule  *string `placeholder:"NOTE" help:"Set aside whatever bars it, with a note for the chronicle."`
}

func (f *pupilFlags) request(s *session, request school.Request, teacher string) error {
	request.Overrule = f.Overrule
	err := s.learn(f.Character, request, teacher)
	if _, barred := errors.AsType[school.Refusals](err); barred {
		return fmt.Errorf("%w (--overrule NOTE sets this aside)", err)
	}
	return err
}

func (f *pupilFlags) Show(s *session) error {
	entries, err := s.Chronicle(0)
	if err != nil {
		return err
	}
	newOverrule := func(e *chronicle.Entry) bool { return e.ID > s.lastOldID && e.Kind == chronicle.Overrule }
	if !slices.ContainsFunc(entries, newOverrule) {
		s.noteUnneeded("--overrule", "nothing barred it")
	}
	spentSlot := func(e *chronicle.Entry) bool { return e.ID > s.lastOldID && school.SlotSpentIn(e) != "" }
	if !slices.ContainsFunc(entries, spentSlot) {
		s.noteUnneeded("--spend-slot", "nothing called for a slot")
	}
	return s.showWithChronicle(func() error { return s.showPupil(f.Character) })
}

type schoolJoinCmd struct {
	pupilFlags
	School  string      `arg:""`
	Rank    school.Rank `default:"member" help:"novice, member, instructor or master."`
	Test    string      `placeholder:"ABILITY" help:"Roll an entry test against this ability."`
	Veteran bool        `help:"A member of long standing, with this year's dues paid."`

	SpendSlot bool `help:"Spend a free slot on the skill that the school asks for, if it is lacking."`
}

func (c *schoolJoinCmd) Change(s *session) error {
	request := school.Request{Act: school.Join, School: c.School, Rank: c.Rank, Test: c.Test, Veteran: c.Veteran, SpendSlots: c.SpendSlot}
	return c.request(s, request, "")
}

type swordFlag struct {
	Weapon string `help:"The sword that a pass is made with; by default the one wielded."`
}

type schoolStudyCmd struct {
	pupilFlags
	Subject string `arg:"" optional:"" help:"A pass, technique or style. With none, the master rolls for a pass."`
	swordFlag
	Tier    int           `default:"1" help:"The tier on which the master rolls, from 1 to 4."`
	Teacher string        `placeholder:"NAME" help:"The teacher or tutor, on the roster or not; by default the last."`
	From    school.Source `default:"teacher" help:"How a technique is learned: teacher, manual or observation."`
	Fee     *int          `placeholder:"GP" help:"In place of the school's fee."`

	SpendSlot bool `help:"Spend a free slot on proficiency with the sword, if it is lacking."`
}

func (c *schoolStudyCmd) Change(s *session) error {
	request := school.Request{Act: school.Begin, Subject: c.Subject, Weapon: c.Weapon, Tier: c.Tier, Source: c.From, Fee: c.Fee}
	request.SpendSlots = c.SpendSlot
	return c.request(s, request, c.Teacher)
}

type subjectFlags struct {
	pupilFlags
	Subject string `arg:""`
}

type schoolGrantCmd struct {
	subjectFlags
	swordFlag
	On    *string `placeholder:"DATE" help:"The earlier day on which it was learned, such as '12 Harvest 1043'."`
	Level *int    `placeholder:"N" help:"The level at which it was learned; by default the character's on that day."`
}

func (c *schoolGrantCmd) Change(s *session) error {
	request := school.Request{Act: school.RecordKnown, Subject: c.Subject, Weapon: c.Weapon, Level: c.Level}
	if c.On != nil {
		day, err := s.Campaign().Settings.Calendar.Parse(*c.On)
		if err != nil {
			return err
		}
		request.On = &day
	}
	return c.request(s, request, "")
}

type schoolStartCmd struct {
	pupilFlags
	Subject string `arg:"" optional:"" help:"With none, the master rolls for a Basic Pass."`
	swordFlag
}

func (c *schoolStartCmd) Change(s *session) error {
	return c.request(s, school.Request{Act: school.StartWith, Subject: c.Subject, Weapon: c.Weapon}, "")
}

type schoolWitnessCmd struct {
	subjectFlags
	swordFlag
	User string `placeholder:"CHARACTER" help:"Who was seen to make it, and is disgraced if it is stolen."`
}

func (c *schoolWitnessCmd) Change(s *session) error {
	return c.request(s, school.Request{Act: school.StealPass, Subject: c.Subject, Weapon: c.Weapon}, c.User)
}

type schoolLapseCmd struct{ subjectFlags }

func (c *schoolLapseCmd) Change(s *session) error {
	return c.request(s, school.Request{Act: school.Lapse, Subject: c.Subject}, "")
}

type schoolAnySwordCmd struct{ subjectFlags }

func (c *schoolAnySwordCmd) Change(s *session) error {
	return c.request(s, school.Request{Act: school.UseAnySword, Subject: c.Subject}, "")
}

type schoolPauseCmd struct{ pupilFlags }

func (c *schoolPauseCmd) Change(s *session) error {
	return c.request(s, school.Request{Act: school.Pause}, "")
}

type schoolShowCmd struct {
	Character string `arg:""`
}

func (c *schoolShowCmd) Show(s *session) error { return s.showPupil(c.Character) }

type pupilView struct {
	Name            string      `json:"name"`
	School          string      `json:"school"`
	Rank            school.Rank `json:"rank"`
	FreeSlots       int         `json:"free_slots"`
	PracticeMinutes int         `json:"practice_minutes"`
	Studies         []studyView `json:"studies"`
	Styles          []string    `json:"styles"`
	Away            bool        `json:"away"`
	Notes           []string    `json:"notes"`

	membership string
}

type studyView struct {
	Name     string       `json:"name"`
	State    school.State `json:"state"`
	Kind     school.Kind  `json:"kind"`
	Weapon   string       `json:"weapon,omitempty"`
	Teacher  string       `json:"teacher,omitempty"`
	DaysLeft int          `json:"days_left,omitempty"`
	Paused   bool         `json:"paused,omitempty"`

	standing string
}

func (s *session) showPupil(name string) error {
	id, err := s.findCharacter(name)
	if err != nil {
		return err
	}
	p := s.Pupil(id)
	v := pupilView{
		Name: p.Sheet.Name, School: p.School, Rank: p.Rank, Away: p.Away, membership: p.MembershipText(),
		FreeSlots: p.FreeSlots().Total(), PracticeMinutes: p.PracticeMinutes().Total(),
		Studies: []studyView{}, Styles: []string{}, Notes: orEmpty(s.notes),
	}
	for _, study := range p.Studies {
		if study.Kind == school.Style {
			v.Styles = append(v.Styles, study.Name)
			continue
		}
		shown := studyView{Name: study.Name, State: study.State, Kind: study.Kind, Weapon: study.Weapon, Paused: study.Paused()}
		shown.standing = p.ProgressText(&study)
		if study.Source == school.FromTeacher {
			shown.Teacher = study.Teacher
		}
		if study.IsCourse() {
			shown.DaysLeft = study.Days - study.DaysDone(p.Today)
		}
		v.Studies = append(v.Studies, shown)
	}
	for _, due := range s.Agenda().Waiting() {
		if due.Character == p.Character {
			v.Notes = append(v.Notes, "Due now: "+explain.Sentence(due.Text))
		}
	}
	return s.print(v)
}

func (v pupilView) lines() []string {
	lines := []string{fmt.Sprintf("%s. %s. Free slots: %d.", v.Name, v.membership, v.FreeSlots)}
	for _, study := range v.Studies {
		lines = append(lines, "  "+study.Name+"\t"+study.standing)
	}
	for _, style := range v.Styles {
		lines = append(lines, "  "+style+"\tDueling style")
	}
	if v.PracticeMinutes > 0 {
		lines = append(lines, fmt.Sprintf("Daily practice: %d minutes.", v.PracticeMinutes))
	}
	return append(lines, v.Notes...)
}
