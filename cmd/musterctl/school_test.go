package main

import (
	"slices"
	"testing"

	"muster/domain/must"
	"muster/persistence/campaignfile"
)

var pupils = []string{
	"roster add Ann --level 4 --int 12 --dex 13 --hp 30 --gold 1000 --weapon rapier --proficient sabre --slots 3",
	"roster add Wen --class kung-fu-monk --level 4 --wis 14",
	"school join ann rhildric",
}

func TestSixMonthsOfLessons(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.gives("school study Ann show_of_force",
		`{"school": "Rhildric", "rank": "member", "studies": [{"name": "Show of Force", "state": "training", "kind": "pass",
		"weapon": "rapier", "days_left": 30}]}`)
	sh.gives("school start Wen iron_shirt", `{"school": "", "practice_minutes": 10}`)
	sh.do("school study Wen Tiger_Style --from manual", "calendar advance --days 29")
	sh.says("calendar advance --months 2 --dice learning=13,70",
		"1 Thaw 1: Ann fails to learn", "1 Seedtime 1: Wen masters Tiger Style.", "Today is 30 Seedtime 1.")
	sh.gives("school witness Ann Swift_Sting --weapon sabre --dice understanding=12",
		`{"studies": [{"state": "locked"}, {"state": "practising", "weapon": "sabre"}]}`)
	sh.gives("roster set Ann --slots 0", `{"free_slots": 0, "gold": 700}`)
	sh.gives("roster level-up Ann --dice hit_die=10,mastering=8", `{"level": 5, "max_hp": 40}`)
	sh.gives("school show Ann", `{"studies": [{"name": "Swift Sting", "state": "awaiting-slot"}]}`)
	sh.gives("roster level-up Ann --hp 4", `{"level": 6, "max_hp": 44, "free_slots": 1}`)
	sh.says("school any-sword Ann Swift_Sting", "Mastered on any sword", "Free slots: 0")

	sh.gives("school lapse Wen Tiger_Style", `{"studies": [{"state": "mastered"}, {"state": "lapsed"}], "practice_minutes": 10}`)
	sh.do("school study Wen Tiger_Style", "calendar advance --days 31")
	sh.gives("school pause Wen", `{"studies": [{}, {"state": "retraining", "paused": true, "days_left": 29}]}`)
	sh.do("calendar advance --months 1", "school study Wen Tiger_Style")
	sh.gives("calendar advance --next",
		`{"date": "30 Midsummer 1", "day": 179, "due": [{"character": "Ann", "date": "1 Frost 2",
		"text": "Dues of 100 gp to Rhildric"}]}`)
	sh.gives("school show Wen", `{"studies": [{}, {"state": "mastered"}], "practice_minutes": 30}`)
	sh.gives("ledger Ann",
		`[{"kind": "sundry", "gold": 1000, "purse": 1000}, {"date": "1 Frost 1", "character": "Ann", "kind": "dues", "gold": -100,
		"purse": 900}, {"kind": "fee", "gold": -200, "purse": 700}]`)
	sh.gives("ledger Wen", `[]`)
	sh.says("chronicle", "Ann reaches level 6. Hit points gained: 4 as typed", "Wen has Tiger Style back.")

	sh.do("print training Wen -o wen.md", "print training -o party.md", "print training Ann -o ann.pdf --players")
	sh.wrote("party.md", "Swift Sting")
	sh.wrote("wen.md", "Tiger Style")
	must.Lack(t, sh.read("wen.md"), "Swift Sting")
}

