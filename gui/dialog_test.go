package gui_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/gui/widgets"
)

func TestALongFormKeepsItsButtonsInViewAndFollowsTheKeyboard(t *testing.T) {
	r := firstRun(t).smallScreen()
	form := widgets.Form{Title: "A long form", Verb: "Save", Submit: func() error { return nil }}
	for i := range 30 {
		field := widgets.NumberInput(i)
		form.Fields = append(form.Fields, field)
		form.Body = append(form.Body, field)
	}
	form.Open(r.muster.Window())
	r.fits()
	last := form.Fields[29]
	must.Hold(t, "Save is in view", r.inView(find[*widgets.Button](r, "Save")))
	must.Hold(t, "the last field is out of view", !r.inView(last))
	r.write(strings.Repeat("\t", 29))
	must.Hold(t, "Tab has brought it into view", r.inView(last))
}

func TestAFormsListIsShortenedBeforeTheFormScrolls(t *testing.T) {
	r := firstRun(t).smallScreen()
	note := widgets.Line("A note")
	widgets.ShowDialog(r.muster.Window(), "A list", 300, widgets.ScrollPast(900, widgets.Paragraph(strings.Repeat("A line\n", 90))), note)
	r.fits()
	must.Hold(t, "the note under the list is in view", r.inView(note))
}

func TestClosingADialogInAnyWayStopsItsWork(t *testing.T) {
	r := firstRun(t)
	page := widgets.OpenPage(r.muster.Window(), "A page", 600, widgets.Blank())
	pressClose := func() { r.write("\n") }
	for _, closeIt := range []func(){r.escape, pressClose, page.Hide} {
		var job widgets.Job
		started := make(chan context.Context, 1)
		job.Start(func(ctx context.Context, _ func(func())) { started <- ctx })
		ctx := <-started
		widgets.Form{Title: "The odds", Verb: "Close", OnClosed: job.Stop}.Open(r.muster.Window())
		must.Succeed(t, ctx.Err())
		closeIt()
		must.Fail(t, ctx.Err(), context.Canceled)
	}
}

func TestTheWelcomePageFitsASmallScreenWithEveryRecentCampaign(t *testing.T) {
	newHome(t)
	for i := range 8 {
		must.Succeed(t, newCampaign(t, "Campaign "+strconv.Itoa(i)).Remember())
	}
	r := launch(t, inFolder("Missing.muster"))
	r.sees("Campaign 0", "Campaign 7", "Missing")
	r.fits()
}

func TestTheMenusDialogsFitASmallScreen(t *testing.T) {
	r := firstRun(t).smallScreen()
	r.tap("Try the sample campaign")
	for menu, items := range map[string][]string{
		"Campaign": {
			"New…", "Begin a game night…", "Award XP and gold…", "Recap since last time…", "Backups…", "Save a copy…", "Games…", "Rules…",
			"Bestiary…", "Calendar…",
		},
		"Exchange": {"Paste stat blocks or cells…", "Export…"},
		"Go":       {"Find anything…", "Dice tray…", "Keyboard shortcuts"},
		"Help":     {"About Muster"},
	} {
		for _, item := range items {
			r.menu(menu, item)
			r.fits()
			widgets.Dismiss(r.canvas())
		}
	}
	r.menu("Go", "The campaign's page")
	r.fits()
	r.menu("Campaign", "Recap since last time…")
	r.tap("Show the recap")
	r.fits()
	r.tap("Close")
	r.menu("Campaign", "Bestiary…")
	r.tap("New creature…")
	r.fits()
	r.tap("Cancel", "Close")
	r.paste("Who goes there\tPuff\tHD\tAC\nToad\t12\t2\t6\n")
	r.fits()
}

func TestTheRulesFitASmallScreen(t *testing.T) {
	r := play(t, nil).smallScreen()
	r.menu("Campaign", "Rules…")
	r.tap("Battle Honours")
	r.fits()
	r.tap("Change…")
	r.fits()
	r.tap("Cancel", "Your changes", "Weapons")
	r.sees("awl pike")
	r.fits()
	r.fill("Search the rules", "rapier")
	r.fits()
	r.tap("Change…")
	r.fits()
}
