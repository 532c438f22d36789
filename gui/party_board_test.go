package gui_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// freshParty is four PCs of the ordinary classes, with no weapons and no gold.
func freshParty(_ *testing.T, file *campaignfile.File) {
	for _, who := range [][2]string{{"Ann", "fighter"}, {"Bo", "cleric"}, {"Cy", "thief"}, {"Di", "magic-user"}} {
		c := roster.New(who[0], roster.PC)
		c.Class = who[1]
		must.Have(file.AddCharacter(c))
	}
}

// fencersWithGold is four PCs who may use a sword and have none, each with the price of a first course.
func fencersWithGold(_ *testing.T, file *campaignfile.File) {
	for _, who := range [][2]string{{"Ann", "fighter"}, {"Bo", "ranger"}, {"Cy", "thief"}, {"Di", "assassin"}} {
		c := roster.New(who[0], roster.PC)
		c.Class = who[1]
		c.Gold = 300
		must.Have(file.AddCharacter(c))
	}
}

// tickRow ticks the party board's nth row, counted from 0.
func (r *robot) tickRow(n int) {
	r.Helper()
	var ticks []*widgets.CheckBox
	for _, s := range r.after("Party board").visibleTexts() {
		if tick, ok := s.control.(*widgets.CheckBox); ok && !slices.Contains(ticks, tick) {
			ticks = append(ticks, tick)
		}
	}
	press(ticks[n])
}

func TestAFreshPartyIsStudyingInUnderFifteenClicksAndRollsAMonthLater(t *testing.T) {
	r := play(t, fencersWithGold)
	clicks := 0
	click := func(label string) {
		r.tap(label)
		clicks++
	}
	click("Schools")
	click("Start 4 courses…")
	r.sees("Join Rhildric; the master rolls a Basic Pass", "100 gp in dues, a fee of 200 gp and a slot for the rapier.")
	click("Start 4 courses, for 1,200 gp")
	for _, p := range r.file().Party() {
		must.Hold(t, p.Sheet.Name+" is studying", p.Course() != nil)
	}
	must.Hold(t, "it took under 15 clicks", clicks < 15)
	must.Equal(t, "the step", r.file().History().Undo, "Start a course for 4 characters")
	r.sees("Until 1 Thaw 1, then 50%", "19 more lines are in the chronicle")

	must.Succeed(t, r.file().SetDiceMode(ask.PlayersThrow))
	r = r.restart()
	r.tap("Schools", "Advance 30 days, and roll 4 checks")
	r.throw("learning=10 11 1 20")
	r.sees("It is now 1 Thaw 1", "Ann masters", "Bo fails", "Cy masters", "Di fails")
	r.tap("Close")
	r.sees("failed; locked until level 2", "Cannot pay the 200 gp", "Start courses…")
	r.undo()
	r.sees("Advance 30 days, and roll 4 checks")
}

func TestNobodyIsProposedADebtOrASwordAgainstTheirClass(t *testing.T) {
	r := play(t, freshParty)
	r.tap("Schools")
	r.after("Bo").sees("Uses no sword")
	r.tap("Start courses…")
	r.sees("Cannot pay the 300 gp that a course takes.")
	r.seesNo("Bo", "Will owe")
	r.after("Cy").pick("Nothing for now", "Join Rhildric; the master rolls a Basic Pass")
	r.sees("Will owe 300 gp.", "Cy cannot pay in full")
	r.tap("Start 1 course, for 300 gp")
	must.Equal(t, "the students", len(r.campaign().Students.All()), 1)

	r.tap("Bo", "Rhildric", "Join Rhildric…")
	r.sees("Bo is a cleric, who uses none")
	r.tap("Join for life, for 100 gp")
	r.seesNo("Have the master roll")
	r.tap("Begin the course…")
	r.seesNo("Rapier", "Spend a free slot")
	r.pick("None, by class", "Sabre")
	r.tap("Begin, for 200 gp")
	must.Equal(t, "the sword that the GM chose", r.pupil("Bo").Course().Weapon, "sabre")
}

func TestWrappedTextHasItsRoomAsSoonAsTheWindowShrinks(t *testing.T) {
	r := atSchool(t, enrolled)
	r.muster.Window().Resize(fyne.NewSize(1900, 1000))
	r.settle()
	r.muster.Window().Resize(r.canvas().Content().MinSize())
	must.Equal(t, "what does not fit", misfits(r.canvas().Content(), r.canvas().Size()), nil)
}

