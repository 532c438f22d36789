package desk

import (
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/phrase"
)

// armyHeading reads a line such as "Fen Reavers:", which says whose units follow.
func armyHeading(line string) (name string, isHeading bool) {
	name, isHeading = strings.CutSuffix(entity.Tidy(line), ":")
	return entity.Tidy(name), isHeading
}

// armyCalled is the army of just that name in any letter case, or nil.
func (s *state) armyCalled(name string) *army.Army {
	all := s.Armies.All()
	if i := slices.IndexFunc(all, func(a *army.Army) bool { return entity.Fold(a.Name) == entity.Fold(name) }); i >= 0 {
		return all[i]
	}
	return nil
}

// typedArmy is some lines of units, with the heading above them if they have one.
type typedArmy struct {
	name   string
	headed bool
	lines  []string
}

func splitAtHeadings(text string) []typedArmy {
	all := []typedArmy{{}}
	for _, line := range phrase.Lines(text) {
		if name, isHeading := armyHeading(line); isHeading {
			all = append(all, typedArmy{name: name, headed: true})
		} else if entity.Tidy(line) != "" {
			all[len(all)-1].lines = append(all[len(all)-1].lines, line)
		}
	}
	return all
}

// DescribeArmies tells what RaiseArmies would make of some typed lines. It changes nothing.
func (d *Desk) DescribeArmies(text string) (rows []phrase.Row) {
	for _, typed := range splitAtHeadings(text) {
		switch {
		case !typed.headed:
		case d.current().armyCalled(typed.name) != nil:
			rows = append(rows, phrase.Row{Who: typed.name, Figures: "The units that follow join this army"})
		default:
			rows = append(rows, phrase.Row{Who: typed.name, Figures: "A new army", Err: entity.CheckName("an army", typed.name)})
		}
		rows = append(rows, d.ReadPhrase(strings.Join(typed.lines, "\n")).AsUnits()...)
	}
	return rows
}

// RaiseArmies is RaiseUnits for lines among which a name and a colon turns to another army, and raises it if it is new.
// It gives the armies that the headings name, in order. first may be 0 if the text begins with a heading.
func (d *Desk) RaiseArmies(first entity.ID, text string) (named []entity.ID, err error) {
	err = d.Together(func() error {
		id := first
		for _, typed := range splitAtHeadings(text) {
			if typed.headed {
				id, err = d.findOrAddArmy(typed.name)
				if err != nil {
					return err
				}
				named = append(named, id)
			}
			if len(typed.lines) == 0 {
				continue
			}
			if err := d.RaiseUnits(id, strings.Join(typed.lines, "\n")); err != nil {
				return err
			}
		}
		return nil
	})
	return named, err
}

func (d *Desk) findOrAddArmy(name string) (entity.ID, error) {
	if a := d.current().armyCalled(name); a != nil {
		return a.ID, nil
	}
	return d.AddArmy(army.Army{Name: name})
}
