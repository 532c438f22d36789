package main

import "testing"

func TestTheCalendarTakesFestivalsAndLeapDays(t *testing.T) {
	sh := newShell(t, "calendar set 28_Thaw_8 --months Frost_30,Yule_1,Thaw_28,Sun_31 --leap Thaw_every_4")
	sh.gives("calendar advance --days 1", `{"date": "29 Thaw 8"}`)
	sh.refuses("calendar set 29_Thaw_9", "29 Thaw 9", "leap day")
	sh.refuses("calendar set 1_Frost_9 --leap Thew_every_4", "Thew")
	sh.refuses("calendar set 1_Dry_9 --months Dry,Wet", "Thaw every 4", "--leap none")
	sh.do("calendar set 30_Frost_9")
	sh.gives("calendar advance --months 1", `{"date": "28 Thaw 9"}`)
	sh.gives("calendar advance --to Yule_10", `{"date": "1 Yule 10"}`)
	sh.refuses("calendar advance --to Yule_10", "only goes forward")
	sh.refuses("calendar advance --to Yule_11 --next", "say how far")
	sh.refuses("calendar set 29_Thaw_8 --leap none", "from 1 to 28")
}

func TestAnAdvanceHealsUnlessItIsHard(t *testing.T) {
	sh := newShell(t, "roster add Ann --hp 20", "roster set Ann --hp-left 14")
	sh.says("calendar advance --days 9 --hard", "14 of 20 hit points")
	sh.do("roster add Bo")
	sh.says("duel start Dawn Ann Bo", "Still hurt: Ann (14 of 20 hit points).")
	sh.do("undo")
	sh.refuses("calendar advance --days 1 --in-bed", "2e")
	sh.says("calendar advance --days 9", "16 Frost 1: Ann is well again.")
}

func TestEventsAreAddedChangedAndRemoved(t *testing.T) {
	sh := newShell(t)
	sh.do("calendar event Market --in 3 --every 7", "calendar event Coronation --on 1_Thaw_1 --players")
	sh.says("calendar advance --next", "4 Frost 1: Market", "11 Frost 1", "Market (every 7 days)")
	sh.do("calendar change-event market --text Fair --monthly", "calendar remove-event coronation")
	sh.gives("calendar show", `{"due": [{"date": "11 Frost 1", "text": "Fair", "kind": "event", "recurs": "every month"}]}`)
	sh.refuses("calendar event Raid", "--in")
	sh.refuses("calendar event Raid --in 0", "--in")
	sh.refuses("calendar event Raid --on 31_Frost_1", "31 Frost 1")
	sh.refuses("calendar change-event Fair", "what to change")
	sh.refuses("calendar remove-event Faire", `did you mean "Fair"`)
}
