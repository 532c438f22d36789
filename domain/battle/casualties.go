package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Troop is a unit's part in a battle.
type Troop struct {
	// Unit is zero for reinforcements that belong to no army.
	Unit     entity.ID `json:"unit,omitempty"`
	Name     string    `json:"name"`
	Started  int       `json:"started"`
	StartAP  int       `json:"start_ap"`
	Dead     int       `json:"dead,omitempty"`
	Wounded  int       `json:"wounded,omitempty"`
	Captured int       `json:"captured,omitempty"`
	// Missing counts those who started, but have since been taken from the unit outside the battle.
	Missing int `json:"missing,omitempty"`
}

// Fit counts the men still able to fight.
func (t Troop) Fit() int { return t.Started - t.Lost() }

// Lost counts the dead, wounded and captured.
func (t Troop) Lost() int { return t.Dead + t.Wounded + t.Captured }

// FitAP is the fit men's share of the unit's AP.
func (t Troop) FitAP() int { return explain.Share(t.StartAP, t.Fit(), t.Started) }

func troopsOf(units []*army.Unit, m *rules.MassBattle) []Troop {
	var troops []Troop
	for _, u := range units {
		if u.Present > 0 {
			troops = append(troops, Troop{Unit: u.ID, Name: u.Name, Started: u.Present, StartAP: u.Points(m).Total()})
		}
	}
	return troops
}

func (r *SideState) fitMen() int {
	men := 0
	for _, t := range r.Troops {
		men += t.Fit()
	}
	return men
}

func (r *SideState) lostAP() int { return max(r.DawnAP-r.AP, 0) }

// fallenMen is today's loss in men: the same share of the troops as of the AP. While any AP are left, so is one man.
func (r *SideState) fallenMen() int {
	fallen := explain.Share(r.fitMen(), r.lostAP(), r.DawnAP)
	if r.AP > 0 && fallen > 0 && fallen == r.fitMen() {
		return fallen - 1
	}
	return fallen
}

// countLosses turns today's lost AP into dead and wounded, and returns the
// day's wounded in AP and, by unit, in men.
func (r *SideState) countLosses(woundedPercent int) (woundedAP int, wounded []int) {
	fit := make([]int, len(r.Troops))
	for i, t := range r.Troops {
		fit[i] = t.Fit()
	}
	fallen := r.fallenMen()
	lost := explain.Apportion(fallen, fit)
	wounded = explain.Apportion(explain.DivUp(fallen*woundedPercent, 100), lost)
	for i := range r.Troops {
		r.Troops[i].Wounded += wounded[i]
		r.Troops[i].Dead += lost[i] - wounded[i]
	}
	woundedAP = explain.DivUp(r.lostAP()*woundedPercent, 100)
	r.WoundedAP += woundedAP
	r.DeadAP += r.lostAP() - woundedAP
	r.DawnAP = r.AP
	return woundedAP, wounded
}

// woundedPercent is the part of a side's losses today that are only wounded.
// A withdrawal by night does not change how the day's fighting went.
func (b *Battle) woundedPercent(s Side) int {
	if b.State.lost(s) && b.State.Ending != withdrew {
		return b.Rules.LoserWounded
	}
	return b.Rules.WinnerWounded
}

// Casualties is one side's casualties.
type Casualties struct {
	Troops []Troop `json:"troops,omitempty"`
	// AP is the whole side counted in Army Points rather than men.
	AP      Troop  `json:"ap"`
	Working string `json:"working"`
}

// Men adds the units up.
func (t Casualties) Men() Troop {
	var all Troop
	for _, u := range t.Troops {
		all.Started += u.Started
		all.StartAP += u.StartAP
		all.Dead += u.Dead
		all.Wounded += u.Wounded
		all.Captured += u.Captured
	}
	return all
}

// Casualties counts a side's casualties as they stand, with the GM's decisions.
func (b *Battle) Casualties(s Side) Casualties {
	side := b.State.Sides[s]
	side.Troops = slices.Clone(side.Troops)
	working := fmt.Sprintf("%s of %s AP lost is %s of %s, and %d%% of those are only wounded.", explain.Number(side.lostAP()),
		explain.Number(side.DawnAP), explain.Number(side.fallenMen()), army.CountMen(side.fitMen()), b.woundedPercent(s))
	if b.State.Day > 1 {
		working = "On the last day, " + working + " Earlier days' losses are added."
	}
	side.countLosses(b.woundedPercent(s))
	troops := side.Troops
	ap := Troop{Started: b.FieldedAP(s), Dead: side.DeadAP, Wounded: side.WoundedAP}
	ap.keepPossible()
	for i := range troops {
		troops[i].keepPossible()
	}
	switch decided := b.Aftermath.Decisions.Sides[s]; {
	case decided.Troops != nil:
		troops = decided.Troops
		working = "The GM has edited these figures."
		men := Casualties{Troops: troops}.Men()
		shares := explain.Apportion(ap.Started, []int{men.Dead, men.Wounded, men.Captured, men.Fit()})
		ap = Troop{Started: ap.Started, Dead: shares[0], Wounded: shares[1], Captured: shares[2]}
	case decided.WoundedTaken:
		for i := range troops {
			troops[i].captureWounded()
		}
		ap.captureWounded()
	}
	troops, limits := side.limitToMenLeft(troops)
	return Casualties{Troops: troops, AP: ap, Working: working + limits}
}

// keepPossible corrects the counts that an earlier release stored for a night passed under rules that were out of bounds.
func (t *Troop) keepPossible() {
	fallen := min(max(t.Dead+t.Wounded, t.Dead, 0), t.Started)
	t.Dead = min(max(t.Dead, 0), fallen)
	t.Wounded = fallen - t.Dead
}

func (t *Troop) captureWounded() {
	t.Captured = t.Wounded
	t.Wounded = 0
}
