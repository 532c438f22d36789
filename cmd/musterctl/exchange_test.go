package main

import (
	"strings"
	"testing"

	"muster/domain/must"
)

func TestImportAndExport(t *testing.T) {
	sh := newShell(t)
	sh.write("crew.csv", "Who is it;Level;HP\n=SUM(A1);3;20\nBo;2;many\n")
	sh.refuses("import crew.csv", "--column A=name")
	sh.refuses("import crew.csv --column A=nmae", `no field called "nmae"`)
	sh.refuses("import none.csv", "no such file")
	sh.gives("import crew.csv --column A=name --dry-run", `{"added": 2, "updated": 0,
		"warnings": ["Row 3 (Bo): column C (HP) \"many\" is not read, and is kept in the notes: that is not a whole number."]}`)
	sh.gives("roster list", `[]`)
	sh.says("import crew.csv --column who_is_it=name --pc", "Imported crew.csv: 2 new.")
	sh.write("foes.txt", "40 Orcs: AC 6; HD 1")
	sh.gives("import foes.txt --army Horde", `{"added": 1, "new_armies": 1, "warnings": []}`)
	sh.refuses("export -o all.doc", "must end in")
	sh.do("export -o all.json", "export -o all.xlsx --part both")
	sh.gives("import all.xlsx", `{"added": 0, "updated": 0, "unchanged": 3}`)

	sh.do("roster add Cy")
	sh.refuses("import all.json", "--replace")
	sh.says("import all.json --replace", "(Characters): 1 that the file lacks will be removed")
	sh.do("export -o again.json")
	must.Equal(t, "the second export", sh.read("again.json"), sh.read("all.json"))
}

func TestAnAscendingACIsConvertedUnlessThatIsDeclined(t *testing.T) {
	sh := newShell(t)
	sh.write("foes.csv", "Name,HD,HP,AC\nFootpad,1,4,13\n")
	sh.says("import foes.csv --dry-run", "4 hp, AC 7")
	sh.says("import foes.csv --no-convert", "4 hp, AC 10", "only in the notes")
	sh.do("export -o roster.csv")
	must.Contain(t, sh.read("roster.csv"), "AC: 13")
	sh.write("orc.txt", "Orc: AC 6 [13]; HD 1")
	sh.refuses("import orc.txt --no-convert", "no ascending AC")
}

const saltwind = `[switches]
equipment = "average"

[[schools.schools]]
name = "Saltwind"

[[schools.passes]]
name = "Stoop"
school = "Saltwind"
tier = 1
damage = { bonus = 5 }
steps = [{ do = "knockdown" }]
`

func TestAHouseSchoolsPassIsUsedInADuelThatKeepsItsRules(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.write("house.toml", strings.Replace(saltwind, "knockdown", "explode", 1))
	sh.refuses("import house.toml", `"Stoop", steps, number 1, do`)
	sh.write("house.toml", saltwind)
	sh.gives("import house.toml", `{"added": 2, "updated": 1}`)
	sh.do("export -o out.toml")
	must.Hold(t, "the export ends with the house rules as imported", strings.HasSuffix(sh.read("out.toml"), "\n\n"+saltwind))
	sh.do("school join Ann Saltwind", "school grant Ann Stoop", "duel start Affair ann rook")
	sh.write("house.toml", "[[schools.passes]]\nname = 'Stoop'\ndamage = { bonus = 9 }\n")
	sh.says("import house.toml", "overwrites a change of your own")
	sh.do(annHits)
	sh.says("duel show Affair", "Ann makes Stoop for 8.", "Rook: on the ground")
}

func TestAnExportedCampaignErasesNoSettingUnasked(t *testing.T) {
	for command, lost := range map[string]string{
		"import house.toml":           "the house rules",
		"rules set equipment average": "the switches",
		"calendar advance --days 3":   "today's date",
	} {
		sh := newShell(t)
		sh.write("house.toml", "[mass-battle]\nturns_a_day = 8\n")
		sh.do("export -o new.json", command, "export -o before.json")
		sh.refuses("import new.json", lost, "--replace")
		sh.do("export -o after.json")
		must.Equal(t, "the campaign after "+command, sh.read("after.json"), sh.read("before.json"))
		sh.says("import new.json --replace", "take the place of your own: "+lost)
	}
}

func TestAddNumbersNewcomersOn(t *testing.T) {
	sh := newShell(t)
	sh.write("orcs.txt", "2 Orcs: AC 6; HD 1; hp 4, 7")
	sh.do("import orcs.txt")
	sh.gives("import orcs.txt", `{"added": 0, "unchanged": 2}`)
	sh.says("import orcs.txt --add", "Orcs 4", "(Orcs 1 is kept, as asked)", "2 new.")
}

func TestAFlagThatHasNoEffectOnTheFileIsRefused(t *testing.T) {
	sh := newShell(t)
	sh.write("orcs.txt", "2 Orcs: AC 6; HD 1")
	sh.write("party.csv", "Name,Class\nAnn,Thief")
	sh.write("host.csv", "Army,Unit,Men\nReds,Foot,40\n,Horse,10")
	sh.write("hask.json", `{"name": "Hask", "type": "npc", "system": {"attributes": {"hp": {"value": 5, "max": 5}}}}`)
	sh.do("export -o all.json", "export -o house.toml")
	for flag, files := range map[string][]string{
		"--replace":               {"orcs.txt", "party.csv", "hask.json", "house.toml"},
		"--add":                   {"all.json", "house.toml"},
		"--army Reds":             {"host.csv", "hask.json", "all.json", "house.toml"},
		"--pc":                    {"orcs.txt", "host.csv", "party.csv --army Reds", "hask.json", "all.json", "house.toml"},
		"--encoding Windows-1250": {"party.csv"},
	} {
		for _, file := range files {
			sh.refuses("import "+file+" "+flag, strings.Fields(flag)[0]+" has no effect on "+strings.Fields(file)[0])
		}
	}
	sh.refuses("import orcs.txt --column A=name", "has no column")
	sh.refuses("import orcs.txt --army=", "--army needs a name")
	sh.refuses("export -o all.json --part roster", "--part has no effect")
	sh.refuses("export -o house.toml --part armies", "--part has no effect")
}

func TestImportIntoTheBestiary(t *testing.T) {
	sh := newShell(t)
	sh.write("fen.yaml", "- name: Fen stalker\n  hit_dice: 3+1\n  ac: 4\n  damage: 1-4/1-4\n  xp: 85+4/hp\n  morale: 65%\n")
	sh.refuses("import fen.yaml --bestiary --pc", "no effect")
	sh.gives("import fen.yaml --bestiary", `{"added": 1, "warnings": []}`)
	sh.gives("bestiary show fen_stalker", `{"ac": 4, "hd": "3+1", "damage": ["1d4", "1d4"], "morale": 65, "xp_base": 85, "xp_per_hp": 4}`)
	sh.gives("roster list", `[]`)
}
