package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

const barred = "The rules do not allow this"

// pupils is two fighters with rapiers and a monk, all with scores of 10, whose dice are thrown.
func pupils(t *testing.T, file *campaignfile.File) {
	add := func(name, class string, level int, weapons ...string) {
		c := roster.New(name, roster.PC)
		c.Class = class
		c.Level = level
		c.Arms.Proficient = weapons
		c.Gold = 1000
		must.Have(file.AddCharacter(c))
	}
	add("Edda", "fighter", 3, "rapier")
	add("Brannoc", "fighter", 4, "rapier")
	add("Lo", file.Rules().KungFu.Monk, 4)
	must.Succeed(t, file.SetDiceMode(ask.AllThrown))
}

// atSchool opens the Schools tab on Edda's ladder, once each request has been made for Edda.
func atSchool(t *testing.T, requests ...school.Request) *robot {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		pupils(t, file)
		for _, request := range requests {
			request.Character = file.Party()[0].Character
			must.Succeed(t, file.Learn(request))
		}
	})
	r.tap("Schools")
	r.showPupil("Edda")
	return r
}

var (
	enrolled = school.Request{Act: school.Join, School: "Rhildric"}
	oneBasic = school.Request{Act: school.RecordKnown, Subject: "Show of Force"}
	training = school.Request{Act: school.Begin, Subject: "Swordsman's Slice"}
)

func (r *robot) showPupil(name string) {
	r.Helper()
	r.tap("Someone else", name)
}

func (r *robot) pupil(name string) *school.Pupil { return r.file().Pupil(r.character(name).ID) }

func TestSixMonthsForThreeCharactersAcrossRestarts(t *testing.T) {
	r := atSchool(t)
	r.tap("Rhildric", "Join Rhildric…", "Join for life, for 100 gp", "Have the master roll, for 200 gp")
	r.throw("which basic pass=2")
	r.sees("Paladin's Reverence | 30 days to go", "Paladin's Reverence | Rhildric Basic Pass", "0 of 30 days done")
	r.showPupil("Brannoc")
	r.tap("Swift Sting", "Saw it used…", "Roll to understand it")
	r.throw("understanding=4")
	r.sees("Stolen; check at level 5", "has angered Draysean")
	r.showPupil("Lo")
	r.tap("Start out knowing it", "Tiger Style", "Begin the course…", "Manual", "Begin", "1 Frost 1", "More…")
	r.write("3\n")
	r.sees("Time stops on 1 Thaw 1")

	r = r.restart()
	r.throw("learning=20")
	r.sees("Time stops on 1 Seedtime 1", "Learning Tiger Style")
	r.throw("learning=07")
	r.sees("It is now 1 Rain 1", "Edda fails to learn Paladin's Reverence", "Lo masters Tiger Style")
	r.seesNo("joins Rhildric")
	r.tap("Close", "Schools")
	r.sees("Paladin's Reverence: failed; locked until level 4")
	r.tap("Roster", "Brannoc", "Level up", "Level up")
	r.throw("hit die=7, mastering=6")
	r.sees("Brannoc reaches level 5", "Hit points gained: 7", "Brannoc masters Swift Sting")
	r.tap("Close")
	r.sees("Name | Brannoc")
	r.tap("Schools")
	r.showPupil("Lo")
	r.tap("Tiger Style", "Lapse", "Retrain")
	r.letTimePass("+ Month")
	r.sees("10 min practice a day", "30 of 60 days done")

	r = r.restart()
	r.tap("1 Blossom 1", "Advance 30 days, to 1 Midsummer", "+ Month")
	r.sees("1 Haymaking 1", "Lo has Tiger Style back")
	r.tap("Schools", "Print")
	r.pick("Copy", "A training sheet each")
	r.tap("Save Markdown")
	must.Contain(t, read(inFolder("Training sheets.md")), "locked until level 4", "Paladin's Reverence may be tried again",
		"Mastered on the rapier", "has angered Draysean", "Tiger Style")
	must.Equal(t, "Edda's purse after dues and a fee", r.character("Edda").Gold, 700)
	must.Equal(t, "Lo's minutes of practice", r.pupil("Lo").PracticeMinutes().Total(), 30)
}

