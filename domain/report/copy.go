package report

import (
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Copy says who a printout is for. Its zero value is the GM's copy, and only PlayersCopy makes the players'.
type Copy struct {
	// players has the printout hold only what the players may know.
	players bool
	// Side, if set, stands in for a battle's own players' side.
	Side *battle.Side
	// redactor hides nobody in the GM's copy.
	redactor
}

// PlayersCopy is the copy that keeps a campaign's secrets.
func PlayersCopy(c *campaign.Campaign) Copy { return Copy{players: true, redactor: newRedactor(c)} }

func (c Copy) label() string {
	if c.players {
		return "Players' copy"
	}
	return "GM's copy"
}

// mayKnowAffairsOf reports whether the copy may tell of a character's learning and purse.
func (c Copy) mayKnowAffairsOf(who *roster.Character) bool {
	return !c.players || who != nil && who.IsVisiblePC()
}

// checkNotHidden refuses the players' copy of a hidden character's own sheet.
func (c Copy) checkNotHidden(id entity.ID, name string) error {
	if c.isHidden(id) {
		return entity.Refuse(ErrNothingToPrint, "%s is hidden from the players, so there is only the GM's copy", name)
	}
	return nil
}
