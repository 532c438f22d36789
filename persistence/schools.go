package persistence

import (
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/school"
)

type studentRow struct {
	ID        entity.ID                     `json:"id"`
	School    string                        `json:"school"`
	Rank      school.Rank                   `json:"rank"`
	DuesDue   calendar.Day                  `json:"dues_due"`
	MayTeach  bool                          `json:"may_teach"`
	Disgraced bool                          `json:"disgraced"`
	Angered   jsonColumn[[]string]          `json:"angered"`
	Watched   jsonColumn[[]school.Sighting] `json:"watched"`
}

func (studentRow) TableName() string { return "students" }

var students = mapping[school.Student, studentRow]{
	delta: func(c *campaign.Change) *entity.Delta[school.Student] { return &c.Students },
	toRow: func(_ session, s *school.Student) (studentRow, error) {
		return studentRow{
			ID: s.Character, School: s.School, Rank: s.Rank, DuesDue: s.DuesDue, MayTeach: s.MayTeach,
			Disgraced: s.Disgraced, Angered: asJSON(s.Angered), Watched: asJSON(s.Watched),
		}, nil
	},
	fromRow: func(_ session, r studentRow) (*school.Student, error) {
		return &school.Student{
			Character: r.ID, School: r.School, Rank: r.Rank, DuesDue: r.DuesDue, MayTeach: r.MayTeach,
			Disgraced: r.Disgraced, Angered: r.Angered.value, Watched: r.Watched.value,
		}, nil
	},
}

type studyRow struct {
	ID          entity.ID     `json:"id"`
	CharacterID entity.ID     `json:"character_id"`
	Kind        school.Kind   `json:"kind"`
	Name        string        `json:"name"`
	State       school.State  `json:"state"`
	Source      school.Source `json:"source"`
	Teacher     string        `json:"teacher"`
	Weapon      string        `json:"weapon"`
	AnySword    bool          `json:"any_sword"`
	Level       int           `json:"level"`
	Failures    int           `json:"failures"`
	Months      int           `json:"months"`
	Days        int           `json:"days"`
	Due         calendar.Day  `json:"due"`
	DaysLeft    int           `json:"days_left"`
	Fee         int           `json:"fee"`
}

func (studyRow) TableName() string { return "studies" }

var studies = mapping[school.Study, studyRow]{
	delta: func(c *campaign.Change) *entity.Delta[school.Study] { return &c.Studies },
	toRow: func(_ session, s *school.Study) (studyRow, error) {
		return studyRow{
			ID: s.ID, CharacterID: s.Character, Kind: s.Kind, Name: s.Name, State: s.State, Source: s.Source, Teacher: s.Teacher, Weapon: s.Weapon,
			AnySword: s.AnySword, Level: s.Level, Failures: s.Failures, Months: s.Months, Days: s.Days, Due: s.Due, DaysLeft: s.Left, Fee: s.Fee,
		}, nil
	},
	fromRow: func(_ session, r studyRow) (*school.Study, error) {
		return &school.Study{
			ID: r.ID, Character: r.CharacterID, Kind: r.Kind, Name: r.Name, State: r.State, Source: r.Source, Teacher: r.Teacher, Weapon: r.Weapon,
			AnySword: r.AnySword, Level: r.Level, Failures: r.Failures, Months: r.Months, Days: r.Days, Due: r.Due, Left: r.DaysLeft, Fee: r.Fee,
		}, nil
	},
}
