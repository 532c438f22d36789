package campaign

import (
	"muster/domain/combat"
	"muster/domain/explain"
)

// KeptOf counts what the campaign holds that is out of sight while it does not play a game, as in "2 armies and 1 battle".
// It is empty if there is nothing.
func (c *Campaign) KeptOf(game combat.Game) string {
	var kept []string
	count := func(n int, one, many string) {
		if n > 0 {
			kept = append(kept, explain.Count(n, one, many))
		}
	}
	switch game {
	case combat.OSRIC:
		count(len(c.Armies.All()), "army", "armies")
		count(len(c.BattleList()), "battle", "battles")
	case combat.Saga:
		count(len(c.SagaSheets.All()), "saga sheet", "saga sheets")
		count(len(c.Groups.All()), "group", "groups")
	}
	return explain.List(kept, "and")
}
