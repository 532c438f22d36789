package exchange_test

import (
	"database/sql"
	"encoding/json"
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

var awkward = []string{"=SUM(A1)", "+1", "-2", "@home", "'=quoted", `="x"`, `Tom "Red", Jr; 2nd`, "007", "1-1", "Total", "Name", "None", "---", "#1", "李明 🐉"}

func TestSpreadsheetsImportBack(t *testing.T) {
	g := newGM(t, true)
	for _, name := range awkward {
		c := roster.New(name, roster.NPC)
		c.Notes, c.Gear, c.Dex, c.TypedSaves[2] = "  =1+1\n\n"+name, []string{"rope; 50 feet", name}, 3, new(4)
		_, err := g.AddCharacter(c)
		must.Succeed(t, err)
		id, err := g.AddArmy(army.Army{Name: name, Notes: name, Casters: []int{3, 2}})
		must.Succeed(t, err)
		if name != "None" {
			_, err = g.AddUnit(id, army.NewUnit(name, 7))
			must.Succeed(t, err)
		}
	}
	sheets := cmp.Options{cmpopts.IgnoreFields(roster.Character{}, "ID"), cmpopts.EquateEmpty()}
	for _, extension := range []string{".csv", ".tsv", ".xlsx"} {
		people, troops, other := g.export("r"+extension, exchange.Roster), g.export("a"+extension, exchange.Armies), newGM(t, false)
		must.Equal(t, "warnings", warnings(other.bring("r"+extension, people))+warnings(other.bring("a"+extension, troops)), "")
		if diff := cmp.Diff(g.Campaign().Characters.All(), other.Campaign().Characters.All(), sheets); diff != "" {
			t.Errorf("%s: %s", extension, diff)
		}
		must.Equal(t, "the armies", other.export("a.csv", exchange.Armies), g.export("a.csv", exchange.Armies))
		must.Equal(t, "changes to the campaign that they came from", g.preview("r"+extension, people).Changes() || g.preview("a"+extension, troops).Changes(), false)
	}

	must.Contain(t, g.export("r.csv", exchange.Roster), "\n'=SUM(A1),NPC", "\n'@home,")
	book, err := excelize.OpenReader(strings.NewReader(g.export("both.xlsx", exchange.Both)))
	must.Succeed(t, err)
	cells, err := book.SearchSheet("Roster", "=SUM(A1)")
	must.Succeed(t, err)
	formula, err := book.GetCellFormula("Roster", cells[0])
	must.Succeed(t, err)
	must.Equal(t, "the formula", formula, "")
}

func TestAWholeCampaignImportsBackEqual(t *testing.T) {
	g, other := newGM(t, true), newGM(t, false)
	g.bring("rules.toml", "[mass-battle]\nturns_a_day = 8\n")
	whole, empty := g.export("c.json", 0), other.export("c.json", 0)
	must.Equal(t, "replacing", other.bring("c.json", whole).Replaces, false)
	must.Equal(t, "the export of the import", other.export("c.json", 0), whole)
	must.Equal(t, "the house rule", other.Rules().Mass.TurnsADay, 8)
	must.Equal(t, "a second time", other.preview("c.json", whole).Changes(), false)
	_, err := other.AddCharacter(roster.New("Newcomer", roster.PC))
	must.Succeed(t, err)
	_, err = persistence.Check(other.Path)
	must.Succeed(t, err)

	p := other.bring("c.json", empty)
	must.Equal(t, "replacing", p.Replaces, true)
	must.Equal(t, "emptied", other.export("c.json", 0), empty)
	for range 2 {
		_, err = other.Undo()
		must.Succeed(t, err)
	}
	must.Equal(t, "after undo", other.export("c.json", 0), whole)
}

func TestNoTableOrColumnIsLeftOutOfAnExport(t *testing.T) {
	g := newGM(t, true)
	var whole map[string]json.RawMessage
	must.Succeed(t, json.Unmarshal([]byte(g.export("c.json", 0)), &whole))
	db, err := sql.Open("sqlite", g.Path)
	must.Succeed(t, err)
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
	whole, g := newGM(t, true).export("c.json", 0), newGM(t, false)
	with := func(old, text string) string { return strings.Replace(whole, old, text, 1) }
	g.refuses("c.json", whole[:len(whole)/2], "broken at line")
	g.refuses("c.json", with(`"muster_campaign": 1`, `"muster_campaign": 2`), "newer Muster")
	g.refuses("c.json", with(`"armies"`, `"hosts"`), "armies is missing")
	g.refuses("c.json", with(`"dex"`, `"dax"`), `characters, entry 1: it has no "dex"`)
	g.refuses("c.json", with(`"dex": `, `"dex": 9`), "Dexterity must be from 1 to 25")
	g.refuses("c.json", with(`"army_id": `, `"army_id": 9999`), "which is not there")
	g.refuses("c.json", with(`"days": 30`, `"days": 0`), "calendar")
}

func TestAnExportNeverReplacesACampaign(t *testing.T) {
	g := newGM(t, false)
	must.Contain(t, exchange.Export(g.Desk, g.Path, exchange.Roster).Error(), "must end in")
	must.Contain(t, exchange.Export(g.Desk, g.Path+".csv", exchange.Both).Error(), "only .xlsx")
}
