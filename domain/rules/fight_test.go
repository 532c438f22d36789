package rules

import (
	"testing"

	"muster/domain/must"
)

func TestFightsShareTheirRulesUntilTheTablesChange(t *testing.T) {
	set := must.Have(Standard())
	melee := set.OSRICFight()
	duel := set.SouthSeasFight()
	must.Hold(t, "each game has its own", duel.SouthSeas && !melee.SouthSeas)
	must.Hold(t, "the next fights have the same", set.OSRICFight() == melee && set.SouthSeasFight() == duel)
	switched := must.Have(set.WithSwitches(nil))
	must.Hold(t, "a fight by other tables has those", switched.OSRICFight().OSRIC == switched.OSRIC && switched.OSRIC != melee.OSRIC)
}
