package battle

import (
	"cmp"
	"math/big"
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
}

// Fit counts the men still able to fight.
func (t Troop) Fit() int { return t.Started - t.Dead - t.Wounded - t.Captured }

// FitAP is the fit men's share of the unit's AP.
func (t Troop) FitAP() int { return share(t.StartAP, t.Fit(), t.Started) }

func troopsOf(units []*army.Unit, m *rules.Mass) []Troop {
	var troops []Troop
	for _, u := range units {
		if u.Present > 0 {
			troops = append(troops, Troop{Unit: u.ID, Name: u.Name, Started: u.Present, StartAP: u.Points(m).Total()})
		}
	}
	return troops
}

func (r *Ranks) fit() int {
	men := 0
	for _, t := range r.Troops {
		men += t.Fit()
	}
	return men
}

func (r *Ranks) lostAP() int { return max(r.DawnAP-r.AP, 0) }

// fallen is today's loss in men: the same share of the troops as of the AP.
func (r *Ranks) fallen() int { return share(r.fit(), r.lostAP(), r.DawnAP) }

// countLosses turns today's lost AP into dead and wounded, and returns the
// day's wounded in AP and, by unit, in men.
func (r *Ranks) countLosses(woundedPercent int) (woundedAP int, wounded []int) {
	fit := make([]int, len(r.Troops))
	for i, t := range r.Troops {
		fit[i] = t.Fit()
	}
	fallen := r.fallen()
	lost := spread(fallen, fit)
	wounded = spread(explain.Up(fallen*woundedPercent, 100), lost)
	for i := range r.Troops {
		r.Troops[i].Wounded += wounded[i]
		r.Troops[i].Dead += lost[i] - wounded[i]
	}
	woundedAP = explain.Up(r.lostAP()*woundedPercent, 100)
	r.WoundedAP, r.DeadAP, r.DawnAP = r.WoundedAP+woundedAP, r.DeadAP+r.lostAP()-woundedAP, r.AP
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

// share is n x part / whole, rounded to nearest.
func share(n, part, whole int) int {
	if whole == 0 {
		return 0
	}
	quotient, remainder := mulDiv(n, part, whole)
	return quotient + explain.Nearest(remainder, whole)
}

// mulDiv divides a x b by c. The product of men and AP can overflow an int.
func mulDiv(a, b, c int) (quotient, remainder int) {
	q := new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b)))
	q, r := q.QuoRem(q, big.NewInt(int64(c)), new(big.Int))
	return int(q.Int64()), int(r.Int64())
}

func total(figures []int) int {
	sum := 0
	for _, n := range figures {
		sum += n
	}
	return sum
}

// spread divides n in proportion to weights by largest remainder; of equal
// remainders the earlier wins. If n is within the weights' total, no part exceeds its weight.
func spread(n int, weights []int) []int {
	parts, whole := make([]int, len(weights)), total(weights)
	if whole == 0 {
		return parts
	}
	remainders, order := make([]int, len(weights)), make([]int, len(weights))
	for i, w := range weights {
		parts[i], remainders[i] = mulDiv(n, w, whole)
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(remainders[j], remainders[i]) })
	for _, i := range order[:n-total(parts)] {
		parts[i]++
	}
	return parts
}
