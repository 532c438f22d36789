package desk

import (
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// record adds an entry of today to an army's record, once its units are as they will be.
// It gives the draft's own copy of the army, which may be edited further.
func (tx *draft) record(armyID entity.ID, e army.Entry) *army.Army {
	e.Day = tx.Settings.Today
	a := tx.Force(armyID).Recorded(e)
	tx.Armies.Put(a)
	return a
}

// recordMuster notes men whom the GM has typed in or struck off.
func (tx *draft) recordMuster(armyID entity.ID, men int) {
	if men != 0 {
		tx.record(armyID, army.Entry{Kind: army.Mustered, Men: men})
	}
}

// applyCasualties takes a side's casualties from its units, and writes the battle in the record of each unit and army.
func (tx *draft) applyCasualties(b *battle.Battle, s battle.Side) {
	honour := army.Honour{Battle: b.ID, Name: b.Name, Day: tx.Settings.Today, Result: b.ArmyResult(s)}
	for _, t := range b.Aftermath.Result.Sides[s].Troops {
		if old := tx.Units.Get(t.Unit); old != nil {
			u := *old
			u.TakeCasualties(t.Dead+t.Captured, t.Wounded)
			u.CreditBattle(t.Fit()+t.Wounded, honour)
			tx.Units.Put(&u)
		}
	}
	for _, id := range b.Armies(s) {
		if tx.Armies.Get(id) != nil {
			tx.passCommand(b, s, tx.record(id, tx.BattleEntry(b, s, id)))
		}
	}
}

// passCommand replaces the leader of the draft's copy of an army, if they are dead or a prisoner.
// A side's own army passes to whoever led it at the end, if they are free, and an ally's to nobody.
func (tx *draft) passCommand(b *battle.Battle, s battle.Side, a *army.Army) {
	isOwn := a.ID == b.Plan.Sides[s].Army
	leader := tx.Characters.Get(a.Leader)
	if leader == nil || leader.Status == roster.Active || !isOwn && !b.Has(leader.ID) {
		return
	}
	a.Leader = 0
	if heir := b.Leader(s); isOwn && heir != nil && tx.Characters.Get(heir.ID).Status == roster.Active {
		a.Leader = heir.ID
	}
}
