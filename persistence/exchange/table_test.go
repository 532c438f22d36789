package exchange_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"muster/domain/desk"
	"muster/domain/importplan"
	"muster/domain/must"
	"muster/persistence"
	"muster/persistence/exchange"
)

const (
	crew     = "Name,Class,Level,Str,HP,AC,XP\nJörg Böhm,Fighter,5,18/51,40,3,21000\nRenée,Thief,2,9,8,7,1400\n"
	crewRead = "Jörg Böhm: Fighter 5, 40 hp, AC 3, THAC0 16, S 18/51 D 10 C 10 I 10 W 10 Ch 10 | " +
		"Renée: Thief 2, 8 hp, AC 7, THAC0 21, S 9 D 10 C 10 I 10 W 10 Ch 10"
)

func encode(e encoding.Encoding, text string) string { return must.Have(e.NewEncoder().String(text)) }

func TestASheetReadsTheSameHoweverItWasSaved(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(crew) }
	german := with("Name,Class,Level,Str,HP,AC,XP", "Name;Klasse;Stufe;Stärke;TP;RK;EP",
		",", ";", "\n", "\r\n", "21000", "21.000", "40,", "40,00;")
	spaced := with("Name,Class,Level,Str,HP", " CHARACTER , class ,Lvl.,strength,Hit Points",
		"Thief", " THIEF ", "1400", ` "1,400"`, "Renée", "Rene\u0301e")
	g := newGM(t, false)
	for how, text := range map[string]string{
		"plainly":          crew,
		"by German Excel":  encode(charmap.Windows1252, german),
		"as Unicode text":  encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), with(",", "\t")),
		"big end first":    encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), crew),
		"with old marks":   with("\n", "\r") + "\x1a",
		"with sep=":        "\ufeffsep=;\n" + with(",", ";"),
		"under titles":     "The crew of the Tern\nAs of Harvest, 1043\n,,\n" + with("\nR", "\n\n,,,\nR") + "Total,,,,48,,22400\n",
		"spaced and cased": spaced,
		"in another order": "AC;XP;HP (max);Str;Class;Name\n3;21 000;40;18(51);F5;Jörg Böhm\n7 [12];1400;8;9;2nd-level thief;Renée",
		"as Markdown":      "|" + with("XP\n", "XP|\n|---|---|\n|", ",", " | ", "\nR", "|\n|R"),
		"from a chat":      "```csv\n" + with("Renée", "Renée\x00") + "```\n",
		"page by page":     with("\nR", "\nName,Class,Level,Str,HP,AC,XP\nR"),
	} {
		for _, name := range []string{"crew.csv", "pasted text"} {
			must.Equal(t, how+" in "+name, readings(g.preview(name, text)), crewRead)
		}
	}
}

func TestTextThatIsNotUnicodeIsWindows1252UnlessTheGMChooses(t *testing.T) {
	g := newGM(t, false)
	for _, text := range []string{crew, hosts, encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crew)} {
		must.Lack(t, warnings(g.preview("crew.csv", text)), "not Unicode")
	}
	for _, c := range []struct {
		encoding, name string
		codePage       *charmap.Charmap
	}{
		{"Windows-1252", "Jörg", charmap.Windows1252},
		{"Mac Roman", "Jörg", charmap.Macintosh},
		{"DOS 850", "Jörg", charmap.CodePage850},
		{"Windows-1250", "Łukasz", charmap.Windows1250},
		{"Windows-1251", "Иван", charmap.Windows1251},
	} {
		text := encode(c.codePage, "Name,HP\n"+c.name+",5\n")
		must.Contain(t, warnings(g.preview("crew.csv", text)), "not Unicode, and is read as Windows-1252")
		source := must.Have(exchange.Read(t.Context(), "crew.csv", []byte(text), ""))
		source = must.Have(source.Reread(t.Context(), c.encoding))
		p := must.Have(source.Propose(g.Desk, exchange.Options{})(t.Context(), nil))
		must.Equal(t, "the name in "+c.encoding, p.Lines[0].Name, c.name)
		must.Hold(t, c.encoding+" is offered", slices.Contains(exchange.Encodings(), c.encoding))
	}
}

func TestRowsKeepTheirNumbersAndCellsTheirQuotationMarks(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("crew.tsv", "Name\tNotes\tMove\tHP\n\nAnn\t\"Two\n\n\"\"lines\"\"\"\t12\"\t5\n\n\nBo \"Red\"\t\t\t7")
	must.Equal(t, "the places", []string{p.Lines[0].Place, p.Lines[1].Place}, []string{"row 3", "row 6"})
	must.Equal(t, "notes", g.character("Ann").Notes, "Two\n\n\"lines\"\nMove: 12\"")
	must.Equal(t, "the cell after empty ones", g.character(`Bo "Red"`).HP, 7)
}