func TestWhatTheRulesBarIsRefusedWithTheRule(t *testing.T) {
	r := atSchool(t, enrolled, oneBasic)
	r.sees("Royal Display | Needs 2 Basic Passes")
	for _, bad := range []struct {
		rule string
		taps []string
	}{
		{"needs 2 Basic Passes mastered, and Edda has 1", []string{"Royal Display", "Begin the course…", "Begin, for 400 gp"}},
		{"Nobody joins a second school", []string{"Carbold", "Join Carbold…", "Join for life, for 100 gp"}},
		{"and Edda is level 3", []string{"More", "Take up kung-fu", "Begin the course…", "Begin"}},
	} {
		r.refused(barred, func() { r.tap(bad.taps...) })
		r.sees(bad.rule)
		r.tap("Cancel")
	}
}

func TestAnOverruleGoesThroughAndKeepsItsNote(t *testing.T) {
	r := atSchool(t)
	r.tap("Join Draysean…", "Spend a free slot on two-weapon style, to be admitted", "Join for life, for 100 gp")
	r.write("The duke's ward\n")
	r.sees("Full member of Draysean")
	r.toggleCampaignPage()
	r.sees("Note: The duke's ward")
}

func TestAFailedEntryTestKeepsAPupilOut(t *testing.T) {
	r := atSchool(t)
	for _, try := range []struct{ die, standing string }{{"20", "1,000 gp. No school"}, {"3", "1,000 gp. Novice of Rhildric"}} {
		r.tap("Rhildric", "Join Rhildric…", "Novice", "Already a member, with this year's dues paid")
		r.pick("Entry test", "Roll a DEX check")
		r.tap("Join for life")
		r.throw("entry test=" + try.die)
		r.sees(try.standing)
	}
}

func TestAStartingPassIsRolledOnceAndCanBeWidenedOrStruckOut(t *testing.T) {
	r := atSchool(t, school.Request{Act: school.Join, School: "Rhildric", Veteran: true})
	free := r.pupil("Edda").FreeSlots().Total()
	r.tap("Roll a starting pass")
	r.refused("1 to 4", func() { r.throw("which basic pass=5") })
	r.throw("which basic pass=3")
	r.sees("Swordsman's Slice | Mastered on the rapier")
	r.seesNo("Roll a starting pass")
	r.tap("Use any sword, for a slot")
	r.sees("Swordsman's Slice | Mastered on any sword")
	must.Equal(t, "free slots", r.pupil("Edda").FreeSlots().Total(), free-2)
	r.tap("Strike it out")
	r.sees("Swordsman's Slice | Open")
}

func TestAPausedCourseStandsStillUntilItIsResumed(t *testing.T) {
	r := atSchool(t, enrolled, training)
	r.letTimePass("+ Week", "+ Day")
	r.tap("Pause")
	r.letTimePass("+ Month")
	r.sees("Paused with 22 days to go")
	r.letTimePass("Resume")
	r.sees("8 of 30 days done")
	r.tap("Give it up")
	r.sees("Swordsman's Slice | Open")
}

func TestUndoTakesBackAMonthWithItsRoll(t *testing.T) {
	r := atSchool(t, enrolled, training)
	r.nextStep()
	r.write("1")
	r.nextStep()
	r.tap("Close")
	r.sees("1 Thaw 1", "Mastered on the rapier")
	r.undo()
	r.sees("0 of 30 days done")
	r.seesNo("masters")
}

func TestADieTypedBeforeQuittingIsKept(t *testing.T) {
	r := atSchool(t, enrolled, training)
	r.letTimePass("+ Month")
	r.write("20")
	r = r.restart()
	r.tap("Schools")
	r.sees("failed; locked until level 4")
}

