package gui_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

func TestAThirdFighterJoinsADuelAndItGoesOnAsAMelee(t *testing.T) {
	r := dueling(t, onPaper)
	r.playSwiftStingRound()
	r.tap("A third fighter joins…")
	r.pick("Who joins", "Pike")
	r.tap("Brannoc", "Make it a melee")
	r.sees("The duel becomes a melee.", "Pike joins the fight.", "Edda makes Swift Sting for 4.", "36/40 hp", "Cut sword arm")
	must.Equal(t, "the sides", r.campaign().Fights()[0].Sides, [2]string{"Edda", "Brannoc and Pike"})

	r.nextStep()
	r.throw("initiative=1 5 9")
	r.sees("Round 2: Edda acts first.")
	r.tap("Record", "Save Markdown", "Close")
	must.Contain(t, read(inFolder("Dawn.md")), "South Seas melee to yielding", "round, on the plot", "round, in the melee")

	r.undo()
	r.undo()
	r.sees("Edda: where do you move?", "Round 2", "36/40 hp")
	r.menu("Edit", "Redo")
	r.menu("View", "Players' window")
	must.Contain(t, r.playersScreen(), "Pike | 40/40 hp", "Edda makes Swift Sting for 4.")
}

func TestWhoeverJoinsADuelIsProposedForTheSideOfTheirOwnKind(t *testing.T) {
	r := againstTheGM(t, func(*roster.Character) {})
	r.seesNo("A third fighter joins…")
	r.tap("Show the GM's view", "A third fighter joins…")
	r.pick("Who joins", "Pike")
	r.tap("Make it a melee")
	must.Equal(t, "the sides", r.campaign().Fights()[0].Sides, [2]string{"Edda", "Brannoc and Pike"})
}

func TestADuelsSetUpBecomesAMeleesWithItsTerms(t *testing.T) {
	r := play(t, fencers)
	r.arrangeDuel()
	r.tap("First blood", "In public", "Fanatic: never yields", "Asks before making a pass", "A third fighter joins…", "Make it a melee")
	r.sees("Begin the melee")
	setup := r.melee().Setup
	must.Hold(t, "it is to first blood, in public", setup.Terms == d20.ToFirstBlood && setup.Public)
	must.Hold(t, "Edda keeps her manner", setup.Entrants[0].Fanatic && setup.Entrants[0].AsksFirst)
}

func TestThoseWhoFellBeforeThePlotAreSavedOrSlainAtTheEnd(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := dawn(t, file, onPaper)
		thug := must.Have(file.AddCharacter(newCharacter("Thug", roster.NPC, 1, 5)))
		must.Succeed(t, file.EnterMelee(id, 1, thug))
		must.Succeed(t, file.BeginFight(id))
		must.Succeed(t, file.OverruleFighter(id, thug, d20.Ruling{HP: -2}, ""))
		must.Succeed(t, file.TakeToPlot(id))
		must.Succeed(t, file.QuitFight(id, file.Party()[1].Character, d20.Yielded))
		must.Equal(t, "the game", file.Campaign().FightSummary(id).Game, combat.SouthSeas)
	})
	r.seesNo("Dies unless saved.")
	r.tap("Those who fell earlier", "Thug is saved")
	r.sees("Thug: Took 7 damage, leaving -2/5 hp. Dies unless saved.")
	r.tap("Those who fell earlier", "Put Thug to death")
	r.sees("Thug is put to death.")
	r.undo()
	r.tap("Those who fell earlier", "Thug is saved", "Apply to the roster")
	must.Equal(t, "the thug", r.character("Thug").Status, roster.Active)
}

func TestABattlesDuelThatBecomesAMeleeStillGoesBackToTheBattle(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		addMonk(t, file)
	})
	r.challenge()
	r.throw("challenge accepted=1", "level of the foe=5")
	r.tap("Fight…")
	r.sees("OSRIC melee | South Seas melee | South Seas duel")
	r.tap("South Seas duel", "Fight", "Begin the duel", "A third fighter joins…")
	r.pick("Who joins", "Wen")
	r.tap("Make it a melee", "Play it out", "Apply, and back to the battle")
	r.seesNo("Fight…")
	must.Equal(t, "fights waiting", len(r.battle().WaitingFights()), 0)
}
