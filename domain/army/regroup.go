package army

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// ErrTooFewMen is the kind of error for asking a unit for more men than it has fit.
var ErrTooFewMen = errors.New("the unit has not so many men")

// Detachment is so many fit men of one unit.
type Detachment struct {
	Unit entity.ID `json:"unit"`
	Men  int       `json:"men"`
}

// Recruit adds fit men, who count as recruits until a day. They fill the gaps in the ranks first.
func (u *Unit) Recruit(men int, rawUntil calendar.Day) error {
	if err := entity.CheckRange("the number of recruits", men, 1, maxMen); err != nil {
		return err
	}
	u.setIntakes(append(u.intakesOf(u.Living()), Intake{Men: men, RawUntil: rawUntil}))
	u.Present += men
	u.resize(max(u.Full, u.Living()))
	return nil
}

// resize changes the whole strength, and any stated AP in proportion.
func (u *Unit) resize(full int) {
	if u.StatedAP > 0 {
		u.StatedAP = max(explain.Share(u.StatedAP, full, u.Full), 1)
	}
	u.Full = full
}

// CheckFit refuses to take more men from the unit than it has fit.
func (u *Unit) CheckFit(men int) error {
	if men > u.Present {
		return entity.Refuse(ErrTooFewMen, "%s has only %s fit, and cannot send %s", u.Name, CountMen(u.Present), explain.Number(men))
	}
	return entity.CheckRange("the men taken from "+u.Name, men, 0, u.Present)
}

// Detach takes some fit men from the unit, and gives them as a unit of their own. Somebody must stay.
func (u *Unit) Detach(men int) Unit {
	part := *u
	part.resize(men)
	part.Present = men
	part.Wounded = 0
	part.Recovery = Recovery{}
	part.ImportedAs = ""
	if u.StatedAP > 0 {
		u.StatedAP = max(u.StatedAP-part.StatedAP, 1)
	}
	u.Full -= men
	u.Present -= men
	return part
}

// IsLike reports whether two units differ in nothing but their numbers and their service.
func (u *Unit) IsLike(other *Unit) bool {
	if (u.StatedAP > 0) != (other.StatedAP > 0) {
		return false
	}
	// Stated AP is rounded when a unit is divided.
	evenShare := explain.Share(u.StatedAP+other.StatedAP, u.Full, u.Full+other.Full)
	return max(evenShare-u.StatedAP, u.StatedAP-evenShare) <= 1 && reflect.DeepEqual(u.kind(), other.kind())
}

// kind is the unit with only what holds for each of its men.
func (u *Unit) kind() Unit {
	kind := *u
	kind.ID, kind.Army = 0, 0
	kind.Name = entity.Fold(u.Name)
	kind.Full, kind.Present = 0, 0
	kind.Wounded = 0
	kind.Recovery = Recovery{}
	kind.StatedAP = 0
	kind.ImportedAs = ""
	kind.Service = Service{}
	return kind
}

// Absorb takes in a like unit, with its honours. The wounded of both, who need so many days in all, are back when the later would be.
func (u *Unit) Absorb(other *Unit, allDays int) {
	daysLeft := 0
	for _, part := range []*Unit{u, other} {
		if part.Wounded > 0 {
			daysLeft = max(daysLeft, part.DaysToRecover(allDays))
		}
	}
	u.setIntakes(append(u.intakesOf(u.Living()), other.intakesOf(other.Living())...))
	honours := slices.Concat(u.Service.Honours, other.Service.Honours)
	slices.SortFunc(honours, func(a, b Honour) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Battle, b.Battle)) })
	u.Service.Honours = slices.Compact(honours)
	u.Full += other.Full
	u.Present += other.Present
	u.Wounded += other.Wounded
	u.StatedAP += other.StatedAP
	u.Recovery = Recovery{}
	if daysLeft > 0 {
		u.Recovery = Recovery{Men: u.Wounded * allDays / daysLeft, Days: allDays - daysLeft}
	}
}

// Limited is the force with no more men fit in each of some units than a limit gives. It is for a battle, and never stored.
func (f Force) Limited(limits []Detachment) Force {
	f.Units = slices.Clone(f.Units)
	for i, u := range f.Units {
		if at := slices.IndexFunc(limits, func(limit Detachment) bool { return limit.Unit == u.ID }); at >= 0 {
			part := *u
			part.Present = min(u.Present, limits[at].Men)
			f.Units[i] = &part
		}
	}
	return f
}

// With is the force with an ally's units and casters under its own leader. It is for a battle, and never stored.
func (f Force) With(ally Force) Force {
	f.Army = f.Army.Clone()
	f.Army.Casters = append(f.Army.Casters, ally.Army.Casters...)
	f.Units = slices.Clone(f.Units)
	for _, u := range ally.Units {
		named := *u
		named.Name += " (" + ally.Army.Name + ")"
		f.Units = append(f.Units, &named)
	}
	f.Allies = append(slices.Clip(f.Allies), ally.Army)
	return f
}

// Armies lists the force's own army and then its allies.
func (f Force) Armies() []*Army {
	if f.Army == nil {
		return nil
	}
	return append([]*Army{f.Army}, f.Allies...)
}