func TestMusterDoesTheRestOfAnAdvance(t *testing.T) {
	r := atSchool(t, enrolled, training)
	r.tap("1 Frost 1", "More…")
	r.write("2\t5\n")
	r.tap("Schools")
	r.refused("A roll is waiting", func() { r.tap("Pause") })
	r.tap("Muster does the rest")
	r.sees("It is now 6 Seedtime 1 | 1 Thaw 1", "on d20")
}

func TestALevelThatIsDueFreesAPassThatWaitedForASlot(t *testing.T) {
	r := atSchool(t, enrolled, training)
	r.tap("Roster")
	r.after("Heal").fill("Level", "5\n")
	r.fill("Free slots", "0\n")
	r.fill("XP", "35000\n")
	r.tap("Schools")
	r.letTimePass("+ Month")
	r.throw("learning=1")
	r.tap("Close")
	r.sees("Swordsman's Slice | Waiting for a slot")
	before := r.character("Edda").MaxHP
	r.tap("Level up")
	r.sees("Swordsman's Slice gets its slot")
	r.refused("is not a whole number", func() { r.write("lots\n") })
	r.fill("lots", "9\n")
	r.sees("Edda is now level 6", "Edda masters Swordsman's Slice")
	must.Equal(t, "hit points", r.character("Edda").MaxHP, before+9)
	r.tap("Close")
	r.undo()
	r.sees("Fighter 5", "Waiting for a slot")
}

func TestALevelTypedOnTheSheetLeavesTheStolenPassDue(t *testing.T) {
	r := atSchool(t, enrolled)
	r.tap("Saw a pass…")
	r.refused("Choose the pass that was seen", func() { r.tap("Roll to understand it") })
	r.pick("The pass", "Swift Sting (Draysean Basic Pass)")
	r.tap("Roll to understand it")
	r.throw("understanding=1")
	r.tap("More", "Open the character sheet")
	r.after("Heal").fill("Level", "4\n")
	r.tap("1 Frost 1", "Roll it")
	r.throw("mastering=7")
	r.sees("has not got Swift Sting right yet")
	r.tap("Close", "Schools", "Rhildric", "Swift Sting, of Draysean: stolen; check at level 5")
	r.sees("Swift Sting | Draysean Basic Pass", "10 INT - 3 stolen")
}

func TestATheftBringsDisgraceAndAngerThatCanBeLifted(t *testing.T) {
	r := atSchool(t, enrolled, oneBasic)
	r.showPupil("Brannoc")
	r.tap("Rhildric", "Show of Force", "Saw it used…")
	r.pick("Made by", "Edda")
	r.tap("Roll to understand it")
	r.throw("understanding=1")
	r.tap("More", "Rank and standing…", "Rhildric is still angry at a theft", "Keep")
	r.toggleCampaignPage()
	r.sees("Brannoc makes peace with Rhildric")
	r.tap("Schools")
	r.showPupil("Edda")
	r.sees("; in disgrace")
	r.tap("More", "Rank and standing…", "Instructor", "Has the school's leave to teach")
	r.tap("In disgrace, for letting a pass be stolen", "Keep")
	r.sees("Instructor of Rhildric", "; has leave to teach.", "Royal Display | Mastered")
}

func TestASecondStyleNeedsATutor(t *testing.T) {
	r := atSchool(t)
	r.tap("Styles", "Learn it…", "Learn it", "Mintaran dueling", "Learn it…")
	r.refused("name a tutor", func() { r.tap("Learn it") })
	r.tap("Cancel", "Learn it…")
	r.write("Bellini\n")
	r.sees("Edda learns Mintaran dueling from Bellini")
	r.showPupil("Brannoc")
	r.tap("Styles", "Mintaran dueling", "Learn it…")
	r.pick("Teacher", "Edda")
	r.tap("Learn it")
	r.sees("Brannoc learns Mintaran dueling from Edda")
}

