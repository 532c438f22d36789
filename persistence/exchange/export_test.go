package exchange_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/xuri/excelize/v2"

	"muster/domain/army"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence"
	"muster/persistence/exchange"
)

var awkward = []string{
	"=SUM(A1)", "+1", "-2", "@home", "'=quoted", `="x"`, `Tom "Red", Jr; 2nd`, "007",
	"1-1", "Total", "Name", "None", "---", "#1", "李明 🐉",
}

func TestSpreadsheetsImportBack(t *testing.T) {
	g := newGM(t, true)
	for _, name := range awkward {
		c := roster.New(name, roster.NPC)
		c.Notes = "  =1+1\n\n" + name
		c.Gear = []string{"rope; 50 feet", name}
		c.Dex = 3
		c.TypedSaves[2] = new(4)
		must.Have(g.AddCharacter(c))
		id := must.Have(g.AddArmy(army.Army{Name: name, Notes: name, Casters: []int{3, 2}}))
		if name != "None" {
			must.Have(g.AddUnit(id, army.NewUnit(name, 7)))
		}
	}
	knight := must.Have(g.AddCharacter(roster.New("Knight", roster.PC)))
	must.Succeed(t, g.EditCharacter(knight, "the kit", func(c *roster.Character) error {
		return errors.Join(
			c.Wield(g.Rules(), roster.InHand, "Frostbrand (silver long sword +3)"), c.Wield(g.Rules(), roster.InOffHand, "dagger +1"),
			c.Equip(g.Rules(), roster.OnBody, "Moonmail (chain mail +2)"), c.Equip(g.Rules(), roster.OnArm, "large shield +1 (dented)"))
	}))
	must.Succeed(t, g.GiveItem(knight, "Rope, 50 ft"))
	sheets := cmp.Options{cmpopts.IgnoreFields(roster.Character{}, "ID"), cmpopts.EquateEmpty()}
	for _, extension := range []string{".csv", ".tsv", ".xlsx"} {
		other := newGM(t, false)
		name := "sheet" + extension
		for _, part := range []exchange.Part{exchange.Roster, exchange.Armies} {
			file := g.export(name, part)
			must.Equal(t, "warnings", warnings(other.importText(name, file)), "")
			must.Hold(t, "the campaign that it came from is unchanged", !g.preview(name, file).Changes())
		}
		must.Equal(t, name, cmp.Diff(g.Campaign().Characters.All(), other.Campaign().Characters.All(), sheets), "")
		must.Equal(t, "the armies", other.export("a.csv", exchange.Armies), g.export("a.csv", exchange.Armies))
	}

	must.Contain(t, g.export("r.csv", exchange.Roster), "\n'=SUM(A1),NPC", "\n'@home,")
	book := must.Have(excelize.OpenReader(strings.NewReader(g.export("both.xlsx", exchange.Both))))
	cells := must.Have(book.SearchSheet("Roster", "=SUM(A1)"))
	formula := must.Have(book.GetCellFormula("Roster", cells[0]))
	must.Equal(t, "the formula", formula, "")
}

func TestAWholeCampaignImportsBackEqual(t *testing.T) {
	g, other := newGM(t, true), newGM(t, false)
	g.importText("rules.toml", "[mass-battle]\nturns_a_day = 8\n")
	whole, empty := g.export("c.json", 0), other.export("c.json", 0)
	must.Equal(t, "replacing", other.importText("c.json", whole).Replaces, false)
	must.Equal(t, "the export of the import", other.export("c.json", 0), whole)
	must.Equal(t, "the house rule", other.Rules().Mass.TurnsADay, 8)
	must.Equal(t, "a second time", other.preview("c.json", whole).Changes(), false)
	must.Have(other.AddCharacter(roster.New("Newcomer", roster.PC)))
	must.Have(persistence.Check(other.Path))

	p := other.importText("c.json", empty)
	must.Equal(t, "replacing", p.Replaces, true)
	must.Equal(t, "emptied", other.export("c.json", 0), empty)
	for range 2 {
		must.Have(other.Undo())
	}
	must.Equal(t, "after undo", other.export("c.json", 0), whole)
}

func TestNoTableOrColumnIsLeftOutOfAnExport(t *testing.T) {
	g := newGM(t, true)
	var whole map[string]json.RawMessage
	must.Succeed(t, json.Unmarshal([]byte(g.export("c.json", 0)), &whole))
	db := must.Have(sql.Open("sqlite", g.Path))
	defer func() { must.Succeed(t, db.Close()) }()
	columns, err := db.Query("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'")
	must.Succeed(t, err)
	seen := 0
	for ; columns.Next(); seen++ {
		var table, column string
		must.Succeed(t, columns.Scan(&table, &column))
		var rows []map[string]json.RawMessage
		switch {
		case slices.Contains([]string{"head", "steps", "goose_db_version", "sqlite_sequence"}, table):
		case whole[table] == nil:
			t.Errorf("the table %s is not exported", table)
		case json.Unmarshal(whole[table], &rows) == nil && len(rows) > 0 && rows[0][column] == nil:
			t.Errorf("%s.%s is not exported", table, column)
		}
	}
	must.Equal(t, "any columns", seen > 50, true)
}

func TestABrokenCampaignIsRefused(t *testing.T) {
	whole := newGM(t, true).export("c.json", 0)
	g := newGM(t, false)
	with := func(old, text string) string { return strings.Replace(whole, old, text, 1) }
	g.refuses("c.json", whole[:len(whole)/2], "broken at line")
	g.refuses("c.json", with(`"muster_campaign": 2`, `"muster_campaign": 3`), "newer Muster")
	g.refuses("c.json", with(`"armies"`, `"hosts"`), "armies is missing")
	g.refuses("c.json", with(`"dex"`, `"dax"`), `characters, entry 1: it has no "dex"`)
	g.refuses("c.json", with(`"dex": `, `"dex": 9`), "Dexterity must be from 1 to 25")
	g.refuses("c.json", with(`"army_id": `, `"army_id": 9999`), "which is not there")
	g.refuses("c.json", with(`"days": 30`, `"days": 0`), "calendar")
}

func TestAnExportNeverReplacesACampaign(t *testing.T) {
	g := newGM(t, false)
	must.Tell(t, exchange.Export(g.Desk, g.Path, exchange.Roster), "must end in")
	must.Tell(t, exchange.Export(g.Desk, g.Path+".csv", exchange.Both), "only .xlsx")
}
