package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui"
)

// drop drops files on the window, given as name, content, name, content.
func (r *robot) drop(files ...string) {
	var dropped []fyne.URI
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(r.TempDir(), files[i])
		must.Succeed(r, os.WriteFile(path, []byte(files[i+1]), 0o600))
		dropped = append(dropped, storage.NewFileURI(path))
	}
	gui.Drop(r.muster, dropped)
}

func (r *robot) paste(text string) {
	r.app.Clipboard().SetContent(text)
	r.menu("Exchange", "Paste stat blocks or cells…")
}

func TestDroppedFilesAndPastedBlocksBecomeARosterAndArmies(t *testing.T) {
	r := play(t, nil)
	r.drop("Heere.csv", "Armee;Einheit;Anzahl;TW;RK\r\nTal;Sp\xe4her;1.200;01. Jan;7\r\nBerg;Trolle;12;6+6;4\r\n",
		"hask.json", `{"name": "Hask", "type": "character", "system": {"attributes": {"hp": {"value": 5, "max": 9}}},
			"items": [{"name": "Ranger", "type": "class"}]}`)
	r.sees("Add | Späher | Tal: 1,200 men, HD 1-1, light armour", "2 new; 2 new armies")
	r.sees("read as Windows-1252", `column D (TW) "01. Jan"`)
	r.write("\n")
	r.sees("Add | Hask | Ranger 1, 5 of 9 hp")
	r.write("\n")
	r.paste("2 Orcs: AC 6; HD 1; hp 4, 7; D 1-8")
	r.sees("Add | Orcs 2 | HD 1, 7 hp, AC 6")
	r.tap("Import")
	r.sees("Imported pasted text: 2 new.", "Hask | PC | Ranger", "Orcs 2 | Monster")
	must.Equal(t, "armies", len(r.campaign().Armies.All()), 2)
	r.undo()
	must.Equal(t, "characters after one undo", len(r.campaign().Characters.All()), 1)
}

func TestThePreviewRemapsAColumnAndMakesUnits(t *testing.T) {
	r := play(t, nil)
	r.paste("Who goes there\tPuff\tHD\tAC\nToad\t12\t2\t6\n")
	r.sees("which column holds the names")
	r.after("Who goes there").pick("Add to notes", "Name")
	r.sees("hit points are not given")
	r.after("Puff").pick("Add to notes", "HP")
	r.sees("Toad | HD 2, 12 hp")
	r.tap("Import")
	must.Equal(t, "hit points", r.character("Toad").HP, 12)

	r.paste("300 Orcs: AC 6; HD 1")
	r.fill("Name an army", "Horde")
	r.sees("Horde: 300 men")
	r.write("\n")
	r.sees("1 new; 1 new army")
	r.drop("junk.csv", "")
	r.sees("Cannot import junk.csv: it is empty.")
}

func TestAnExportedCampaignReplacesAnotherOnlyWithNotice(t *testing.T) {
	r := play(t, pupils)
	r.menu("Exchange", "Export…")
	r.tap("Export")
	r.sees("Exported to ")
	exported := read(inFolder("Test.json"))
	r.menu("Exchange", "Export…")
	r.tap("Export")
	r.sees("Replace Test.json?")
	r.tap("Cancel")

	r.drop("Test.json", strings.Replace(exported, `"name": "Edda"`, `"name": "Etta"`, 1))
	r.sees("takes the place of the open one", "Characters | 1 changed, 2 the same")
	r.tap("Replace this campaign")
	r.sees("Etta | PC")
}

func TestAnExportedCampaignGivesNoticeOfTheSettingsThatItErases(t *testing.T) {
	r := play(t, nil)
	exported := must.Have(r.file().ImportExporter().Export())
	r.drop("house.toml", "[mass-battle]\nturns_a_day = 8\n")
	r.tap("Import")
	r.drop("Test.json", string(exported))
	r.sees("takes the place of the open one", "your own: the house rules", "Replace this campaign")
}

func TestThePreviewSaysWhoIsNewAndWhyAndCanAddAll(t *testing.T) {
	r := play(t, nil)
	r.paste("2 Guards: AC 7; HD 1; hp 3, 4")
	r.tap("Import")
	r.paste("Guards 1: AC 5; HD 3; hp 14")
	r.sees("Add | Guards 3", "Guards 1 is HD 1, so this one is new")
	r.tap("Import")
	r.paste("2 Guards: AC 7; HD 1; hp 8, 4")
	r.sees("Update | Guards 1 | Max HP from 3 to 8 | same name and Hit Dice")
	r.tap("Add all as new")
	r.sees("Add | Guards 5", "Guards 1 is kept, as asked")
	r.tap("Import")
	must.Equal(t, "hit points", [2]int{r.character("Guards 1").HP, r.character("Guards 4").HP}, [2]int{3, 8})
}

func TestPastedCreaturesCanGoIntoTheBestiary(t *testing.T) {
	r := play(t, nil)
	r.paste("2 Mudlarks: AC 8; HD 2; hp 5, 9; D 1-4; ML 7")
	r.tap("Into the bestiary")
	r.sees("Add | Mudlarks | HD 2, AC 8, 1d4, morale 58")
	r.tap("Import")
	r.sees("Bestiary", "2 (2d8 hp)")
	must.Equal(t, "creatures and characters", [2]int{len(r.campaign().Creatures.All()), len(r.campaign().Characters.All())}, [2]int{1, 0})
}

func TestALargeImportIsSavedAsideAndCanBeUndone(t *testing.T) {
	r := play(t, nil)
	r.paste("600 Rats: AC 7; HD 1; hp 2 each")
	r.tap("Import")
	r.sees("Imported pasted text: 600 new.", "Rats 1 | Monster")
	r.undo()
	must.Equal(t, "characters after Undo", len(r.campaign().Characters.All()), 0)
}

func TestThePreviewProposesWhereABestiaryAndAFirstPartyGo(t *testing.T) {
	r := play(t, nil)
	var beasts strings.Builder
	for letter := 'a'; letter <= 'z'; letter++ {
		beasts.WriteString("- {name: Beast " + string(letter) + ", hd: 2, damage: 1d6}\n")
	}
	r.drop("party.csv", "Name,Class,Level,HP\nAud,Fighter,4,30\nPim,Thief,3,9\n", "beasts.yaml", beasts.String())
	r.tap("Import")
	r.sees("Beast a | HD 2, AC 10, 1d6, morale 50")
	r.tap("Import")
	must.Equal(t, "creatures and characters", [2]int{len(r.campaign().Creatures.All()), len(r.campaign().Characters.All())}, [2]int{26, 2})
	must.Equal(t, "Aud's kind", r.character("Aud").Kind, roster.PC)
}

func TestAnArsMagicaBlockIsNotOfferedToTheBestiaryOrAnArmy(t *testing.T) {
	r := play(t, nil)
	r.paste("Hob\nCharacteristics: Int 0, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0")
	r.sees("Add | Hob | Saga sheet: Soak +1", "New characters are")
	r.seesNo("Into the bestiary", "or units of")
}

func TestTheConversionOfAnAscendingACCanBeDeclined(t *testing.T) {
	r := play(t, nil)
	r.paste("Footpad: AC 13; HD 1; hp 4")
	r.sees("HD 1, 4 hp, AC 7")
	r.tap("Convert ascending AC")
	r.sees("HD 1, 4 hp, AC 10", "only in the notes")
}
