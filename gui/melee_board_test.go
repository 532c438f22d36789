package gui_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// menuArrow is how the robot reads a menu's button that has no label.
const menuArrow = "foreground_arrow-drop-down.svg"

// addGuards adds so many guards of level 1, with 6 hit points, AC 10 and short swords.
func addGuards(file *campaignfile.File, count int) (ids []entity.ID) {
	for i := range count {
		c := newCharacter(fmt.Sprint("Guard ", i+1), roster.NPC, 1, 6)
		c.Arms.Wield("short sword")
		ids = append(ids, must.Have(file.AddCharacter(c)))
	}
	return ids
}

// guardRoom opens the window on the set-up of "Guard room": Edda and Brannoc against some guards, with all dice thrown.
func guardRoom(t *testing.T, game combat.Game, guards int) *robot {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fencers(t, file)
		id := must.Have(file.AddFight(game, "Guard room"))
		must.Succeed(t, file.EnterMelee(id, 0, file.Party()[0].Character, file.Party()[1].Character))
		must.Succeed(t, file.EnterMelee(id, 1, addGuards(file, guards)...))
	})
	r.tap("Duel")
	return r
}

// drawSwords begins a South Seas melee in the guard room, with Edda first, then Brannoc and then the guards.
func (r *robot) drawSwords() {
	r.Helper()
	r.tap("Like foes share an initiative die", "Begin the melee")
	r.write("\n")
	r.throw("initiative=1 3 10")
}

func (r *robot) fighter(name string) *melee.Combatant { return r.melee().Fighter(r.character(name).ID) }

func TestTwoFencersBeatFiveGuardsWithAPassACalledShotSandAndAChandelier(t *testing.T) {
	r := guardRoom(t, combat.OSRIC, 5)
	r.sees("Edda will be without Swift Sting, Surgeon's Knife and Sword Cities fencing.")
	r.tap("Fight by the South Seas rules")
	r.seesNo("will be without")
	r.drawSwords()

	// THAC0 15 against AC 10 needs 5, and a pass of the first tier a hit by 5.
	r.sees("Attack with the rapier | 5+ (80%)", "Swift Sting | 10+ (55%)")
	r.tap("Swift Sting")
	r.throw("attack=17", "damage=3")
	r.sees("Edda makes Swift Sting.", "#1 | 3", "Cut sword arm: #1")
	r.after("Swift Sting was seen. Who tries to steal it?").tap("Pike")
	r.fits()
	r.throw("understanding=1")
	r.sees("Pike sees how Swift Sting is done")
	r.tap("Close")

	r.act("Stunts", "Cut the obvious rope")
	r.tap("#3", "#4", "#5", "#5")
	r.sees("Aimed at Guard 2, with Guard 3 and Guard 4 in the area.")
	r.fits()
	r.write("\n")
	r.throw("aiming the fall=15", "leap clear=2", "damage=7", "leap clear=2", "damage=8", "leap clear=2", "damage=6")
	r.sees("2 left", "#2 | × | #3 | × | #4 | × | #5 | 6")
	r.throw("attack=2", "attack=2")

	r.throw("initiative=3 1 10")
	r.tap("#5", "Throw sand or a drink")
	r.throw("throw in the eyes=15", "save=2", "rounds=3")
	r.sees("Sand in the eyes: #5")
	r.tap("#5")
	r.pick("No called shot", "Called: legs")
	r.sees("Attack with the rapier | 9+ (60%)")
	r.write("\n")
	r.throw("called shot=10", "damage=4", "rounds useless=5", "dex check=3")
	r.sees("Leg disabled")
	r.throw("attack=2", "attack=2")

	r.throw("initiative=1 3 10")
	r.write("\n")
	r.throw("attack=6", "damage=1")
	r.write("\n")
	r.throw("attack=6", "damage=2")
	r.sees("Won by Edda and Brannoc", "Yielded.")
	must.Hold(t, "Enter cannot apply the results unseen", r.canvas().Focused() == nil)
	r.fits()
	r.after("The toll").after("Guard 5").tap("Put to death")
	r.tap("Apply to the roster")
	must.Equal(t, "the guard who was spared", r.character("Guard 1").Status, roster.Active)
	must.Equal(t, "the guard who was slain", r.character("Guard 5").Status, roster.Dead)
}

func TestAFencerSeizesAnImprovisedWeaponAndTossesACloak(t *testing.T) {
	r := guardRoom(t, combat.SouthSeasMelee, 2)
	r.drawSwords()
	r.act("Stunts", "Seize an improvised weapon")
	r.tap("Try it")
	seized := r.melee().Rules.Improvised[0].Name
	r.sees("Attack with the " + seized)
	r.act("Stunts", "Toss the cloak")
	r.throw("toss of the cloak=19")
	must.Hold(t, "the guard is under the cloak", r.fighter("Guard 1").HasCondition("cloaked"))
}

func TestWhatAFencerCannotDoIsDimmedWithItsReason(t *testing.T) {
	r := guardRoom(t, combat.SouthSeasMelee, 2)
	r.tap("Nothing within reach to seize or topple")
	r.pick("Rapier", "Bare hands")
	r.drawSwords()
	r.sees("Swift Sting | It was learned on the rapier.")
	r.seesInMenu("Stunts", "Topple something heavy  ·  There is nothing within reach here.")
	before := r.file().History()
	r.tap("Swift Sting")
	must.Equal(t, "the history", r.file().History(), before)
}