func TestABadCellIsNamedAndKept(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("crew.csv", "Name,Class,Level,Dex,HP,Morale\nAnn,Bard,3,40,lots,8\n\n,Thief,1\nBo,F5/T6\nBo,Mage/Thief,3/4\n")
	must.Equal(t, "counts", p.Summary(), "3 new, 1 skipped")
	must.Contain(t, warnings(p), `Row 2 (Ann): column B (Class) "Bard"`, `column D (Dex) "40"`, "from 1 to 25",
		`column E (HP) "lots"`, "Row 4 is skipped: it has no name", `Row 6 (Bo 2): the name "Bo" is used above`)
	must.Equal(t, "notes", g.character("Ann").Notes, "Class: Bard\nDex: 40\nHP: lots\nMorale: 8")
	must.Equal(t, "the sound cell", g.character("Ann").Level, 3)
	must.Contain(t, readings(p), "Bo: Fighter 5/thief 6,", "Bo 2: Magic-user 3/thief 4,")
}

func TestHitDiceThatBecameDates(t *testing.T) {
	g := newGM(t, false)
	for cell, want := range map[string]string{
		"01-Jan": "1-1", "01. Jan": "1-1", "Jan-01": "1-1", "1/1/2024": "1-1", "2024-01-01 00:00:00": "1-1", "45292": "1-1",
		"2-Jan": "1/2", "01. Feb": "1/2", "01.02.2024": "1/2", "45293": "1/2", "45323": "1/2", "1-avr.": "1/4",
	} {
		p := g.preview("beasts.csv", "Monster;HD\nRat;"+cell)
		must.Contain(t, readings(p), "Rat: HD "+want+",")
		must.Contain(t, warnings(p), "column B (HD)", "read as "+want)
	}
	for cell, want := range map[string]string{
		"0,5": "1/2", "½": "1/2", `="1-1"`: "1-1", "4 + 1**": "4+1", "3d8+2": "3+2", "2,0": "2",
	} {
		must.Contain(t, readings(g.preview("beasts.csv", "Monster;HD\nRat;"+cell)), "Rat: HD "+want+",")
	}
	p := g.preview("beasts.csv", "Monster,HD\nRat,3-Jan")
	must.Contain(t, warnings(p), `Row 2 (Rat): column B (HD) "3-Jan" is not read`, "into a date")
	must.Contain(t, readings(g.preview("men.csv", "Name,Str\nUlf,18-Oct")), "S 18/10")
}

const hosts = `Army,Unit,Count,HD,AC,Weapons,Mount,Morale
Dale,Pikes,80,1,7,Pikes,,8
,Archers,40,0,10,Long bows,,
Fell,Riders,"1,200",2+1,2,Lances,Warhorses,
Fell,Ghosts,3d6,4,0,,,
Fell,Toads,5,1,6,,Giant toads,
`

func TestASheetWithAnArmyColumnHoldsUnits(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("hosts.csv", hosts)
	must.Equal(t, "units", readings(p), "Pikes: Dale: 80 men, HD 1, light armour, polearms | "+
		"Archers: Dale: 40 men, HD 0, unarmoured, missiles | "+
		"Riders: Fell: 1,200 men, HD 2+1, heavy armour, heavy mounts | Toads: Fell: 5 men, HD 1, armoured")
	must.Equal(t, "counts", p.Summary(), "4 new, 1 skipped; 2 new armies")
	must.Contain(t, warnings(p), "so it joins Dale", `Row 5 (Ghosts) is skipped: column C (Count) "3d6"`,
		`column G (Mount) "Giant toads"`)
	must.Contain(t, g.Campaign().Armies.All()[0].Notes, "Pikes, Morale: 8")
	must.Equal(t, "a second time", g.importText("hosts.csv", hosts).Summary(), "4 the same, 1 skipped")

	g.importText("beasts.csv", "Monster,Number,HD\nWolf,3d6,2+2\n")
	must.Equal(t, "a number appearing", g.character("Wolf").Notes, "Number: 3d6")
}

func TestImportingAgainUpdatesByNameInOneStep(t *testing.T) {
	g := newGM(t, false)
	g.importText("crew.csv", "Name,Level,HP,Morale\nAnn,2,12,7\nBo,1,5,\n")
	g.importText("army.csv", "Army,Unit,Men,Leader\nDale,Foot,10,ann\n")
	ann := g.character("Ann").ID
	must.Succeed(t, g.AddGMNote(ann, "met the duke"))
	p := g.importText("crew.csv", "Name,Level,HP,Morale,Notes\nANN,3,,9,Limps\nBo,1,5,\nCy,1,4\n")
	must.Equal(t, "counts", p.Summary(), "1 new, 1 changed, 1 the same")
	must.Equal(t, "the change", p.Lines[0].Reading, "Level from 2 to 3, THAC0 from 19 to 18")
	must.Equal(t, "a blank cell", g.character("Ann").MaxHP, 12)
	must.Equal(t, "notes", g.character("Ann").Notes, "Morale: 9\nLimps")
	must.Equal(t, "the leader", g.Campaign().Armies.All()[0].Leader, ann)

	must.Equal(t, "the step", must.Have(g.Undo()), "Import crew.csv")
	must.Equal(t, "after undo", fmt.Sprint(len(g.Campaign().Characters.All()), g.character("Ann").Level), "2 2")
	must.Contain(t, fmt.Sprint(must.Have(persistence.Backups(g.Path))), "import")
}

