package gui_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/must"
	"muster/domain/sample"
	"muster/persistence/campaignfile"
)

// playingOnly is a campaign that prepare has filled, and that plays one game.
func playingOnly(game combat.Game, prepare func(*testing.T, *campaignfile.File)) func(*testing.T, *campaignfile.File) {
	return func(t *testing.T, file *campaignfile.File) {
		prepare(t, file)
		must.Succeed(t, file.SetGames(must.Have(combat.GamesOf(game))))
	}
}

func TestANewCampaignIsAskedWhatItPlays(t *testing.T) {
	r := firstRun(t)
	r.tap("New campaign…")
	r.write("Isles")
	r.tap("OSRIC", "South Seas", "The saga", "Create")
	r.sees("must play at least one game")
	r.tap("South Seas", "Create", "Battle")
	r.sees("This campaign does not play OSRIC", "This tab would hold mass battles", "Campaign > Games")
	r.tap("Armies")
	r.sees("does not play OSRIC or the saga")
	r.tap("Duel")
	r.sees("New duel", "New melee")
	r.seesNo("kirmish", "OSRIC")
	r.tap("New melee")
	r.write("\n")
	r.seesNo("OSRIC")
	must.Equal(t, "the melee's rules", r.campaign().Fights()[0].Game, combat.SouthSeasMelee)
	r.menu("Campaign", "Rules…")
	r.sees("South Seas duels")
	r.seesNo("Mass battles", "Kung-fu", "Saga")
	r.tap("Melees")
	r.sees("How classes fight", "Horses")
	r.tap("Close", "Battle", "Play OSRIC too")
	r.sees("New battle", "Undo: Play OSRIC and South Seas")
	r.undo()
	r.sees("This campaign does not play OSRIC")
}

func TestWithOnlyOSRICNothingSpeaksOfDuelsOrSchools(t *testing.T) {
	r := play(t, playingOnly(combat.OSRIC, party))
	r.seesNo("South Seas", "In a duel", "Defence pool")
	r.tap("More")
	r.seesNo("saga")
	r.tap("Duplicate", "Duel")
	r.seesNo("New duel", "blank plot", "kirmish")
	r.tap("Schools")
	r.seesNo("No school")
	r.tap("Edda")
	r.sees("Iron Shirt")
	r.seesNo("Secret passes", "Styles", "Saw a pass")
	r.menu("Go", "Find anything…")
	r.write("show of force")
	r.sees("Nothing matches.")
}

func TestWhatAHiddenGameHoldsCanStillBeReached(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) { must.Succeed(t, sample.Build(file.Desk)) })
	r.menu("Campaign", "Games…")
	r.tap("OSRIC", "The saga", "Play these", "Battle")
	r.sees("The campaign still keeps its")
	r.tap("Look at what is kept")
	r.sees("Skirmish at Eel Ford")
	r.command("sir oldrich sheet")
	r.seesNo("Print saga sheet")
	r.tap("More", "Show the saga sheet")
	r.sees("Print saga sheet")
}

func TestWithOnlyTheSagaNothingSpeaksOfClassesOrHitPoints(t *testing.T) {
	r := play(t, playingOnly(combat.Saga, party))
	r.seesNo("Hit points", "HP", "Fighter", "THAC0", "Level up", "Award")
	for _, search := range []string{"bestiary", "ogre", "edda studies"} {
		r.menu("Go", "Find anything…")
		r.write(search)
		r.sees("Nothing matches.")
		r.escape()
	}
	r.tap("Schools")
	r.sees("No group to train yet")
	r.tap("Armies", "New group")
	r.write("\n")
	r.seesNo("Armies for battle")
	r.tap("Schools")
	r.sees("Turb", "Practising together")
}