func TestTheBoardsFormFollowsEachChoiceAndAsksForTheMastersDiceTogether(t *testing.T) {
	r := play(t, pupils)
	r.tap("Schools", "Start 3 courses…")
	r.seesNo("debt")
	r.after("Brannoc").pick("Join Rhildric; the master rolls a Basic Pass", "Join Mendacan; the master rolls a Basic Pass")
	r.sees("a fee of 200 gp and a slot for tumbling")
	r.pick("Iron Shirt (chamber 1, 1 month)", "Nothing for now")
	r.tap("Start 2 courses, for 600 gp")
	r.throw("which basic pass=4 1")
	r.sees("Rhildric | Show of Force | Until 1 Thaw 1", "Mendacan", "No school | Idle")
	r.undo()
	must.Equal(t, "students after one undo", len(r.campaign().Students.All()), 0)
}

func TestTheBoardPausesAndSendsAwayThoseWhoAreTicked(t *testing.T) {
	r := play(t, fencersWithGold)
	r.tap("Schools", "Start 4 courses…", "Start 4 courses, for 1,200 gp")
	r.letTimePass("+ Week")
	r.tap("Pause (4)")
	r.sees("Paused with 23 days to go")
	r.tap("Resume (4)")
	r.tickRow(1)
	r.tickRow(3)
	r.tap("Mark away (2)")
	r.letTimePass("+ Week")
	r.sees("Away, with 23 days to go", "Until 1 Thaw 1")
	r.tap("Mark back (2)")
	r.sees("Until 8 Thaw 1", "Advance 23 days, and roll 4 checks")
	must.Equal(t, "Ann's last day", r.pupil("Ann").Course().Due, 30)
	must.Equal(t, "Di's last day", r.pupil("Di").Course().Due, 37)
}

func TestTheBoardRollsEveryTheftThatIsDueAndPrints(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		pupils(t, file)
		for _, p := range file.Party()[:2] {
			theft := school.Request{Act: school.StealPass, Character: p.Character, Subject: "Swift Sting"}
			must.Succeed(t, file.Scripted(&ask.Script{Faces: []string{"1"}}, func() error { return file.Learn(theft) }))
			must.Succeed(t, file.EditCharacter(p.Character, "the level", func(c *roster.Character) error {
				c.Level++
				c.Hidden = c.Name == "Brannoc"
				return nil
			}))
		}
	})
	r.tap("Schools")
	r.sees("Swift Sting: stolen; check due, 30%")
	r.tap("Roll thefts (2)")
	r.throw("mastering=6 7")
	r.sees("Edda masters Swift Sting", "Brannoc has not got Swift Sting right yet")
	r.tap("Close", "Print", "Save Markdown")
	r.sees("Page 1 of 1")
	r.pick("Copy", "Players' copy")
	r.tap("Save Markdown")
	must.Contain(t, read(inFolder("Party board.md")), "Brannoc", "stolen; check at level 6")
	must.Lack(t, read(inFolder("Party board (players).md")), "Brannoc", "unseen", "stolen;")
}

func TestOneWhoJoinsInPlayIsOfferedTheSlotsAndWarnedOfTheDebtButGetsNoFreePass(t *testing.T) {
	r := play(t, freshParty)
	r.tap("Schools", "Cy")
	r.seesNo("Kung-fu")
	r.tap("Mendacan", "Join Mendacan…")
	r.sees("Spend a free slot on tumbling", "Cy has 0 gp, and will owe 100 gp.")
	r.tap("Join for life, for 100 gp")
	r.seesNo("Start out knowing it", "Roll a starting pass")
	r.tap("Have the master roll, for 200 gp")
	r.sees("a slot for the rapier", "Cy is 100 gp in debt, and will owe 300 gp.")
	r.tap("Cancel", "Begin the course…")
	r.write("Bellini")
	r.fill("Fee, gp", "50")
	r.tap("Begin, for 50 gp")
	r.sees("Taught by Bellini.")
	r.tap("Give it up", "Party board", "Start courses…")
	r.after("Cy").pick("Nothing for now", "The master rolls a Basic Pass")
	r.after("Cy").sees("Taught by Bellini.")
}

func TestSomethingLearnedEarlierIsRecordedOnItsDay(t *testing.T) {
	r := atSchool(t, enrolled)
	r.letTimePass("+ Month")
	r.tap("Already knows…", "1. Show of Force")
	r.refused("is still to come", func() { r.fill("Learned on, if earlier", "2 Thaw 1\n") })
	r.fill("Learned on, if earlier", "12 Frost 1\t2\n")
	r.toggleCampaignPage()
	r.sees("12 Frost 1 | Edda masters Show of Force")
	must.Equal(t, "the level", r.pupil("Edda").Study("Show of Force").Level, 2)
}