func TestRanksTeachersStylesAndOverrules(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.gives("roster add Bo --npc --weapon rapier --off-hand main-gauche --style sword_isles_dueling --style two-weapon_style",
		`{"free_slots": 3, "xp": 0}`)
	sh.gives("school join Bo Draysean --test dex --dice entry=11", `{"school": "", "styles": ["Sword Cities fencing"]}`)
	sh.says("school join Bo Draysean --rank instructor --veteran", "Instructor of Draysean", "Kiss of Steel")
	sh.gives("school start Ann --dice which=4", `{"studies": [{"name": "Show of Force", "state": "mastered"}], "free_slots": 2}`)
	sh.says("school study Ann Swift_Sting --teacher bo --fee 5 --overrule for_love",
		"let past a bar", "can only be stolen. GM's note: for love", "Bo is paid 5 gp")
	sh.gives("roster show Bo", `{"gold": 5}`)
	sh.says("school study Ann Dwarven_style --teacher Old_Tom", "Old Tom is not on the roster", "learns Dwarven style from Old Tom")
	sh.says("school witness Ann Tai_Two-Step --user Bo --dice understanding=1", "Bo is in disgrace", "has angered Draysean")
	sh.do("school grant Ann Swift_Sting", "roster set Ann --slots 1")
	sh.says("school study Ann --tier 2 --dice which=5", "begins to study Ediradonian Standoff", "pays 400 gp")
}

func TestBadLessonsChangeNothing(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.do("school grant Ann Show_of_Force", "roster add Cy --level 3")
	sh.refuses("school join Ann Mendacan", "for life (--overrule NOTE sets this aside)")
	sh.refuses("school join Cy Rhildric --test luck", "an ability must be")
	sh.refuses("school join Cy Rhildric --rank king", "a rank must be")
	sh.refuses("school study Ann Royal_Display", "needs 2 Basic Passes")
	sh.refuses("school study Cy Iron_Shirt", "at level 4")
	sh.refuses("school study Wen Iron_Shirt --from tea", "teacher, manual or observation")
	sh.refuses("school grant Ann Swift_Stung", `did you mean "Swift Sting"`)
	sh.refuses("school grant Ann Swift_Sting --dice unused=3", "unused")
	sh.refuses("school witness Ann Swift_Sting --dice understanding=0", "a d20 shows 1 to 20")
	sh.refuses("school show Anne", `did you mean "Ann"`)
	sh.refuses("roster level-up Ann --dice hit_die=11", "a d10 shows")
	sh.refuses("calendar advance --days -5", "time only goes forward")
	sh.refuses("calendar advance", "say how far")
	sh.refuses("calendar advance --next --days 1", "say how far")
	sh.refuses("calendar set 31_Frost_1", "a day of Frost")
	sh.refuses("ledger Nobody", "no character called")
}

func TestSettingTheCalendarOnlyRenamesDays(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.do("school study Ann Show_of_Force", "calendar set 5_Dry_900 --months Dry_20,Wet_40")
	sh.gives("calendar show",
		`{"date": "5 Dry 900", "day": 0, "due": [{"character": "Wen"}, {"date": "15 Wet 900", "text": "Show of Force in 30 days"},
		{}]}`)
}

func TestACommandFinishesWhatTheWindowLeftWaitingAsAStepOfItsOwn(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.do("school study Ann Show_of_Force")
	sh.inWindow(func(file *campaignfile.File) { must.Succeed(t, file.AdvanceTime(2, 0)) })
	sh.says("school grant Wen Iron_Shirt --dice learning=12", "Finished what the window left waiting", "Ann masters Show of Force")
	sh.says("undo", "Record what Wen knows")
	sh.gives("calendar show", `{"day": 30}`)
}

func TestWhatCanBeLearnedIsListed(t *testing.T) {
	sh := newShell(t)
	for table, want := range map[string]subjectView{
		"passes":     {Name: "Surgeon's Knife", School: "Carbold", Tier: 4},
		"techniques": {Name: "Throw", Chamber: 7},
		"styles":     {Name: "Dwarven style"},
		"weapons":    {Name: "long sword"},
	} {
		isWanted := func(row subjectView) bool {
			row.Effect = ""
			return row == want
		}
		must.Hold(t, want.Name+" is listed", slices.ContainsFunc(decode[[]subjectView](sh, "rules list "+table), isWanted))
	}
}
