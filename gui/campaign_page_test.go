package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

// toggleCampaignPage opens the page behind the date, or goes back from it.
func (r *robot) toggleCampaignPage() { r.menu("Go", "The campaign's page") }

// letTimePass taps some things on the campaign's page, and goes back to the tab.
func (r *robot) letTimePass(taps ...string) {
	r.Helper()
	r.toggleCampaignPage()
	r.tap(taps...)
	r.toggleCampaignPage()
}

// changed is the pupils, with one edit to Edda's sheet.
func changed(edit func(*roster.Character)) func(*testing.T, *campaignfile.File) {
	return func(t *testing.T, file *campaignfile.File) {
		pupils(t, file)
		must.Succeed(t, file.EditCharacter(file.Party()[0].Character, "the sheet", func(c *roster.Character) error {
			edit(c)
			return nil
		}))
	}
}

func TestTheDateOpensTheCampaignsPageAndAnyTabLeavesIt(t *testing.T) {
	r := play(t, pupils)
	for _, tab := range []string{"Roster", "Armies", "Battle", "Duel", "Schools"} {
		r.tap(tab, "1 Frost 1")
		r.sees("Needs you | Lo | A monk starts with")
		r.tap(tab)
		r.seesNo("Needs you")
	}
	r.tap("1 Frost 1")
	r.toggleCampaignPage()
	r.sees("Party board")
}

func TestEachAdvanceSaysWhereItLeadsAndDistantDuesAreNeverTheNextStep(t *testing.T) {
	r := atSchool(t, enrolled)
	r.toggleCampaignPage()
	r.sees("Advance 360 days, to 1 Frost 2", "+ Day | 2 Frost", "+ Week | 8 Frost", "+ Month | 1 Thaw")
	r.refused("Nothing is due until 1 Frost 2", r.nextStep)
	r.tap("More…")
	r.refused("Time only goes forward", func() { r.fill("Days", "-3\n") })
	r.refused("is not a whole number", func() { r.fill("Days", "soon\n") })
	r.fill("Days", "0")
	r.refused("The calendar has no 31 Thaw 1", func() { r.fill("Or until", "31 Thaw 1\n") })
	r.fill("Or until", "3 Thaw 1")
	r.tap("Advance 32 days, to 3 Thaw", "9", "Advance 6 days, to 9 Thaw")
	must.Equal(t, "the date", r.campaign().Date(), "9 Thaw 1")
}

func TestRestHealsThePartyAndHardDaysAwayDoNot(t *testing.T) {
	r := play(t, changed(func(c *roster.Character) {
		c.MaxHP = 20
		c.HP = 14
	}))
	for _, request := range []school.Request{enrolled, training} {
		request.Character = r.character("Edda").ID
		must.Succeed(t, r.file().Learn(request))
	}
	r = r.restart()
	r.tap("1 Frost 1", "No rest", "Away", "+ Week")
	r.sees("14/20", "Hard days heal nobody, and the party's courses wait.")
	r.tap("Roster", "8 Frost 1")
	r.sees("Days of rest heal wounds", "Advance 30 days, to 8 Thaw", "Well again with rest, from 14 of 20 hit points")
	r.tap("Rest 6 days, to 14 Frost")
	r.sees("20/20", "14 Frost 1 | Edda is well again.")
	r.undo()
	r.sees("14/20")
}

func TestAnEventIsAddedChangedMetAndRemoved(t *testing.T) {
	r := play(t, nil)
	r.tap("1 Frost 1", "Add an event…")
	r.refused("Say what the event is", func() { r.write("\n") })
	r.write("Market\t3\t7\n")
	r.sees("4 | Frost | Market | In 3 days, then every 7 days. Only you know.")
	r.tap("Advance 3 days, to 4 Frost")
	r.sees("It is now 4 Frost 1", "Market")
	r.tap("Close")
	r.after("Coming").tap("Market")
	r.tap("The players may read of it in their recap", "months")
	r.refused("still to come", func() { r.fill("A date, or days from now", "2 Frost 1\n") })
	r.fill("A date, or days from now", "20 Frost 1\t1\n")
	r = r.restart()
	r.toggleCampaignPage()
	r.sees("20 | Frost | Market | In 16 days, then every month. The players know.")
	r.after("Coming").tap("foreground_cancel.svg")
	must.Equal(t, "the events", len(r.campaign().Settings.Events), 0)
}

