package widgets

import (
	"fyne.io/fyne/v2"

	"muster/domain/entity"
)

// Tab is one of the window's tabs.
type Tab interface {
	Content() fyne.CanvasObject
	// Refresh shows the campaign as it now stands. It issues no command.
	Refresh()
}

// Stepper is a tab with one obvious next thing to do.
type Stepper interface {
	// Step does the next thing.
	Step()
	// Keep saves dice that were typed but not yet entered, before the campaign closes.
	Keep()
}

// FightViewer is a tab that may have a battle or a fight in view, for the players' window to follow.
type FightViewer interface {
	// InView is the id of that battle or fight, or 0.
	InView() entity.ID
}

// SecretKeeper is a tab with something to put out of sight when another tab is turned to.
type SecretKeeper interface{ Leave() }

// SharedScreen is a tab that is sometimes put in a player's hands. The rest of the window must then give nothing away.
type SharedScreen interface{ PlayersLooking() bool }

// The names of the tabs.
const (
	RosterTab  = "Roster"
	ArmiesTab  = "Armies"
	BattleTab  = "Battle"
	DuelTab    = "Duel"
	SchoolsTab = "Schools"
)

// CampaignPage names the page behind the date, which is visited as a tab is.
const CampaignPage = "Campaign"

// Visit is what another tab asks a tab to show.
type Visit struct {
	ID      entity.ID
	Subject string
}

// Visitable is a tab that can be visited.
type Visitable interface{ Visit(Visit) }
