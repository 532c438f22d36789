package main

import (
	"testing"

	"muster/domain/must"
)

func TestTheBoardListsEachActivePCAndPrints(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.do("roster add Bo --npc", "roster add Mole --hidden", "roster add Old", "roster set Old --status retired",
		"school grant Mole Swift_Sting",
		"school grant Ann Show_of_Force", "school study Ann Corsair's_Handshake", "calendar advance --days 10")
	sh.gives("school board", `[
		{"name": "Ann", "school": "Rhildric", "doing": "Corsair's Handshake", "until": "1 Thaw 1", "passes": ["Show of Force"]},
		{"name": "Wen", "school": "", "doing": "idle", "passes": []}, {"name": "Mole", "passes": ["Swift Sting"]}]`)
	sh.says("school board", "until 1 Thaw 1, then 60%", "knows Show of Force")
	sh.do("print board -o gm.md", "print board -o players.md --players")
	sh.wrote("gm.md", "Swift Sting")
	sh.wrote("players.md", "10 of 30 days")
	must.Lack(t, sh.read("players.md"), "Mole", "Swift Sting", "unseen")

	sh.gives("school away Ann Wen", `{"board": [{"doing": "idle", "away": true}, {"away": true}, {"away": false}]}`)
	sh.refuses("school study Wen Iron_Shirt", "Wen is away")
	sh.do("calendar advance --days 45")
	sh.says("school back Ann", "takes up Corsair's Handshake again, until 16 Seedtime 1")
}

func TestAGrantCanBeDatedAndATeacherIsRemembered(t *testing.T) {
	sh := newShell(t, pupils...)
	sh.do("school study Ann Show_of_Force --teacher Bellini", "calendar advance --days 40 --dice learning=1")
	sh.refuses("school grant Ann Swift_Sting --on 31_Frost_1", "a day of Frost")
	sh.refuses("school grant Ann Swift_Sting --on 1_Rain_1", "1 Rain 1 is still to come")
	sh.refuses("school grant Ann Swift_Sting --level 5", "must be from 0 to 4")
	sh.says("school grant Ann Swift_Sting --on 3_Mist_0 --level 2", "3 Mist 0: Ann masters Swift Sting")
	sh.says("school study Ann Royal_Display", "under Bellini")
	sh.do("undo")
	sh.says("school study Ann Royal_Display --teacher=", "study Royal Display on the rapier")
}

func TestARefusalOffersTheSlotThatWouldMeetIt(t *testing.T) {
	sh := newShell(t, "roster add Cy --class thief")
	sh.refuses("school join Cy Mendacan", "--spend-slot spends a free slot on tumbling")
	sh.gives("school join Cy Mendacan --spend-slot", `{"school": "Mendacan", "free_slots": 4}`)
	sh.refuses("school study Cy Silk_and_Steel", "--spend-slot spends a free slot on the rapier")
	sh.gives("school study Cy Silk_and_Steel --spend-slot", `{"studies": [{"weapon": "rapier"}], "free_slots": 3}`)
}

func TestAClericIsGivenASwordOnlyIfOneIsNamed(t *testing.T) {
	sh := newShell(t, "roster add Odo --class cleric", "school join Odo Rhildric")
	sh.refuses("school study Odo Show_of_Force --spend-slot", "Odo is a cleric, who uses none")
	sh.gives("school study Odo Show_of_Force --spend-slot --weapon sabre", `{"studies": [{"weapon": "sabre"}]}`)
}