func TestTheCalendarsFormTakesFestivalsAndLeapDays(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "Calendar…")
	r.fill("The months in order, each with its days", "Dry 30, Yule 1, Wet 28")
	r.fill("Leap days", "Wet every 4")
	r.refused("The calendar has no 29 Wet 3", func() { r.fill("Today: day, month and year", "29 Wet 3\n") })
	r.fill("Today: day, month and year", "30 Dry 4")
	r.sees("A year of 59 days, in 2 months. Festivals: Yule.")
	r.tap("Set the calendar", "30 Dry 4")
	r.sees("+ Day | 1 Yule", "+ Month | 29 Wet")
}

func TestALevelADebtAndPrisonersAreSettledOnThePage(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		changed(func(c *roster.Character) {
			c.XP = 8000
			c.Gold = -40
		})(t, file)
		for _, name := range []string{"Odo", "Rook"} {
			captive := roster.New(name, roster.NPC)
			captive.Status = roster.Captive
			must.Have(file.AddCharacter(captive))
		}
	})
	r.tap("1 Frost 1", "Level up…", "Level up")
	r.throw("hit die=7")
	r.sees("Edda is now level 4")
	r.tap("Close", "Add gold…", "Record it", "Decide…")
	r.write("500\n")
	r.tap("Decide…")
	r.pick("Goes free", "Is held for ransom")
	r.refused("Say what ransom Rook is held for", func() { r.tap("So be it") })
	r.fill("Ransom, gp", "300\n")
	r.tap("Pay…")
	r.pick("Rook (0 gp)", "Lo (1,000 gp)")
	r.tap("Pay 300 gp")
	r.seesNo("Level up…", "Decide…", "Pay…", "Add gold…")
	r.sees("Odo goes free.", "Rook is held for a ransom of 300 gp.", "Rook is ransomed")
	must.Equal(t, "the purses", []int{r.character("Edda").Gold, r.character("Lo").Gold}, []int{500, 700})
}

func TestABattlesEncounterAndResultsAreSettledOnThePage(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		b := ford(file)
		challenge := func() error { return file.Challenge(b.ID, b.State.Heroes[0].ID, entity.ID(0)) }
		must.Succeed(t, file.Scripted(&ask.Script{Faces: []string{"50", "1"}}, challenge))
	})
	r.tap("1 Frost 1")
	r.sees("and they have yet to fight", "Nobody in the battle heals until it ends")
	r.tap("Play it out")
	r.seesNo("yet to fight")
	r.tap("Go to it")
	r.sees("Wardens")
	r.seesNo("Needs you")

	r = play(t, fought)
	r.tap("1 Frost 1", "Apply them", "Name it…")
	r.write("long sword +1\n")
	r.sees("Nothing is waiting.", "wounded back in the ranks")
}

func TestTheChronicleAndTheLedgerAreSearchedAndFiltered(t *testing.T) {
	r := atSchool(t, enrolled)
	r.showPupil("Brannoc")
	r.tap("More", "Open the chronicle")
	r.fill("Write a line of your own, then Enter", "Lost a bet.\n")
	r.sees("Lost a bet.")
	r.seesNo("Edda joins")
	r.after("Game night").pick("Brannoc", "Everyone")
	r.tap("+ Day", "Ledger", "Add or spend…")
	r.refused("needs an amount", func() { r.write("0\n") })
	r.fill("0", "250\tA chest\n")
	r.sees("In all +3,150 gp", "A chest. | +250 | 1,150 gp")
	r.fill("Search for words or a date", "DUES edda")
	r.sees("In all -100 gp")
	r.tap("Chronicle")
	r.fill("DUES edda", "1 Frost 1")
	r.sees("Edda joins", "Lost a bet.")
	r.seesNo("A chest")
}

func TestALongAgendaListsItsFirstFewAndFollowsEachChange(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		debtor := roster.New("Debtor", roster.NPC)
		debtor.Gold = -1
		must.Have(file.AddCopies(debtor, 16))
	})
	r.tap("1 Frost 1", "Show more: these are 12 of 16")
	r.sees("Debtor 16 | 1 gp in debt")
	r.undo()
	r.sees("Nothing is waiting.")
}

func TestASetUpSaysWhoIsStillHurt(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		planned(t, file)
		edda := file.Party()[0].Character
		must.Succeed(t, file.EditCharacter(edda, "hit points", func(c *roster.Character) error {
			c.HP = 7
			return nil
		}))
		must.Succeed(t, file.ChooseDuelist(must.Have(file.AddFight(combat.SouthSeas, "Dawn")), 0, edda))
	})
	for _, command := range []string{"ford battle", "dawn fight"} {
		r.command(command)
		r.sees("Still hurt: Edda (7 of ")
	}
}
