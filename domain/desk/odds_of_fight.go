package desk

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/odds"
	"muster/domain/roster"
)

// Contest is a fight as it stands or, while it is being set up, as it would begin, ready for its odds to be estimated.
// It holds nothing of the desk, so any goroutine may play it.
func (d *Desk) Contest(id entity.ID) (odds.Contest, error) {
	s := d.current()
	summary := s.FightSummary(id)
	switch {
	case summary == nil:
		return odds.Contest{}, combat.ErrGone
	case summary.Phase != combat.Planning && summary.Phase != combat.Fighting:
		return odds.Contest{}, entity.Refuse(combat.ErrWrongStage, "%s is over, so it has no odds", summary.Name)
	}
	fight := s.CopyFight(id)
	if summary.Phase == combat.Planning {
		if err := s.begin(fight); err != nil {
			return odds.Contest{}, err
		}
	}
	switch f := fight.(type) {
	case *duel.Duel:
		return odds.Contest{Trial: odds.DuelTrial(f)}, nil
	case *melee.Melee:
		return odds.Contest{Trial: odds.MeleeTrial(f), Foes: s.likeFoes(f)}, nil
	}
	f := fight.(*skirmish.Skirmish)
	if f.Setup.Timed {
		return odds.Contest{}, entity.Refuse(combat.ErrWrongGame, "%s is a timed scene, which nobody wins", summary.Name)
	}
	return odds.Contest{Trial: odds.SkirmishTrial(f)}, nil
}

// likeFoes is the side that faces the PCs, if no round has been fought and it is one band or one creature. It is otherwise nil.
func (s *state) likeFoes(m *melee.Melee) *odds.LikeFoes {
	side := m.SideOfFoes()
	bands := melee.Bands(m.On(side))
	if m.State.Round > 0 || len(bands) != 1 {
		return nil
	}
	band := bands[0]
	if own := m.Setup.Foe(band[0].ID); len(band) == 1 && (own == nil || own.Kind != roster.Monster) {
		return nil
	}
	entered := map[entity.ID]d20.Candidate{}
	for _, e := range m.Setup.Entrants {
		entered[e.Character] = s.candidate(e.Character)
	}
	// The melee could not be begun afresh if someone has been put out of it already.
	if m.Setup.Refusal(s.candidate, s.rules) != nil {
		return nil
	}
	kind, _ := band[0].NameAndNumber()
	set := s.rules
	return &odds.LikeFoes{
		Kind: kind, Side: int(side), Count: len(band), Most: melee.MostFighters - len(m.On(1-side)),
		With: func(count int) (odds.Trial, error) {
			other := melee.New(m.ID, m.Name)
			other.Setup = m.Setup
			find := resizeSide(&other.Setup, side, count, entered)
			if err := other.Begin(find, set, ""); err != nil {
				return odds.Trial{}, err
			}
			return odds.MeleeTrial(other), nil
		},
	}
}

// resizeSide gives a side so many entrants, by leaving out the last or by copying them in turn. It returns how to find them all.
func resizeSide(setup *melee.Setup, side melee.Side, count int, entered map[entity.ID]d20.Candidate) melee.FindCandidate {
	models := setup.On(side)
	left := models[min(count, len(models)):]
	setup.Entrants = slices.DeleteFunc(slices.Clone(setup.Entrants), func(e melee.Entrant) bool { return slices.Contains(left, e) })
	copies := map[entity.ID]d20.Candidate{}
	for i := len(models); i < count; i++ {
		e := models[i%len(models)]
		c := entered[e.Character]
		kind, _ := d20.SplitNumber(c.Sheet.Name)
		c.Sheet = c.Sheet.Clone()
		c.Sheet.ID = firstImaginedID + entity.ID(i)
		c.Sheet.Name = fmt.Sprintf("%s %d", kind, i+1)
		e.Character = c.Sheet.ID
		copies[e.Character] = c
		setup.Entrants = append(setup.Entrants, e)
	}
	return func(id entity.ID) d20.Candidate {
		if c, isCopy := copies[id]; isCopy {
			return c
		}
		return entered[id]
	}
}
