package army

import (
	"fmt"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

const maxWage = 1_000_000

// Pay is who pays an army, and what it is owed.
type Pay struct {
	// Paymaster is 0 for an army that costs nothing.
	Paymaster entity.ID
	// Since is the last payday, or else the day on which the army came to have a paymaster.
	Since calendar.Day
	// Owed is the wages that have been left unpaid, in gold.
	Owed int
}

// Wage is what one of the unit's men draws in a month, in silver.
func (u *Unit) Wage(r *rules.Set) int {
	if u.OwnWage != nil {
		return *u.OwnWage
	}
	return u.PaidAs(r.Troops).Wage
}

// Wages is what the force's fit and wounded men draw in a month, in gold. Leaders and casters draw nothing.
func (f Force) Wages(r *rules.Set) explain.Sum {
	var wages explain.Sum
	silver := 0
	for _, u := range f.Units {
		due := u.Living() * u.Wage(r)
		label := fmt.Sprintf("%s, %s at %s sp", u.Name, CountMen(u.Living()), explain.Number(u.Wage(r)))
		wages = wages.Add(label, due/r.Troops.SilverAGold)
		silver += due
	}
	return wages.AdjustTo("odd silver, rounded up", explain.DivUp(silver, r.Troops.SilverAGold))
}
