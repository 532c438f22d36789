package importplan

import (
	"errors"
	"slices"

	"muster/domain/army"
	"muster/domain/bestiary"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
)

// Verdict is what an import does with a record.
type Verdict string

// The verdicts.
const (
	Added     Verdict = "Add"
	Updated   Verdict = "Update"
	Unchanged Verdict = "Same"
	Skipped   Verdict = "Skip"
)

// Line is what becomes of one record.
type Line struct {
	Verdict     Verdict
	Place, Name string
	// Reading is the figures as they were read, or why the record is skipped.
	Reading string
	// Why says why the record updates whom it does, or is numbered on. It is empty for a newcomer whose name was free.
	Why      string
	Warnings []string
}

// Plan is what some records would do to a campaign.
type Plan struct {
	Lines []Line
	// These are the things that are new or changed. New ones have ids up to LastID.
	Characters []*roster.Character
	Armies     []*army.Army
	Units      []*army.Unit
	SagaSheets []*saga.Sheet
	Creatures  []*bestiary.Creature
	LastID     entity.ID
	// NewArmies counts the armies raised.
	NewArmies int
}

// Base is the campaign that records are read against.
type Base struct {
	Campaign *campaign.Campaign
	Rules    *rules.Set
	LastID   entity.ID
}

type planner struct {
	Plan
	campaign *campaign.Campaign
	rules    *rules.Set
	// Characters and armies are keyed by folded name, and units by nameKey.
	characters map[string]*roster.Character
	armies     map[string]*armyDraft
	units      map[string]*army.Unit
	// namedArmies are those that the records name, in the order of their first mention.
	namedArmies []*armyDraft
	// inFile has the characters that the records describe, by the folded name that they have there.
	inFile map[string]*roster.Character
	// unitNames is nil until a unit is new.
	unitNames *phrase.UnitNames
}

// NewPlan works out a plan. A record updates the same creature of the same name, unless addAll is set, so the
// same records a second time change nothing.
// progress hears how many records are done, and may stop the work with an error.
func NewPlan(base Base, records []Record, addAll bool, progress func(done int) error) (*Plan, error) {
	records = slices.Clone(records)
	for i, record := range records {
		records[i] = settle(base.Rules, record)
	}
	p := newPlanner(base, records)
	nameRecords(base, records, p.Lines, addAll)
	// Characters come first, since an army may name one of them as its leader.
	var characters, units []int
	for i := range records {
		if records[i].Text(Army) == "" {
			characters = append(characters, i)
		} else {
			units = append(units, i)
		}
	}
	for n, i := range append(characters, units...) {
		p.planRecord(&p.Lines[i], &records[i])
		if done := n + 1; done%500 == 0 && progress != nil {
			if err := progress(done); err != nil {
				return nil, err
			}
		}
	}
	for _, a := range p.namedArmies {
		p.finishArmy(a)
	}
	return &p.Plan, nil
}

func newPlanner(base Base, records []Record) *planner {
	p := &planner{
		Plan:       Plan{LastID: base.LastID, Lines: make([]Line, len(records))},
		campaign:   base.Campaign,
		rules:      base.Rules,
		characters: map[string]*roster.Character{},
		armies:     map[string]*armyDraft{},
		units:      map[string]*army.Unit{},
		inFile:     map[string]*roster.Character{},
	}
	for i, record := range records {
		p.Lines[i] = Line{Place: record.Place, Name: clip(record.Text(Name), 80), Warnings: slices.Clone(record.Warnings)}
	}
	for _, c := range p.campaign.Characters.All() {
		p.characters[entity.Fold(c.Name)] = c
	}
	for _, a := range p.campaign.Armies.All() {
		p.armies[entity.Fold(a.Name)] = &armyDraft{Army: a.Clone()}
	}
	for _, u := range p.campaign.Units.All() {
		p.units[nameKey(p.campaign.Armies.Get(u.Army).Name, u.Name)] = u
	}
	return p
}

func (p *planner) newID() entity.ID {
	p.LastID++
	return p.LastID
}

func (p *planner) planRecord(line *Line, record *Record) {
	var err error
	switch {
	case record.Skip != "":
		err = errors.New(record.Skip)
	case record.Saga != nil:
		err = p.planSagaSheet(line, record)
	case record.Text(Army) != "":
		err = p.planUnit(line, record)
	default:
		err = p.planCharacter(line, record)
	}
	if err != nil {
		line.Verdict = Skipped
		line.Reading = err.Error()
	}
}