func TestAStalePreviewIsRefused(t *testing.T) {
	g := newGM(t, false)
	stale := g.preview("crew.csv", crew)
	g.importText("crew.csv", crew)
	must.Fail(t, stale.Apply(g.Desk), desk.ErrMovedOn)
}

func TestAColumnCanBeRemapped(t *testing.T) {
	g := newGM(t, false)
	source := must.Have(exchange.Read(t.Context(), "bare.csv", []byte("Ann,12,secret\nBo,5,also\n"), ""))
	_, err := source.Propose(g.Desk, exchange.Options{})(t.Context(), nil)
	must.Fail(t, err, exchange.ErrNoNames)
	for i, f := range []importplan.Field{importplan.Name, importplan.HP, importplan.LeftOut} {
		source.Tables[0].Remap(i, f)
	}
	p := must.Have(source.Propose(g.Desk, exchange.Options{})(t.Context(), nil))
	must.Succeed(t, p.Apply(g.Desk))
	must.Equal(t, "Ann", fmt.Sprint(g.character("Ann").HP, g.character("Ann").Notes), "12")
}

func TestAWorkbookIsReadAsItShows(t *testing.T) {
	book := excelize.NewFile()
	must.Have(book.NewSheet("Troops"))
	setRow := func(sheet, cell string, row ...any) { must.Succeed(t, book.SetSheetRow(sheet, cell, &row)) }
	setRow("Sheet1", "B1", "Bestiary")
	setRow("Sheet1", "B3", "Monster", "HD", "Hits")
	setRow("Sheet1", "B4", "Goblin", time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC), 4.0)
	setRow("Sheet1", "B6", "Ogre", "4+1", 2.5)
	setRow("Troops", "A1", "Army", "Unit", "Men")
	setRow("Troops", "A2", "Dale", "Foot", 90)
	data := must.Have(book.WriteToBuffer())
	g := newGM(t, false)
	p := g.preview("all.xlsx", data.String())
	must.Contain(t, readings(p), "Goblin: HD 1-1, 4 hp", "Foot: Dale: 90 men")
	must.Contain(t, warnings(p), `Sheet1, row 6 (Ogre): column D (Hits) "2.5"`, `"Bestiary", stands above the headings`)
	g.refuses("cut.xlsx", data.String()[:data.Len()/2], "damaged or cut short")
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	g := newGM(t, false)
	g.refuses("a.csv", " \n", "empty")
	g.refuses("a.csv", "Name,HP\n", "no rows")
	g.refuses("a.csv", "Name,Notes\nAnn,\"open\nBo,\"shut\"\n", "row 2, column B", "never closed")
	g.refuses("a.csv", "Name,Notes\n\nAnn,\"open\nBo,shut", "row 3, column B", "never closed")
	g.refuses("a.csv", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not text")
	g.refuses("a.xls", "\xd0\xcf\x11\xe0 and so on", "save it as .xlsx")
	g.refuses("a.txt", "It was a dark and stormy night.", "no stat block")
	g.refuses("a.csv", "Name\n"+strings.Repeat("x\n", 100_001), "limit of 100,000 rows")
	g.refuses("a.csv", "Name"+strings.Repeat(",x", 500)+"\n", "limit of 500 columns")

	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	must.Have(archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: 1 << 30}))
	must.Succeed(t, archive.Close())
	g.refuses("a.xlsx", swollen.String(), "limit of 250 MB")

	path := filepath.Join(t.TempDir(), "huge.csv")
	must.Succeed(t, os.WriteFile(path, nil, 0o600))
	must.Succeed(t, os.Truncate(path, 51<<20))
	_, err := exchange.Open(t.Context(), path)
	must.Tell(t, err, "limit of 50 MB")
}

func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{1000, 10_000, 100_000} {
		var sheet strings.Builder
		sheet.WriteString("Name,Class,Level,Str,Dex,Con,Int,Wis,Cha,HP,AC,Notes\n")
		for i := range rows {
			fmt.Fprintf(&sheet, "Guard %d,Fighter,3,14,12,11,9,10,8,%d,5,Keeps the gate\n", i, 10+i%20)
		}
		b.Run(fmt.Sprint("preview/", rows), func(b *testing.B) {
			g := newGM(b, false)
			for b.Loop() {
				g.preview("guards.csv", sheet.String())
			}
		})
		b.Run(fmt.Sprint("whole/", rows), func(b *testing.B) {
			for b.Loop() {
				newGM(b, false).importText("guards.csv", sheet.String())
			}
		})
	}
}
