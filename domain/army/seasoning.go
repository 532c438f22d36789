package army

import (
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// VeteranBattles is how many battles make a man a veteran. It is Muster's own figure.
const VeteranBattles = 3

const maxBattles = 10_000

// Service is what a unit has been through. Its lists are replaced, never edited.
type Service struct {
	// Intakes tell the unit's men apart by what they have seen. Losses fall on all alike, so only their proportions count.
	Intakes []Intake `json:"intakes,omitempty"`
	Honours []Honour `json:"honours,omitempty"`
}

// Intake is some of a unit's men, who have seen the same service.
type Intake struct {
	Men     int `json:"men"`
	Battles int `json:"battles,omitzero"`
	// RawUntil is the day on which men who have fought no battle stop counting as recruits.
	RawUntil calendar.Day `json:"raw_until,omitzero"`
}

// Honour is a battle in which a unit has fought.
type Honour struct {
	Battle entity.ID    `json:"battle"`
	Name   string       `json:"name"`
	Day    calendar.Day `json:"day"`
	Result Result       `json:"result"`
}

// Result is how a battle went for those on one side.
type Result string

// The results.
const (
	Won   Result = "won"
	Lost  Result = "lost"
	Drawn Result = "drawn"
)

// Living counts the unit's fit and wounded men.
func (u *Unit) Living() int { return u.Present + u.Wounded }

// intakesOf divides so many of the unit's men among its intakes. Men of whom nothing is known are neither raw nor veterans.
func (u *Unit) intakesOf(men int) []Intake {
	intakes := slices.Clone(u.Service.Intakes)
	if len(intakes) == 0 {
		intakes = []Intake{{Men: 1}}
	}
	weights := make([]int, len(intakes))
	for i, intake := range intakes {
		weights[i] = intake.Men
	}
	for i, share := range explain.Apportion(men, weights) {
		intakes[i].Men = share
	}
	return intakes
}

// setIntakes keeps some intakes, with those that are alike made one and the empty ones dropped.
func (u *Unit) setIntakes(intakes []Intake) {
	var kept []Intake
	for _, intake := range intakes {
		isAlike := func(other Intake) bool { return other.Battles == intake.Battles && other.RawUntil == intake.RawUntil }
		if i := slices.IndexFunc(kept, isAlike); i >= 0 {
			kept[i].Men += intake.Men
		} else if intake.Men > 0 {
			kept = append(kept, intake)
		}
	}
	u.Service.Intakes = kept
}

// MarkRaised has the men of a new unit count as recruits until a day, unless their service is already known.
func (u *Unit) MarkRaised(rawUntil calendar.Day) {
	if u.Service.Intakes == nil {
		u.setIntakes([]Intake{{Men: u.Living(), RawUntil: rawUntil}})
	}
}

// CreditBattle counts a battle for so many of the unit's living men, and adds it to the unit's honours.
func (u *Unit) CreditBattle(survivors int, honour Honour) {
	all := u.intakesOf(u.Living())
	weights := make([]int, len(all))
	for i, intake := range all {
		weights[i] = intake.Men
	}
	for i, fought := range explain.Apportion(min(survivors, u.Living()), weights) {
		all[i].Men -= fought
		all = append(all, Intake{Men: fought, Battles: min(all[i].Battles+1, maxBattles)})
	}
	u.setIntakes(all)
	u.Service.Honours = append(slices.Clip(u.Service.Honours), honour)
}

// Battles is how many battles most of the unit's men have fought, at the least.
func (u *Unit) Battles() int {
	intakes := u.intakesOf(u.Living())
	slices.SortFunc(intakes, func(a, b Intake) int { return b.Battles - a.Battles })
	men := 0
	for _, intake := range intakes {
		men += intake.Men
		if 2*men > u.Living() {
			return intake.Battles
		}
	}
	return 0
}

// SetBattles has every man of the unit count as having fought so many battles, and none as a recruit.
func (u *Unit) SetBattles(battles int) {
	u.Service.Intakes = []Intake{{Men: max(u.Living(), 1), Battles: battles}}
}

// Seasoning counts the veterans and the recruits among some men.
type Seasoning struct{ Men, Veterans, Recruits int }

// SeasoningOf counts the fit men of some units, as they are on a day.
func SeasoningOf(today calendar.Day, units ...*Unit) (s Seasoning) {
	for _, u := range units {
		s.Men += u.Present
		for _, intake := range u.intakesOf(u.Present) {
			switch {
			case intake.Battles >= VeteranBattles:
				s.Veterans += intake.Men
			case today < intake.RawUntil:
				s.Recruits += intake.Men
			}
		}
	}
	return s
}

// MostlyVeterans reports whether more than half of the men are veterans.
func (s Seasoning) MostlyVeterans() bool { return 2*s.Veterans > s.Men }

// MostlyRecruits reports whether more than half of the men are recruits.
func (s Seasoning) MostlyRecruits() bool { return 2*s.Recruits > s.Men }

func (s Service) check() error {
	for _, intake := range s.Intakes {
		if err := entity.FirstError(
			entity.CheckRange("the men of an intake", intake.Men, 1, 2*maxMen),
			entity.CheckRange("the battles fought", intake.Battles, 0, maxBattles),
		); err != nil {
			return err
		}
	}
	return nil
}

// Standing says in a word what most of the unit's men are on a day: "veterans", "recruits", "blooded" or "untried".
func (u *Unit) Standing(today calendar.Day) string {
	whole := *u
	whole.RecoverWounded()
	switch men := SeasoningOf(today, &whole); {
	case men.MostlyVeterans():
		return "veterans"
	case men.MostlyRecruits():
		return "recruits"
	case u.Battles() > 0:
		return "blooded"
	}
	return "untried"
}