func TestAVeteranIsEnteredInOneStep(t *testing.T) {
	r := atSchool(t, enrolled)
	r.tap("Already knows…")
	r.refused("Tick at least one", func() { r.tap("Record them") })
	r.tap("2. Royal Display", "1. Show of Force")
	r.refused(barred, func() { r.tap("Record them") })
	r.tap("Cancel", "Already knows…")
	r.tap("2. Royal Display", "1. Show of Force", "1. Corsair's Handshake", "1. Iron Shirt", "Record them")
	r.sees("Royal Display | Mastered on the rapier", "10 min practice a day")
	r.undo()
	must.Equal(t, "studies after one undo", len(r.pupil("Edda").Studies), 0)
	r.tap("Show of Force", "Already knows this")
	r.sees("Show of Force | Mastered")
}

func TestTechniquesStandInTheirChambersAndLapseTogether(t *testing.T) {
	r := atSchool(t, school.Request{Act: school.RecordKnown, Subject: "Iron Shirt"},
		school.Request{Act: school.RecordKnown, Subject: "Tiger Style"})
	r.tap("Kung-fu")
	r.sees("Chamber 1 | Iron Shirt", "Chamber 2 | Tiger Style", "Chamber 13 | Translocation | Monks only")
	r.tap("30 min practice a day")
	r.sees("Tiger Style | +20")
	r.escape()
	r.tap("More", "Lapse…", "Iron Shirt", "Tiger Style", "They lapse")
	r.sees("Iron Shirt | Lapsed", "Tiger Style | Lapsed")
}

func TestTermsAndFeesReachTheLedger(t *testing.T) {
	r := atSchool(t)
	r.tap("Rhildric", "Terms…")
	r.refused("Dues must", func() { r.write("=-1\n") })
	r.fill("=-1", "40\t70\n")
	r.tap("Join Rhildric…", "Join for life, for 40 gp", "Show of Force", "Begin the course…")
	r.sees("Fee, gp | 70")
	r.fill("Fee, gp", "55\n")
	r.tap("More", "Open the chronicle", "Ledger")
	r.sees("In all +905 gp", "-55 | 905 gp", "-40 | 960 gp")
}

func TestAFriendPaysARansom(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		pupils(t, file)
		captive := roster.New("Odo", roster.PC)
		captive.Status = roster.Captive
		captive.Ransom = 300
		must.Have(file.AddCharacter(captive))
	})
	r.tap("Schools", "Odo", "Pay the ransom…")
	r.pick("Odo (0 gp)", "Edda (1,000 gp)")
	r.tap("Pay 300 gp")
	must.Equal(t, "Odo's status", r.character("Odo").Status, roster.Active)
	must.Equal(t, "Edda's purse", r.character("Edda").Gold, 700)
}

func TestTheSheetsWeaponsSpendSlotsAndLeadToTheSchool(t *testing.T) {
	r := atSchool(t, enrolled, oneBasic)
	free := r.pupil("Edda").FreeSlots().Total()
	r.showPupil("Lo")
	r.tap("Roster", "Skills", "Tumbling")
	r.pick("Wields", "Rapier")
	r.pick("In the other hand", "Another weapon…")
	r.write("spork")
	r.refused("no weapon", func() { r.write("\n") })
	r.fill("spork", "dagger\n")
	r.sees("Wields | Rapier", "In the other hand | Dagger", "rapier, dagger")
	must.Equal(t, "free slots", r.pupil("Edda").FreeSlots().Total(), free-2)
	r.tap("Full member of Rhildric; dues of 100 gp on 1 Frost 2. Knows Show of Force.")
	r.sees("Show of Force | Mastered on the rapier")
}

func TestPartOfAWeaponsNameIsEnoughOnceItMatchesOnlyOne(t *testing.T) {
	r := atSchool(t, enrolled, oneBasic)
	r.tap("Roster")
	r.pick("Wields", "Another weapon…")
	r.write("long s")
	r.refused("no weapon", func() { r.write("\n") })
	r.fill("long s", "long sw\n")
	r.sees("Wields | Long sword", "rapier, long sword")
}

func TestThePupilsCardSaysWhoIsDead(t *testing.T) {
	r := atSchool(t)
	r.sees("Fighter 3, 1,000 gp.")
	r.tap("Roster")
	r.pick("Status", "Dead")
	r.tap("Schools")
	r.sees("Fighter 3, dead, 1,000 gp.")
}