func TestASecondCalledShotIsDimmedWithItsReason(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fencers(t, file)
		edda := file.Party()[0].Character
		must.Succeed(t, file.EditCharacter(edda, "the off hand", func(c *roster.Character) error {
			c.Arms.OffHand = "main-gauche"
			return nil
		}))
		id := must.Have(file.AddFight(combat.SouthSeasMelee, "Alley"))
		must.Succeed(t, file.EnterMelee(id, 0, edda))
		must.Succeed(t, file.EnterMelee(id, 1, addGuards(file, 1)...))
		must.Succeed(t, file.BeginFight(id))
	})
	r.write("\n")
	r.throw("initiative=1 9")
	r.pick("No called shot", "Called: head")
	r.write("\n")
	r.throw("called shot=1", "attack=1")
	r.sees("No called shot", "There is one called shot a round.", "Attack with the main-gauche, off hand")
	must.Hold(t, "the choice of a part is dimmed", find[*widgets.Picker[string]](r, "No called shot").Disabled())
	r.seesInMenu("Stunts", "Throw sand or a drink  ·  There is one called shot a round.")
}

func TestTheLastTwoTakeToThePlotAndUndoBringsTheMeleeBack(t *testing.T) {
	r := guardRoom(t, combat.SouthSeasMelee, 1)
	r.drawSwords()
	r.command("flees brannoc")
	r.seesNo("Take to the plot")
	r.tap("End the turn")
	r.throw("attack=1")
	r.sees("Next: play round 2")
	r.tap("Take to the plot")
	must.Equal(t, "the duel's round", r.duel().State.Round, 2)
	r.sees("Stand Fast")
	r.undo()
	r.sees("Take to the plot", "Fled")
}

func TestLikeFoesAreSetUpTogetherAndYieldTogether(t *testing.T) {
	r := guardRoom(t, combat.SouthSeasMelee, 4)
	r.after("Guard × 4").tap(menuArrow, "Fanatic: never yields")
	r.after("Guard × 4").tap(menuArrow, "List them one by one")
	r.after("Guard 4").tap("Back")
	r.drawSwords()
	for _, c := range r.melee().On(1) {
		must.Equal(t, c.Name+" is a fanatic, and stands back", [2]bool{c.Fanatic, c.Back}, [2]bool{true, c.Name == "Guard 4"})
	}
	r.tap("#4")
	r.sees("Attack with the rapier | Guard 4 stands back")
	r.tap("Circumstances", "Within reach all the same")
	r.sees("Attack with the rapier | 5+ (80%)")
	r.command("yields all who stand")
	r.tap("Put all 4 to death")
	must.Equal(t, "the fate of Guard 2", r.fighter("Guard 2").Fate, d20.Dead)
	r.undo()
	must.Equal(t, "the fate of Guard 3, after one undo", r.fighter("Guard 3").Fate, d20.Yielded)
}

func TestAClickOnAFriendGivesThemTheTurnOrShowsTheirFiguresWithoutLeavingTheFight(t *testing.T) {
	r := guardRoom(t, combat.OSRIC, 2)
	r.winInitiative()
	r.tap("Brannoc")
	must.Equal(t, "who acts", r.melee().Actor().Name, "Brannoc")
	r.write("\n")
	// A click on the ladder takes the keyboard from the die, which must get it back.
	r.canvas().Unfocus()
	r.tap("Edda")
	r.throw("attack=1")
	r.tap("Brannoc")
	must.Equal(t, "who acts next", r.melee().Actor().Name, "Edda")
	r.after("Guard × 2").sees("Brannoc", "Attack with the rapier")
}

func TestNobodyRidesIntoAMeleeUnasked(t *testing.T) {
	r := guardRoom(t, combat.OSRIC, 1)
	file := r.file()
	knight := newCharacter("Gawen", roster.PC, 5, 30)
	knight.Arms.Mount = "heavy"
	must.Have(file.AddCharacter(knight))
	r = r.restart()
	r.tap("Duel")
	r.pick("Add from the roster", "Gawen")
	must.Equal(t, "the mount unasked", r.melee().Setup.Entrant(r.character("Gawen").ID).Mount, "")
	r.tap("Mounted", "Begin the melee")
	must.Equal(t, "the mount", r.fighter("Gawen").Mount, "heavy")
}

func TestTwentySixFightersAreInViewAtOnce(t *testing.T) {
	estimating(t, 1)
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := must.Have(file.AddFight(combat.OSRIC, "Crowd"))
		for i := range 26 {
			// No two are alike, so each has a line.
			c := newCharacter(fmt.Sprintf("Fighter %c", 'A'+i), roster.NPC, 1, 6)
			must.Succeed(t, file.EnterMelee(id, melee.Side(min(i/6, 1)), must.Have(file.AddCharacter(c))))
		}
		must.Succeed(t, file.BeginFight(id))
	})
	// The menu bar takes 25 of the screen's 768.
	r.muster.Window().Resize(fyne.NewSize(1366, 743))
	r.tap("Fighter Z")
	last := find[*widgets.Chip](r, "Fighter Z")
	bottom := r.app.Driver().AbsolutePositionForObject(last).Y + last.Size().Height
	foot := find[*widgets.Button](r, "Bring in")
	room := r.app.Driver().AbsolutePositionForObject(foot).Y + foot.Size().Height
	must.Hold(t, fmt.Sprintf("the last line ends at %v, within %v", bottom, room), bottom <= room && bottom > 500)
}
