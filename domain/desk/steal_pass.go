package desk

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// Witness is someone who may have watched a pass being made.
type Witness struct {
	Character entity.ID
	Name      string
	Player    bool
	// Refusal says in a few words why they cannot steal the pass, or is empty if they can.
	Refusal string
}

// Witnesses lists everyone in play who was not in a duel, PCs first, with
// whether each could steal a pass made in it. A secret duel has none.
func (d *Desk) Witnesses(fight *duel.Duel, use duel.PassUse) []Witness {
	subject, err := school.FindSubject(d.Rules(), use.Pass)
	if fight.Setup.Secret || err != nil {
		return nil
	}
	var pcs, others []Witness
	for _, p := range d.Pupils() {
		if p.Sheet.Status != roster.Active || p.Character == fight.Fighter(0).ID || p.Character == fight.Fighter(1).ID {
			continue
		}
		w := Witness{Character: p.Character, Name: p.Sheet.Name, Player: p.Sheet.Kind == roster.PC}
		switch bars, _ := p.StealPassRefusals(subject, use.Weapon, fight.ID); {
		case p.Study(use.Pass) != nil:
			w.Refusal = p.ProgressText(p.Study(use.Pass))
		case len(bars) > 0:
			w.Refusal = bars[0].Short
		}
		if w.Player {
			pcs = append(pcs, w)
		} else {
			others = append(others, w)
		}
	}
	return append(pcs, others...)
}

// StealPass has an onlooker roll to understand a pass made in a duel. Package school has the rule for the roll.
func (d *Desk) StealPass(id entity.ID, use duel.PassUse, thief entity.ID) error {
	return d.Together(func() error {
		fight := d.current().Duels.Get(id)
		switch {
		case fight == nil:
			return combat.ErrGone
		case !slices.Contains(fight.State.Used, use):
			return entity.Refuse(entity.ErrNotOneOf, "that pass was not made in this duel")
		case !slices.ContainsFunc(d.Witnesses(fight, use), func(w Witness) bool { return w.Character == thief }):
			return entity.Refuse(ErrNotEligible, "only an onlooker can steal a pass: not a duelist, and nobody in a secret duel")
		}
		request := school.Request{Act: school.StealPass, Character: thief, Subject: use.Pass, Weapon: use.Weapon, Duel: id}
		if user := fight.Fighter(use.By); d.current().Characters.Get(user.ID) != nil {
			request.Teacher = user.ID
		} else {
			request.TeacherName = user.Name
		}
		return d.Learn(request)
	})
}
