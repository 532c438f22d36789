package persistence

import (
	"fmt"
	"testing"

	"muster/domain/chronicle"
	"muster/domain/must"
	"muster/domain/report"
)

// In this campaign Ann has beaten Rook and three hidden foes. Zorro has been deleted, and Quillon's deletion waits to be redone.
func TestThePlayersRecapOfAnOldCampaignKeepsItsSecrets(t *testing.T) {
	eachFrozen(t, "format1-hidden", func(t *testing.T, g *game, _ []byte) {
		g.redoAll()
		recap := fmt.Sprint(must.Have(report.Recap(g.Desk, chronicle.Span{}, report.PlayersCopy(g.Campaign()))))
		must.Contain(t, recap,
			"Game night 1: The someone unseen affair",
			"Someone unseen, someone unseen and someone unseen came to town.",
			"Ann cannot make out how a secret pass is done. Rolled 20 on d20",
			"Ann is in disgrace for letting a secret pass be stolen.",
			"Ann beats Rook and others (Ambush). Ann felled Rook and others in round 5. Took 1 damage")
		must.Lack(t, recap, "Vane", "Zorro", "Quillon", "spy", "Swift Sting", "Rook sees")
	})
}
