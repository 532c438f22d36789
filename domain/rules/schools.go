package rules

import (
	"fmt"
	"slices"

	"muster/domain/entity"
)

// Fencing is the fighting schools, their passes and the dueling styles; the TOML explains each figure.
type Fencing struct {
	Dues            int      `toml:"dues" json:"dues,omitzero" range:"0..100000"`
	Fee             int      `toml:"fee" json:"fee,omitzero" range:"0..100000"`
	Months          int      `toml:"months" json:"months,omitzero" range:"0..60"`
	MasteredBelow   int      `toml:"mastered_below" json:"mastered_below,omitzero" range:"0..20"`
	TeachAfter      int      `toml:"teach_after" json:"teach_after,omitzero" range:"0..99"`
	TheftPenalty    int      `toml:"theft_penalty" json:"theft_penalty,omitzero" range:"-50..0"`
	InstructorTiers int      `toml:"instructor_tiers" json:"instructor_tiers,omitzero" range:"0..4"`
	Tiers           []Tier   `toml:"tiers" json:"tiers,omitempty" rows:"4"`
	Schools         []School `toml:"schools" json:"schools,omitempty" rows:"1..2000"`
	Passes          []Pass   `toml:"passes" json:"passes,omitempty" rows:"1..2000"`
	Styles          []Style  `toml:"styles" json:"styles,omitempty" rows:"1..2000"`
}

// Tier is a rung of the ladder of passes. Tiers count from 1.
type Tier struct {
	Name   string `toml:"name" json:"name,omitzero"`
	Plural string `toml:"plural" json:"plural,omitzero"`
	Rapier int    `toml:"rapier" json:"rapier,omitzero" range:"0..50"`
	Sword  int    `toml:"sword" json:"sword,omitzero" range:"0..50"`
	Die    int    `toml:"die" json:"die,omitzero" range:"1..100"`
}

// School is a fighting school.
type School struct {
	Name  string    `toml:"name" json:"name,omitzero"`
	About string    `toml:"about" json:"about,omitzero"`
	Sign  string    `toml:"sign" json:"sign,omitzero"`
	Entry Admission `toml:"entry" json:"entry,omitzero"`
}

// Admission lists the ways into a school, of which a pupil needs any one. With none, it takes all comers.
type Admission struct {
	Str    int      `toml:"str" json:"str,omitzero" range:"0..25"`
	Dex    int      `toml:"dex" json:"dex,omitzero" range:"0..25"`
	Skills []string `toml:"skills" json:"skills,omitempty" rows:"0..100"`
	Styles []string `toml:"styles" json:"styles,omitempty" rows:"0..100"`
}

// Pass is a secret pass.
type Pass struct {
	Name   string       `toml:"name" json:"name,omitzero"`
	School string       `toml:"school" json:"school,omitzero"`
	Tier   int          `toml:"tier" json:"tier,omitzero" range:"1..4"`
	UpTo   int          `toml:"up_to" json:"up_to,omitzero" range:"0..100"`
	Effect string       `toml:"effect" json:"effect,omitzero"`
	Needs  []string     `toml:"needs" json:"needs,omitempty" rows:"0..100"`
	Damage Damage       `toml:"damage" json:"damage,omitzero"`
	Steps  []EffectStep `toml:"steps" json:"steps,omitempty" rows:"0..20"`
}

// School finds a school by name.
func (f *Fencing) School(name string) (School, error) {
	return entity.Find("school", name, f.Schools, func(s School) string { return s.Name })
}

// Pass finds a pass by name.
func (f *Fencing) Pass(name string) (Pass, error) {
	if pass := f.passCalled(name); pass != nil {
		return *pass, nil
	}
	return entity.Find("pass", name, f.Passes, func(p Pass) string { return p.Name })
}

// SharedPass is Pass without the copy, and so must not be edited. It is nil if there is no such pass.
func (f *Fencing) SharedPass(name string) *Pass {
	if pass := f.passCalled(name); pass != nil {
		return pass
	}
	pass, err := f.Pass(name)
	if err != nil {
		return nil
	}
	return &pass
}

func (f *Fencing) passCalled(exactName string) *Pass {
	for i := range f.Passes {
		if f.Passes[i].Name == exactName {
			return &f.Passes[i]
		}
	}
	return nil
}

// Style finds a style by name.
func (f *Fencing) Style(name string) (Style, error) {
	for _, s := range f.Styles {
		if s.AlsoCalled != "" && entity.Fold(s.AlsoCalled) == entity.Fold(name) {
			return s, nil
		}
	}
	return findLoosely("style", name, f.Styles, func(s Style) string { return s.Name })
}

// Tier describes a tier, counted from 1.
func (f *Fencing) Tier(tier int) Tier { return f.Tiers[tier-1] }

// Margin is by how much an attack with a sword must hit to open a pass of a tier.
func (f *Fencing) Margin(tier int, sword string) int {
	if sword == "rapier" {
		return f.Tier(tier).Rapier
	}
	return f.Tier(tier).Sword
}

// PassesOf lists a school's passes of one tier.
func (f *Fencing) PassesOf(school string, tier int) []Pass {
	return slices.DeleteFunc(slices.Clone(f.Passes), func(p Pass) bool { return p.School != school || p.Tier != tier })
}

// passesOnDie lists a school's passes of one tier that the master's die can pick, in the die's order.
func (f *Fencing) passesOnDie(school string, tier int) []Pass {
	passes := slices.DeleteFunc(f.PassesOf(school, tier), func(p Pass) bool { return p.UpTo == 0 })
	slices.SortStableFunc(passes, func(a, b Pass) int { return a.UpTo - b.UpTo })
	return passes
}

// PassOnDie is the pass that a face of the master's die picks.
func (f *Fencing) PassOnDie(school string, tier, face int) Pass {
	return rowUpTo(f.passesOnDie(school, tier), face, Pass.upTo)
}

// shareDieEvenly gives a school's passes of one tier even shares of the master's die, if none has faces of its own.
func (f *Fencing) shareDieEvenly(school string, tier int) {
	if len(f.passesOnDie(school, tier)) > 0 {
		return
	}
	die := f.Tier(tier).Die
	shares := min(len(f.PassesOf(school, tier)), die)
	given := 0
	for i, p := range f.Passes {
		if p.School == school && p.Tier == tier && given < shares {
			given++
			f.Passes[i].UpTo = given * die / shares
		}
	}
}

func (p Pass) upTo() int { return p.UpTo }

func (f *Fencing) prepare() error {
	checks := []error{
		checkUnique("schools", f.Schools, func(s School) string { return s.Name }),
		checkUnique("passes", f.Passes, func(p Pass) string { return p.Name }),
		checkUnique("styles", f.Styles, func(s Style) string { return s.Name }),
	}
	for _, p := range f.Passes {
		_, noSchool := f.School(p.School)
		checks = append(checks, noSchool)
	}
	for _, s := range f.Schools {
		for i, tier := range f.Tiers {
			f.shareDieEvenly(s.Name, i+1)
			// A GM's own school need not have passes of every tier.
			if len(f.PassesOf(s.Name, i+1)) > 0 {
				table := fmt.Sprintf("the table of %s %s", s.Name, tier.Plural)
				checks = append(checks, checkDie(table, f.passesOnDie(s.Name, i+1), tier.Die, Pass.upTo))
			}
		}
	}
	return entity.FirstError(checks...)
}
