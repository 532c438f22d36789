package desk

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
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

// PassesSeen lists the passes that have been made in a duel or a melee, and so may be stolen.
func (d *Desk) PassesSeen(id entity.ID) []d20.PassUse {
	if fight, isD20 := d.current().GetFight(id).(d20Fight); isD20 {
		return fight.PassesSeen()
	}
	return nil
}

// Witnesses lists everyone in play who was not in a duel or a melee, PCs first, with
// whether each could steal a pass made in it. A fight with nobody watching has none.
func (d *Desk) Witnesses(id entity.ID, use d20.PassUse) []Witness {
	subject, err := school.FindSubject(d.Rules(), use.Pass)
	fight, isD20 := d.current().GetFight(id).(d20Fight)
	if !isD20 || fight.Scene().Secret || err != nil {
		return nil
	}
	busy := d.current().busyInBattle(id)
	var pcs, others []Witness
	for _, p := range d.Pupils() {
		if p.Sheet.Status != roster.Active || fight.NameOf(p.Character) != "" {
			continue
		}
		w := Witness{Character: p.Character, Name: p.Sheet.Name, Player: p.Sheet.Kind == roster.PC}
		switch bars, _ := p.StealPassRefusals(subject, use.Weapon, id); {
		case p.Study(use.Pass) != nil:
			w.Refusal = p.ProgressText(p.Study(use.Pass))
		case slices.Contains(busy, p.Character):
			w.Refusal = busyFighting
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

const busyFighting = "Busy in the battle"

// busyInBattle lists the heroes and leaders of the battle that a fight belongs to or, if it has none, of any running one.
// They have no eyes to spare for it.
func (s *state) busyInBattle(fight entity.ID) []entity.ID {
	battles := s.Battles.Loaded().Where((*battle.Battle).Running)
	if around := s.BattleOf(fight); around != nil {
		battles = []*battle.Battle{s.Battles.Get(around.ID)}
	}
	var busy []entity.ID
	for _, b := range slices.DeleteFunc(battles, func(b *battle.Battle) bool { return b == nil }) {
		busy = append(busy, b.State.Sides[battle.Attacker].Leader, b.State.Sides[battle.Defender].Leader)
		for _, hero := range b.State.Heroes {
			busy = append(busy, hero.ID)
		}
	}
	return busy
}

// StealPass has an onlooker roll to understand a pass made in a duel or a melee. Package school has the rule for the roll.
func (d *Desk) StealPass(id entity.ID, use d20.PassUse, thief entity.ID) error {
	return d.Together(func() error {
		fight, isD20 := d.current().GetFight(id).(d20Fight)
		isThief := func(w Witness) bool { return w.Character == thief && w.Refusal != busyFighting }
		switch {
		case !isD20:
			return combat.ErrGone
		case !slices.Contains(fight.PassesSeen(), use):
			return entity.Refuse(entity.ErrNotOneOf, "that pass was not made in this fight")
		case !slices.ContainsFunc(d.Witnesses(id, use), isThief):
			return entity.Refuse(ErrNotEligible, "only an onlooker can steal a pass: nobody who is in the fight or the battle round it")
		}
		request := school.Request{Act: school.StealPass, Character: thief, Subject: use.Pass, Weapon: use.Weapon, Duel: id}
		if d.current().Characters.Get(use.By) != nil {
			request.Teacher = use.By
		} else {
			request.TeacherName = fight.NameOf(use.By)
		}
		return d.Learn(request)
	})
}
