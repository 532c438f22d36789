package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
)

// Harm is what the fight itself has done to the fighter.
func (f *Fighter) Harm() roster.Harm {
	harm := roster.Harm{HP: f.StartHP - f.HP, DP: f.StartDP - f.DP, Subdual: f.Subdual - f.StartSubdual, Slots: f.SlotsSpent}
	if f.Fate == Dead && !f.DiedElsewhere {
		harm.Status = roster.Dead
	}
	return harm
}

// SettleWounds notes that the fighter's damage so far is now on their sheet, so that the results leave it out.
func (f *Fighter) SettleWounds() {
	f.StartHP = f.HP
	f.StartDP = f.DP
	f.StartSubdual = f.Subdual
	f.ExcusedHP = 0
}

// Follow brings a fighter up to date with their sheet as it would stand but for this fight.
// It logs whatever that changes. Nobody who is out of the fight comes back into it.
func (a *Action) Follow(f *Fighter, sheet *roster.Character) {
	if sheet == nil || f.Harm().Status == roster.Dead {
		return
	}
	a.followHealth(f, sheet)
	a.followWounds(f, sheet)
	a.followSpells(f, sheet)
	a.followStatus(f, sheet.Status)
	a.SetTitle("Something outside the fight befalls %s.", f.Name)
}

// followHealth takes the figures of a sheet, less the fight's own damage. The starting figures move too, so that
// their difference from the present ones remains that damage.
func (a *Action) followHealth(f *Fighter, sheet *roster.Character) {
	was, harm := *f, f.Harm()
	f.MaxHP, f.MaxDP = sheet.MaxHP, sheet.MaxDP
	f.HP = min(max(sheet.HP-harm.HP, a.Core.DeadAt), f.MaxHP)
	f.DP = min(max(sheet.DP-harm.DP, 0), f.MaxDP)
	realHP := sheet.HP - harm.HP + sheet.Arms.Subdual + harm.Subdual
	f.Subdual = min(max(realHP-f.HP, 0), f.MaxHP-f.HP)
	f.StartHP = f.HP + harm.HP
	f.StartDP = f.DP + harm.DP
	f.StartSubdual = f.Subdual - harm.Subdual
	if f.Health() != was.Health() || f.Subdual != was.Subdual {
		a.Log("%s has %s.", f.Name, f.Health())
		a.endHealedConditions(f, max(f.HP-was.HP, 0))
	}
}

// followWounds ends the lasting wounds that the fighter came with, and that have since been healed on the sheet.
func (a *Action) followWounds(f *Fighter, sheet *roster.Character) {
	var unhealed []roster.Wound
	for _, w := range f.StartWounds {
		stillHas := slices.ContainsFunc(sheet.Wounds, func(other roster.Wound) bool { return other.Condition == w.Condition })
		if !stillHas && f.RemoveCondition(w.Condition) {
			a.Log("No longer: %s.", explain.Lower(a.Core.Condition(w.Condition).Name))
		} else {
			unhealed = append(unhealed, w)
		}
	}
	f.StartWounds = unhealed
}

// followSpells takes the spells that the sheet lists, and the slots that have been spent or given back there.
func (a *Action) followSpells(f *Fighter, sheet *roster.Character) {
	craft, arms := &f.Craft, &sheet.Arms
	spent := slices.Concat(arms.SlotsSpent, f.SlotsSpent)
	if slices.Equal(spent, craft.Spent) && slices.Equal(arms.Spells, craft.Known) && arms.CastsNone == craft.CastsNone {
		return
	}
	craft.Spent = spent
	craft.Known = arms.Spells
	craft.CastsNone = arms.CastsNone
	a.Log("The spells and slots of %s follow the sheet.", f.Name)
}

func (a *Action) followStatus(f *Fighter, status roster.Status) {
	switch {
	case f.DiedElsewhere && (status == roster.Dead || f.RealHP() <= a.Core.DeadAt):
	case f.DiedElsewhere:
		f.DiedElsewhere = false
		f.Fate = Senseless
		a.Log("%s is alive after all.", f.Name)
	case status == roster.Dead:
		f.DiedElsewhere = true
		a.Kill(f)
	case f.RealHP() <= a.Core.DeadAt:
		a.Kill(f)
	case f.Fate != "" && !f.Fate.IsSpellbound():
	case status == roster.Captive:
		f.Fate = Yielded
		a.Log("%s is taken prisoner.", f.Name)
		a.Show(f.Event(GaveUp).About(string(f.Fate)))
	case status == roster.Retired:
		f.Fate = Fled
		a.Log("%s leaves the fight.", f.Name)
		a.Show(f.Event(GaveUp).About(string(f.Fate)))
	case f.HP <= 0:
		a.knockOut(f)
	}
	if status != roster.Active {
		f.ReturnsAfter = 0
	}
}
