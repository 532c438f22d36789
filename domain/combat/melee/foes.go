package melee

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// MostFighters bounds a melee; more than this is a battle.
const MostFighters = 60

// CheckRoom refuses more fighters than the melee has room for.
func (s *Setup) CheckRoom(more int) error {
	if total := len(s.Entrants) + more; total > MostFighters {
		const format = "a melee holds at most %d fighters, and that would make %d: for more, fight a battle"
		return entity.Refuse(entity.ErrOutOfRange, format, MostFighters, total)
	}
	return nil
}

// Belongings are the melee's own foes, names and spoils.
func (m *Melee) Belongings() *d20.Belongings { return &m.Setup.Belongings }

// SideOfFoes is the side that faces the PCs: the second, unless they are all on that one.
func (m *Melee) SideOfFoes() Side {
	hasPC := func(s Side) bool { return slices.ContainsFunc(m.On(s), func(c *Combatant) bool { return c.Player }) }
	if hasPC(1) && !hasPC(0) {
		return 0
	}
	return 1
}

// EnterFoes adds foes who belong to the melee, before it begins or while it is fought. Each sheet has its id already.
// name gives the names of those who are entered, past which like foes are numbered.
func (m *Melee) EnterFoes(side Side, sheets []*roster.Character, name func(entity.ID) string, set *rules.Set) error {
	if err := entity.FirstError(m.interrupt(m.Stage == Planning || m.Fighting()), m.Setup.CheckRoom(len(sheets))); err != nil {
		return err
	}
	var taken []string
	for _, e := range m.Setup.Entrants {
		taken = append(taken, name(e.Character))
	}
	numberFoes(sheets, taken)
	var ids []entity.ID
	for _, sheet := range sheets {
		if err := entity.FirstError(sheet.Normalise(set), unfit(d20.Candidate{Sheet: sheet})); err != nil {
			return err
		}
		c := d20.Candidate{Sheet: sheet}
		e := ProposeEntrant(c, side, set)
		m.Setup.PutFoe(sheet)
		m.Setup.Entrants = append(m.Setup.Entrants, e)
		ids = append(ids, sheet.ID)
		if m.Fighting() {
			m.State.Fighters = append(m.State.Fighters, m.Setup.Combatant(e, c, set))
		}
	}
	if m.Fighting() {
		m.logEvent(d20.GroupEvent(reinforced, ids, nil))
		return m.Setup.validate(m.Rules)
	}
	return m.Setup.validate(m.Setup.Rules(set))
}

// numberFoes names like foes "Orc 1", "Orc 2" and so on, past those that are taken. One who is alone of their kind has no number.
func numberFoes(sheets []*roster.Character, taken []string) {
	used, like := map[string]bool{}, map[string]int{}
	for _, name := range taken {
		stem, _ := d20.SplitNumber(entity.Fold(name))
		like[stem]++
		used[entity.Fold(name)] = true
		// A lone ogre was the first of that name.
		used[entity.Fold(name)+" 1"] = true
	}
	for _, sheet := range sheets {
		stem, _ := d20.SplitNumber(entity.Fold(sheet.Name))
		like[stem]++
	}
	for _, sheet := range sheets {
		stem, _ := d20.SplitNumber(entity.Tidy(sheet.Name))
		if like[entity.Fold(stem)] == 1 {
			continue
		}
		number := 1
		for used[fmt.Sprintf("%s %d", entity.Fold(stem), number)] {
			number++
		}
		sheet.Name = fmt.Sprintf("%s %d", stem, number)
		used[entity.Fold(sheet.Name)] = true
	}
}
