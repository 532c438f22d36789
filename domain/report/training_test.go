package report_test

import (
	"slices"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/calendar"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// trainee is a fighter with INT 14, WIS 11, a sabre and 50 gp, who rolls 1 on every die.
func trainee(t *testing.T, name string, level int, requests ...school.Request) *school.Pupil {
	t.Helper()
	set := must.Have(rules.Standard())
	c := roster.New(name, roster.PC)
	c.Level, c.XP = level, 130_000
	c.Int, c.Wis = 14, 11
	c.Gold = 50
	c.Notes = "A spy."
	c.Arms.Proficient = []string{"sabre"}
	p := school.NewPupil(school.World{Rules: set, Calendar: calendar.Standard()}, &c, nil, nil)
	for _, r := range requests {
		must.Succeed(t, p.Do(r, nil, ask.Resume(nil, ask.Source{Script: asktest.Script(t, "understanding=1")})))
	}
	return p
}

func wantSheet(t *testing.T, p *school.Pupil, phrases ...string) string {
	t.Helper()
	got := docText(must.Have(report.Training(p, copyFor(true))))
	must.Contain(t, got, phrases...)
	return got
}

func TestATrainingSheetTellsAPlayerWhereTheyStand(t *testing.T) {
	requests := []school.Request{{Act: school.Join, School: "Rhildric"}}
	for _, known := range []string{"Show of Force", "Dwarven style", "Iron Shirt", "Tiger Style", "Light Walk"} {
		requests = append(requests, school.Request{Act: school.RecordKnown, Subject: known})
	}
	p := trainee(t, "Ann", 8, append(requests,
		school.Request{Act: school.StealPass, Subject: "Swift Sting"}, school.Request{Act: school.Lapse, Subject: "Light Walk"},
		school.Request{Act: school.Begin, Subject: "Swordsman's Slice"}, school.Request{Act: school.Pause},
		school.Request{Act: school.Begin, Subject: "Fortress Mind", Overrule: new("a bribe")},
	)...)
	p.Today = 70
	got := wantSheet(t, p,
		"Training sheet · Fighter 8 · 11 Seedtime 1",
		"Full member of Rhildric; dues of 100 gp on 1 Frost 2; has angered Draysean.",
		"6 weapon slots + 5 non-weapon slots - 1 on weapons - 1 on styles - 1 on passes = 8", "Purse: 250 gp in debt.",
		"An open palm",
		"Paused with 30 days to go. 0 of 30 days are done. The fee of 200 gp is paid. At the end, roll d20, needing 14 or under (14 INT): 70%.",
		"{Fortress Mind (Chamber 5), by months 5 2}",
		"Training until 1 Midsummer 1. 70 of 150 days are done. At the end, roll d100, needing 55 or under",
		"At your next level (9): 130,000 XP of 250,000", "2 more proficiency slots.",
		"Roll to master the stolen Swift Sting: d20, needing 10 or under",
		"Show of Force\nRhildric Basic Pass|Mastered on the sabre|6|The foe makes a DEX check at -4",
		"|Stolen; check at level 9|6|",
		"Chamber 2|Mastered|20|", "Chamber 3|Lapsed|–|", "Daily practice||30|", "Dwarven style|+1 to hit",
		"Rhildric Basic Pass: Corsair's Handshake or Paladin's Reverence. It takes 1 month, 200 gp and a slot",
		"A Rhildric Difficult Pass must wait. A Difficult Pass needs 2 Basic Passes",
		"Light Walk again. Retraining takes 3 months and no roll.",
		"Chamber 2: Humming-Bird Step. It takes 2 months", "any from a tutor who knows it",
	)
	must.Lack(t, got, "A spy", "bribe")
}

func TestABeginnersSheetSaysWhereToStartAndAMastersThatNothingIsLeft(t *testing.T) {
	wantSheet(t, trainee(t, "Bo", 1), "No school.", "No course is under way.",
		"You would be admitted by Rhildric.", "that of your homeland")
	master := trainee(t, "Cy", 1, school.Request{Act: school.Join, School: "Rhildric", Rank: school.Master})
	must.Succeed(t, master.SetFreeSlots(0))
	wantSheet(t, master, "Master of Rhildric", "Rhildric Death Move|Mastered on the sabre|9|", "Nothing for now.")
}

func TestThePartysSheetsEachStartAPage(t *testing.T) {
	doc := must.Have(report.PartyTraining(campaignOf(), []*school.Pupil{trainee(t, "Ann", 1), trainee(t, "Bo", 2)}))
	second := report.PageBreak{Title: "Bo", Subtitle: "Training sheet · Fighter 2 · 1 Frost 1"}
	must.Equal(t, "title", doc.Title, "Ann")
	must.Equal(t, "name", doc.Name(), "Training sheets")
	must.Hold(t, "Bo's sheet starts a page", slices.Contains(doc.Blocks, report.Block(second)))
	_, err := report.PartyTraining(campaignOf(), nil)
	must.Fail(t, err, report.ErrNothingToPrint)
}

func TestASheetShowsKungFuOnlyToSomeoneWhoHasToDoWithIt(t *testing.T) {
	must.Lack(t, wantSheet(t, trainee(t, "Bo", 5)), "hamber", "ung-fu")
	wantSheet(t, trainee(t, "Bo", 5, school.Request{Act: school.RecordKnown, Subject: "Iron Shirt"}), "Chamber 2 of kung-fu opens")
}

func TestThePartyBoardHasARowEachAndCountsWhatItHasNoRoomToName(t *testing.T) {
	ann := trainee(t, "Ann", 4, school.Request{Act: school.Join, School: "Rhildric"},
		school.Request{Act: school.RecordKnown, Subject: "Show of Force"}, school.Request{Act: school.StealPass, Subject: "Swift Sting"},
		school.Request{Act: school.Begin, Subject: "Swordsman's Slice"})
	ann.Today = 12
	master := trainee(t, "Cy", 9, school.Request{Act: school.Join, School: "Rhildric", Rank: school.Master})
	party := []*school.Pupil{ann, master, trainee(t, "Bo", 1, school.Request{Act: school.GoAway})}
	party = append(party, slices.Repeat([]*school.Pupil{trainee(t, "Di", 1)}, 4)...)
	got := docText(must.Have(report.PartyBoard(party, report.Copy{})))
	must.Contain(t, got,
		"Ann\nFighter 4, Rhildric|Show of Force|Swordsman's Slice, 12 of 30 days\nUntil 1 Thaw 1, then 70% to learn it|",
		"|Swift Sting: stolen; check at level 5|7",
		"Rhildric master|4 Basic Passes, 3 Difficult Passes, 2 Master Strokes, 1 Death Move|Idle|", "no school|–|Away|")
	_, err := report.PartyBoard(nil, report.Copy{})
	must.Fail(t, err, report.ErrNothingToPrint)
}
