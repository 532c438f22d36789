package persistence

import (
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/school"
)

type studentRow struct {
	ID        entity.ID
	School    string
	Rank      school.Rank
	DuesDue   calendar.Day
	MayTeach  bool
	Disgraced bool
	Angered   jsonColumn[[]string]
	Watched   jsonColumn[[]school.Sighting]

	FirstPassFree bool
	Away          bool
	Teachers      jsonColumn[map[school.Kind]school.Teacher]
}

func (studentRow) TableName() string { return "students" }

var students = mapping[school.Student, studentRow]{
	delta: func(c *campaign.Change) *entity.Delta[school.Student] { return &c.Students },
	toRow: func(_ session, s *school.Student) (studentRow, error) {
		return studentRow{
			ID: s.Character, School: s.School, Rank: s.Rank, DuesDue: s.DuesDue, MayTeach: s.MayTeach,
			Disgraced: s.Disgraced, Angered: asJSON(s.Angered), Watched: asJSON(s.Sightings),
			FirstPassFree: s.FirstPassFree, Away: s.Away, Teachers: asJSON(s.Teachers),
		}, nil
	},
	fromRow: func(_ session, r studentRow) (*school.Student, error) {
		return &school.Student{
			Character: r.ID, School: r.School, Rank: r.Rank, DuesDue: r.DuesDue, MayTeach: r.MayTeach,
			Disgraced: r.Disgraced, Angered: r.Angered.value, Sightings: r.Watched.value,
			FirstPassFree: r.FirstPassFree, Away: r.Away, Teachers: r.Teachers.value,
		}, nil
	},
}

type studyRow struct {
	ID          entity.ID
	CharacterID entity.ID
	Kind        school.Kind
	Name        string
	State       school.State
	Source      school.Source
	Teacher     string
	Weapon      string
	AnySword    bool
	Level       int
	Failures    int
	Months      int
	Days        int
	Due         calendar.Day
	DaysLeft    int
	Fee         int
	Interrupted bool
}

func (studyRow) TableName() string { return "studies" }

var studies = mapping[school.Study, studyRow]{
	delta: func(c *campaign.Change) *entity.Delta[school.Study] { return &c.Studies },
	toRow: func(_ session, s *school.Study) (studyRow, error) {
		return studyRow{
			ID: s.ID, CharacterID: s.Character, Kind: s.Kind, Name: s.Name, State: s.State, Source: s.Source,
			Teacher: s.Teacher, Weapon: s.Weapon, AnySword: s.AnySword, Level: s.Level, Failures: s.Failures,
			Months: s.Months, Days: s.Days, Due: s.Due, DaysLeft: s.DaysLeft, Fee: s.Fee, Interrupted: s.Interrupted,
		}, nil
	},
	fromRow: func(_ session, r studyRow) (*school.Study, error) {
		return &school.Study{
			ID: r.ID, Character: r.CharacterID, Kind: r.Kind, Name: r.Name, State: r.State, Source: r.Source,
			Teacher: r.Teacher, Weapon: r.Weapon, AnySword: r.AnySword, Level: r.Level, Failures: r.Failures,
			Months: r.Months, Days: r.Days, Due: r.Due, DaysLeft: r.DaysLeft, Fee: r.Fee, Interrupted: r.Interrupted,
		}, nil
	},
}
